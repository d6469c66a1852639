// A hosted Python program with no server around it, which starts far sooner than one with.
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { siteOfHost } from "../../server/cli/host.ts";
import { startHosting } from "../../server/hosted/host.ts";
import { createLog } from "../../server/runtime/log.ts";
import { Scope } from "../../server/runtime/scope.ts";
import { textOf } from "../support/player.ts";
import { RunningClock } from "../support/running-clock.ts";
import { PATH, tempFolder } from "../support/system.ts";
import { drawn } from "./terminals.ts";

/** `options` are those of a program's spec. */
export async function runPython(source, { cols = 80, rows = 24, ...options } = {}) {
  const folder = tempFolder({ "run.py": source });
  const terminal = drawn("", cols, rows);
  const run = { folder, terminal, logs: [], hints: [], code: undefined };
  const spec = { ...siteOfHost([]).home.spec, folder, size: { cols, rows }, ...options };
  // The line about confinement depends on the machine.
  const log = createLog({ write: (line) => line.includes('"landlock"') || run.logs.push(JSON.parse(line)) });
  const runtime = { log, clock: new RunningClock() };
  const scope = new Scope(runtime, (error) => expect.unreachable(String(error)));
  const parts = { ...runtime, scope, env: { PATH, HOME: folder }, site: { folders: [] } };
  const hosting = await (await startHosting(parts))(spec);
  const program = hosting.launch(
    {},
    {
      write: (text) => terminal._core._inputHandler.parse(text),
      hint: (hints) => run.hints.push(hints),
      exit: ({ code }) => (run.code = code),
      notify: expect.unreachable,
      fail: (error) => expect.unreachable(String(error)),
    },
  );
  program.start();
  onTestFinished(async () => {
    await program.stop();
    await hosting.close();
    scope.close();
    // A warning would mean a plain start, and so a test that proves nothing of a warm one.
    expect(run.logs.filter(({ level }) => level !== "info")).toEqual([]);
  });
  /** All that the program has shown, without the opening line. */
  const screen = () => textOf(terminal, 0).replace(/^Running.*?\.py\n*/s, "");
  return Object.assign(run, {
    program,
    clock: runtime.clock,
    screen,
    type: (keys) => program.input(keys),
    see: (wanted) => expect.poll(screen).toMatch(wanted),
    async ended() {
      await expect.poll(() => run.code).toBeDefined();
      return screen();
    },
  });
}

/** Makes a virtual environment with the library `extra` in it, and returns the folder of its commands. */
export function environmentAt(path, options = []) {
  execFileSync("python3", ["-Sm", "venv", "--without-pip", ...options, path], { env: { PATH } });
  const [version] = readdirSync(join(path, "lib"));
  writeFileSync(join(path, "lib", version, "site-packages/extra.py"), "value = 42");
  return join(path, "bin");
}
