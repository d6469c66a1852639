import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { commitAll, run, startProcfile } from "../support/commands.ts";
import { launch, MAIN } from "../support/servers.ts";
import { programs, tempFolder } from "../support/system.ts";
import { picture, TEMPLATE } from "../support/template.ts";

const HOST = "node --max-semi-space-size=4 --heap-growing-percent=20 node_modules/termcade/dist/main.js host";
// These tests run npm, which takes minutes on a busy machine.
vi.setConfig({ testTimeout: 360_000 });
const init = (folder) => run(folder, process.execPath, MAIN, "init");
const textOf = (folder, file) => readFileSync(join(folder, file), "utf8");
const edit = (folder, file, from, to) =>
  writeFileSync(join(folder, file), textOf(folder, file).replace(from, to));
const styleOf = (tab, selector, property) =>
  tab.page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], property);

/** This build in the place where npm would install it, which is quicker. */
function linkTermcade(folder) {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(process.cwd(), join(folder, "node_modules/termcade"));
}

async function linkedFile(server, pattern) {
  const [link] = pattern.exec(await (await fetch(server.url)).text());
  return (await fetch(server.url + link)).text();
}

describe.skipIf(!programs.chromium || !programs.python3 || !programs.git)(
  "a project made from the template",
  () => {
    const open = useBrowser();

    test("is converted with nothing destroyed, installed from a clone, started by its Procfile and played", async () => {
      const folder = tempFolder(TEMPLATE);
      const read = (file) => readFileSync(join(folder, file));
      await commitAll(folder);
      const report = await init(folder);
      for (const news of [
        "Changed Procfile",
        "Python 3.9 has reached its end of life",
        "saved as UTF-16",
        "Moved runtime.txt",
      ])
        expect(report).toContain(news);
      const kept = readdirSync(join(folder, "before-termcade"));
      for (const [file, content] of Object.entries(TEMPLATE)) {
        expect(read(kept.includes(file) ? `before-termcade/${file}` : file), file).toEqual(
          Buffer.from(content),
        );
      }
      expect(String(read("requirements.txt"))).toBe("colorama==0.4.6\n");
      expect(String(read("Procfile"))).toContain(" --warm ");
      expect(String(read("Procfile"))).toContain("\nworker: python3 tidy.py\n");
      expect(JSON.parse(read("package.json"))).toMatchObject({ scripts: { lint: "flake8" } });
      expect(await init(folder)).toContain("Nothing needed changing.");

      await commitAll(folder);
      const clone = tempFolder();
      await run(clone, "git", "clone", "--quiet", folder, ".");
      expect(readFileSync(join(clone, ".python-version"), "utf8")).toBe("3.12\n");
      for (const unused of ["views", "controllers", "public"])
        rmSync(join(clone, unused), { recursive: true });
      await run(clone, "npm", "ci");
      // A version manager on this machine must not look for the Python that Heroku would install.
      const python = (
        await run("/", "python3", "-c", "import os, sys; print(os.path.dirname(sys.executable))")
      ).trim();
      const server = await startProcfile(clone, {
        CREDS: '{"project_id": "the-cafe"}',
        PATH: `${python}:${process.env.PATH}`,
      });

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
    });
  },
);

test.each([
  [{}, "There is no run.py"],
  [{ "run.py": "", "package.json": "{ oops" }, "package.json cannot be read"],
])("in a folder with %j it stops with a clear error and changes nothing", async (files, message) => {
  const folder = tempFolder(files);
  await expect(init(folder)).rejects.toThrow(message);
  expect(readdirSync(folder).toSorted()).toEqual(Object.keys(files).toSorted());
});

test("npm start runs the Procfile's line as it is now, and SIGTERM reaches the server by either way", async () => {
  const folder = tempFolder({ "run.py": "", "views/layout.html": "<title>Before</title>" });
  await init(folder);
  linkTermcade(folder);
  edit(folder, "Procfile", /--title=Before(.*)\n/, `--title "It's 100% after"$1\r\n`);
  for (const server of [await launch(["npm", "start"], {}, folder), await startProcfile(folder)]) {
    const page = await (await fetch(server.url)).text();
    expect(page).toContain("<title>It&#39;s 100% after</title>");
    expect(page).toContain("python3 run.py<");
    expect(await server.kill("SIGTERM")).toBe(0);
    expect(server.output).toContain("Stopping");
  }
  writeFileSync(join(folder, "Procfile"), "web: npm start\n");
  await expect(run(folder, "npm", "start")).rejects.toThrow("needs a web: line that runs termcade");
});

test.skipIf(!programs.curl)(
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
      ...(await init(folder)).matchAll(/Download it with `(.*)`, and then add (.*) after the word host/g),
    ];
    expect(requests).toEqual([]);
    for (const [, download, option] of advice) {
      await run(folder, "sh", "-c", download);
      edit(folder, "Procfile", " host ", ` host ${option} `);
    }
    expect(requests).toEqual(["/it's.svg", "/photo?w=900&fit=$(crop)"]);
    linkTermcade(folder);
    const server = await startProcfile(folder);
    expect(await linkedFile(server, /\/assets\/own-favicon[\w.]+/)).toBe(picture("teal"));
    expect(await linkedFile(server, /\/assets\/own-background[\w.]+/)).toBe(picture("teal"));
  },
);

test("a converted project keeps its options, and loses the tarball of an earlier version", async () => {
  const procfile = `# Ours\nweb: ${HOST} --keep 9 -- python3 run.py\nworker: python3 tidy.py\n`;
  const folder = tempFolder({
    ...TEMPLATE,
    Procfile: procfile,
    "package.json": JSON.stringify({ dependencies: { termcade: "file:vendor/termcade-0.9.0.tgz" } }),
    "vendor/termcade-0.9.0.tgz": "old",
    "vendor/menu.tgz": "the user's",
  });
  await init(folder);
  expect(textOf(folder, "Procfile")).toBe(procfile);
  const { termcade } = JSON.parse(textOf(folder, "package.json")).dependencies;
  expect(readdirSync(join(folder, "vendor"))).toEqual(["menu.tgz", termcade.replace("file:vendor/", "")]);
  expect(readdirSync(folder)).not.toContain("termcade-look");
});
