// The product as it reaches a deployer: a clone built as Heroku builds it, a packed copy, a git URL.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commitAll, run } from "../support/commands.ts";
import { startProcfile } from "../support/package.ts";
import { arrive, Player } from "../support/player.ts";
import { launch } from "../support/servers.ts";
import { LONG, programs, shared, tempFolder } from "../support/system.ts";

const { version, exports, scripts, dependencies, devDependencies } = JSON.parse(
  readFileSync("package.json", "utf8"),
);

/** The working tree as a repository of its own, with nothing that git ignores. */
async function freshClone() {
  const folder = tempFolder();
  const files = (await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split(
    "\0",
  );
  for (const file of files) if (existsSync(file)) cpSync(file, join(folder, file));
  await commitAll(folder);
  return folder;
}

async function install(source) {
  const folder = tempFolder({ "package.json": "{}" });
  await run(folder, "npm", "install", "--allow-git=root", source);
  return folder;
}

async function checkInstalled(folder) {
  const command = join(folder, "node_modules/.bin/termcade");
  expect(await run(folder, command, "--version")).toBe(`${version}\n`);
  const arcade = await launch([command]);
  expect(await (await fetch(arcade.url)).text()).toContain("Run Program");
  expect(await (await arrive(arcade, { game: "hangman" })).say("Sam", "Cork", "")).toContain(
    "Attempts left: 7",
  );
  await new Player(await launch([command, "host", "--", "expr", "6", "*", "7"])).see("42");
  const imports = 'import "termcade"; import "termcade/server"; import "termcade/testing";';
  await run(folder, process.execPath, "--input-type=module", "-e", imports);
  for (const part of [".", "./server", "./testing"])
    expect(existsSync(join(folder, "node_modules/termcade", exports[part].types))).toBe(true);
}

/** Termcade uses these libraries' private parts, or works round a fault of theirs. The page has xterm.js built in. */
const PINNED = ["@socket.io/postgres-adapter", "@xterm/headless"];

describe.skipIf(!programs.git)("the package, as init installs it", () => {
  test("serves the arcade and hosts a program, with none of the tools that built it", async () => {
    const { clone } = await shared("convertedProject");
    expect(existsSync(join(clone, "node_modules/esbuild"))).toBe(false);
    await checkInstalled(clone);
  });

  test("asks for the very versions that it was tested with, where it relies on a library's insides", async () => {
    const { clone } = await shared("convertedProject");
    const manifestIn = (folder, name) =>
      JSON.parse(readFileSync(join(folder, "node_modules", name, "package.json"), "utf8"));
    const asked = manifestIn(clone, "termcade").dependencies;
    for (const name of PINNED) {
      const tested = manifestIn(".", name).version;
      expect([asked[name], manifestIn(clone, name).version], name).toEqual([tested, tested]);
    }
    expect(devDependencies["@xterm/xterm"]).toBe(dependencies["@xterm/headless"]);
  });
});

// Each of these installs the tools and builds everything again.
describe.runIf(LONG && programs.git && existsSync(".git"))("the package, built from a fresh clone", () => {
  test("after npm ci, the build and a prune, the Procfile serves a game on PORT; and npm pack's copy works", async () => {
    const folder = await freshClone();
    await run(folder, "npm", "ci");
    const tarball = (await run(folder, "npm", "pack", "--silent")).trim();
    await run(folder, "npm", "prune", "--omit=dev");
    expect(existsSync(join(folder, "node_modules/esbuild"))).toBe(false);
    const server = await startProcfile(folder);
    expect(await (await arrive(server, { game: "hangman" })).say("Sam", "Cork", "")).toContain(
      "Attempts left: 7",
    );
    await checkInstalled(await install(join(folder, tarball)));
  });

  test("installed from a git URL, it serves the arcade and hosts a program", async () => {
    await checkInstalled(await install(`git+file://${await freshClone()}`));
  });

  test("the manual's npx line converts a project, also where npm refuses git URLs as npm 12 does", async () => {
    const [line] = /^npx .*$/m.exec(readFileSync("docs/init.md", "utf8"));
    const command = line.replace(/git\+https:\S+/, `git+file://${await freshClone()}`);
    const folder = tempFolder({ "run.py": "", ".npmrc": "allow-git=none\nyes=true\n" });
    expect(await run(folder, "sh", "-c", command)).toContain("Created package-lock.json");
  });
});

test("npm start runs the same server as the Procfile", () => {
  expect(readFileSync("Procfile", "utf8")).toBe(`web: ${scripts.start}\n`);
});
