import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { split } from "shlex";
import { describe, expect, onTestFinished, test } from "vitest";
import { SERVE } from "../../server/setup/procfile.ts";
import { open } from "../support/browser.ts";
import { run } from "../support/commands.ts";
import { runCommand } from "../support/operator.ts";
import { linkInstalled, offlineNpm, replayedNpm, runWithNpm, startProcfile } from "../support/package.ts";
import { host, launch } from "../support/servers.ts";
import { programs, shared, tempFolder } from "../support/system.ts";
import { picture, TEMPLATE } from "../support/template.ts";

const textOf = (folder, file) => readFileSync(join(folder, file), "utf8");
const edit = (folder, file, from, to) =>
  writeFileSync(join(folder, file), textOf(folder, file).replace(from, to));
const initOffline = (cwd) => runWithNpm(offlineNpm(), ["init"], { cwd });
const styleOf = (tab, selector, property) =>
  tab.page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], property);

/** A copy of what git holds of the converted template, which a test may change. */
async function convertedCopy() {
  const { clone } = await shared("convertedProject");
  const folder = tempFolder();
  cpSync(clone, folder, { recursive: true, filter: (path) => path !== join(clone, "node_modules") });
  return folder;
}

async function linkedFile(server, pattern) {
  const [link] = pattern.exec(await (await fetch(server.url)).text());
  return (await fetch(server.url + link)).text();
}

async function expectToStopAtSigterm(server) {
  expect(await server.kill("SIGTERM")).toBe(0);
  // A process's last output may be read after its exit.
  await expect.poll(() => server.output).toContain("Stopping");
}

describe.skipIf(!programs.git)("a project made from the template", () => {
  test("is converted with nothing destroyed", async () => {
    const { project, clone, report } = await shared("convertedProject");
    for (const news of [
      "Changed Procfile",
      "Python 3.9 has reached its end of life",
      "saved as UTF-16",
      "Moved runtime.txt",
      "run.py reads creds.json. Put that file's contents in the config var CREDS.",
    ])
      expect(report).toContain(news);
    const kept = readdirSync(join(project, "before-termcade"));
    for (const [file, content] of Object.entries(TEMPLATE)) {
      const path = join(project, kept.includes(file) ? `before-termcade/${file}` : file);
      // Lines are only added to this one.
      const now = readFileSync(path).subarray(0, file === ".gitignore" ? content.length : undefined);
      expect(now, file).toEqual(Buffer.from(content));
    }
    const [tarball] = readdirSync(join(clone, "vendor"));
    expect(await run(clone, "tar", "-tf", `vendor/${tarball}`)).not.toContain("__pycache__");
    expect(textOf(clone, "requirements.txt")).toBe("colorama==0.4.6\n");
    expect(textOf(clone, ".python-version")).toBe("3.12\n");
    expect(textOf(clone, "Procfile")).toMatch(/ --warm .*\nworker: python3 tidy\.py\n/);
    expect(JSON.parse(textOf(clone, "package.json"))).toMatchObject({ scripts: { lint: "flake8" } });
  });

  test("gets a Dockerfile whose command runs the Procfile's line, as an ordinary user", async () => {
    const folder = await convertedCopy();
    await linkInstalled(folder);
    const dockerfile = textOf(folder, "Dockerfile");
    expect(dockerfile).toMatch(/^FROM \S+python:3\.12-slim$.*^USER termcade$/ms);
    const server = await launch(JSON.parse(/^CMD (.*)$/m.exec(dockerfile)[1]), {}, folder);
    expect(await (await fetch(server.url)).text()).toContain("<title>Sam&#39;s Café");
    await expectToStopAtSigterm(server);
  });

  test("is left alone by a second init", async () => {
    expect(await runWithNpm(await replayedNpm(), ["init"], { cwd: await convertedCopy() })).toContain(
      "Nothing needed changing.",
    );
  });

  test("npm start runs the Procfile's line as it is now, and SIGTERM reaches the server", async () => {
    const folder = await convertedCopy();
    await linkInstalled(folder);
    edit(folder, "Procfile", /--warm --title=.*\n/, `--title "It's 100% after" -- python3 run.py\r\n`);
    const server = await launch(["npm", "start"], {}, folder);
    const page = await (await fetch(server.url)).text();
    expect(page).toContain("<title>It&#39;s 100% after</title>");
    expect(page).toContain("python3 run.py<");
    await expectToStopAtSigterm(server);
    writeFileSync(join(folder, "Procfile"), "web: npm start\n");
    const { start } = JSON.parse(textOf(folder, "package.json")).scripts;
    await expect(run(folder, "sh", "-c", start)).rejects.toThrow("needs a web: line that runs termcade");
  });

  describe.skipIf(!programs.chromium || !programs.python3)("in Chromium", () => {
    test("is started by its Procfile, played and stopped, with the template's own server deleted", async () => {
      const folder = await convertedCopy();
      await linkInstalled(folder);
      for (const unused of ["views", "controllers", "public"])
        rmSync(join(folder, unused), { recursive: true });
      const server = await startProcfile(folder, { CREDS: '{"project_id": "the-cafe"}' });
      const tab = await open(server.url);
      expect(await tab.page.title()).toBe("Sam's Café & $HOME");
      await tab.see(/^the-cafe 100 30 Your name\?$/);
      expect(await styleOf(tab, "body", "backgroundColor")).toBe("rgb(64, 32, 16)");
      expect(await styleOf(tab, ".xterm-rows", "color")).toBe("rgb(255, 238, 204)");
      expect(await styleOf(tab, "#run", "backgroundColor")).toBe("rgb(0, 100, 0)");
      expect(await styleOf(tab, "#run", "color")).toBe("rgb(255, 255, 255)");
      expect(await styleOf(tab, ".brand", "color")).toBe("rgb(245, 222, 179)");
      expect(await linkedFile(server, /\/assets\/own-favicon[\w.]+/)).toBe(picture("brown"));
      expect(await linkedFile(server, /\/assets\/own-background[\w.]+/)).toBe(picture("sienna"));
      await tab.enter("Zoë");
      await tab.see("* Soup Pie Cake");
      await tab.page.keyboard.press("ArrowDown");
      await tab.see("Soup * Pie Cake");
      await tab.page.reload();
      await tab.see("Soup * Pie Cake");
      await tab.page.keyboard.press("ArrowDown");
      await tab.page.keyboard.press("Enter");
      await tab.see("Zoë gets Cake");
      expect(tab.console).toEqual([]);
      await expectToStopAtSigterm(server);
    });
  });
});

const ANSI = Buffer.from("# Café\n", "latin1");

test.each([
  ["no run.py", {}, "There is no run.py"],
  ["a broken package.json", { "run.py": "", "package.json": "{ oops" }, "package.json cannot be read"],
  ["requirements in ANSI", { "run.py": "", "requirements.txt": ANSI }, "requirements.txt is not UTF-8 text."],
  ["a .gitignore in ANSI", { "run.py": "", ".gitignore": ANSI }, ".gitignore is not UTF-8 text."],
])("in a folder with %s it stops with a clear error and changes nothing", async (_, files, message) => {
  const cwd = tempFolder(files);
  expect(await runCommand(["init"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(cwd).toSorted()).toEqual(Object.keys(files).toSorted());
});

test.skipIf(!programs.curl || !programs.git)(
  "the advice for pictures on another site works as it is given, and init fetches nothing",
  async () => {
    const requests = [];
    const site = createServer((request, response) => {
      requests.push(request.url);
      response.end(picture("teal"));
    });
    await new Promise((resolve) => site.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => site.close());
    const origin = `http://127.0.0.1:${site.address().port}`;
    const folder = tempFolder({
      "run.py": "",
      "views/layout.html": `<link rel="shortcut icon" href="${origin}/it's.svg">
      <style>body { background-image: url("${origin}/photo?w=900&fit=$(crop)"); }</style>`,
    });
    const advice = [
      ...(await initOffline(folder)).matchAll(
        /Download it with `(.*)`, and then add (.*) after the word host/g,
      ),
    ];
    expect(requests).toEqual([]);
    for (const [, download, option] of advice) {
      await run(folder, "sh", "-c", download);
      edit(folder, "Procfile", " host ", ` host ${option} `);
    }
    expect(requests).toEqual(["/it's.svg", "/photo?w=900&fit=$(crop)"]);
    const server = await host(split(textOf(folder, "Procfile").split(" host ")[1]), {}, folder);
    expect(await linkedFile(server, /\/assets\/own-favicon[\w.]+/)).toBe(picture("teal"));
    expect(await linkedFile(server, /\/assets\/own-background[\w.]+/)).toBe(picture("teal"));
  },
);

test.skipIf(!programs.git)(
  "init keeps a program's files and its page's text, and lets git stage no secret",
  async () => {
    const secrets = [
      ".env",
      "credentials.json",
      "venv/pyvenv.cfg",
      "termcade.db",
      "termcade.db-wal",
      "scores.backup",
    ];
    const folder = tempFolder({
      "run.py": 'open("scores.txt", "a")',
      "views/index.html": "<p>Assessors log in as guest.</p>",
      Procfile: "web: node index.js\n",
      "creds.json": "{}",
      ...Object.fromEntries(secrets.map((file) => [file, ""])),
    });
    await run(folder, "sh", "-c", "git init --quiet && git add creds.json");
    expect(await initOffline(folder)).toContain("creds.json holds secrets, and git already tracks it.");
    expect(textOf(folder, "Procfile")).toMatch(/ --intro termcade-look\/intro\.md .*--keep-files '\*\*' /);
    const staged = await run(folder, "git", "add", "--all", "--dry-run");
    expect(staged).toContain("termcade-look/intro.md");
    expect([...secrets, "before-termcade"].filter((file) => staged.includes(`'${file}`))).toEqual([]);
  },
);

test("a converted project keeps its options, and loses the tarball of an earlier version", async () => {
  const procfile = `# Ours\nweb: ${SERVE} host --keep 9 -- python3 run.py\nworker: python3 tidy.py\n`;
  const folder = tempFolder({
    ...TEMPLATE,
    Procfile: procfile,
    "package.json": JSON.stringify({ dependencies: { termcade: "file:vendor/termcade-0.9.0.tgz" } }),
    "vendor/termcade-0.9.0.tgz": "old",
    "vendor/menu.tgz": "the user's",
  });
  expect(await initOffline(folder)).toContain("Run npm install before you commit.");
  expect(textOf(folder, "Procfile")).toBe(procfile);
  const { termcade } = JSON.parse(textOf(folder, "package.json")).dependencies;
  expect(readdirSync(join(folder, "vendor"))).toEqual(["menu.tgz", termcade.replace("file:vendor/", "")]);
  expect(readdirSync(folder)).not.toContain("termcade-look");
});
