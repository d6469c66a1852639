// The manual's recipes, run in order as they are written.
import { execFile } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { everythingIn, withSample } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { MAIN } from "../support/servers.ts";
import { tempFolder } from "../support/system.ts";

describe("docs/operating.md", () => {
  const newDatabase = useEngine(ENGINES.at(-1));

  test("backs up, restores and moves a site", async () => {
    const [sections] = /^## Back up.*^## Upgrade/ms.exec(readFileSync("docs/operating.md", "utf8"));
    const script = [...sections.matchAll(/```sh\n(.*?)```/gs)].map(([, recipe]) => recipe).join("");
    const cwd = tempFolder();
    symlinkSync(MAIN, join(cwd, "termcade"));
    const url = await withSample(`file:${join(cwd, "termcade.db")}`, 3);
    const before = await everythingIn(url);
    const env = { PATH: cwd + delimiter + process.env.PATH, NEW_URL: await newDatabase() };
    const { stdout } = await promisify(execFile)("bash", ["-ec", script], { cwd, env });
    expect(stdout).toMatch(/1 +Sam .* 700/);
    expect(await everythingIn(url)).toEqual(before);
    expect(await everythingIn(env.NEW_URL)).toEqual(before);
  });
});
