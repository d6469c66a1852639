// The product as it reaches a deployer: a clone built as Heroku builds it, a packed copy, a git URL.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commitAll, run, startProcfile } from "../support/commands.ts";
import { arrive, Player } from "../support/player.ts";
import { launch } from "../support/servers.ts";
import { programs, tempFolder } from "../support/system.ts";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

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

async function checkInstalled(source) {
  const folder = tempFolder({ "package.json": "{}" });
  await run(folder, "npm", "install", "--allow-git=root", source);
  const command = join(folder, "node_modules/.bin/termcade");
  expect(await run(folder, command, "--version")).toBe(`${version}\n`);
  expect(await run(folder, command, "host", "--help")).toContain("termcade host [options] -- COMMAND");
  const arcade = await launch([command]);
  expect(await (await fetch(arcade.url)).text()).toContain("Run Program");
  expect((await arrive(arcade)).text).toContain("Choose a game");
  await new Player(await launch([command, "host", "--", "expr", "6", "*", "7"])).see("42");
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const part of ["", "/server", "/testing"]) {
    await run(folder, process.execPath, "--input-type=module", "-e", `import "termcade${part}"`);
    expect(existsSync(join(folder, "node_modules/termcade", exports[`.${part}`].types))).toBe(true);
  }
}

// Each test installs and builds everything, which takes minutes on a busy machine.
describe.skipIf(!programs.git || !existsSync(".git"))("the package", { timeout: 360_000 }, () => {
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
    await checkInstalled(join(folder, tarball));
  });

  test("installed from a git URL, it serves the arcade and hosts a program", async () => {
    await checkInstalled(`git+file://${await freshClone()}`);
  });

  test("the manual's npx line converts a project, also where npm refuses git URLs as npm 12 does", async () => {
    const [line] = /^npx .*$/m.exec(readFileSync("docs/init.md", "utf8"));
    const command = line.replace(/git\+https:\S+/, `git+file://${await freshClone()}`);
    const folder = tempFolder({ "run.py": "", ".npmrc": "allow-git=none\nyes=true\n" });
    expect(await run(folder, "sh", "-c", command)).toContain("Created package-lock.json");
  });
});

test("npm start runs the same server as the Procfile", () => {
  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(readFileSync("Procfile", "utf8")).toBe(`web: ${scripts.start}\n`);
});
