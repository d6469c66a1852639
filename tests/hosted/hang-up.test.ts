// What a Python program can still do when its visitor has gone, or the server stops.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { HOSTED_LIMITS } from "../../server/hosted/limits.ts";
import { withLimits } from "../support/limits.ts";
import { PATH, programs } from "../support/system.ts";
import { runPython } from "./programs.ts";

const UNWINDS = `import atexit, os, shelve, time
def note(text):
    print("x" * 100_000)
    with open("notes", "a") as file: file.write(text + " ")
atexit.register(note, "atexit")
loose = open("loose", "w"); loose.write("buffered")
shelf = shelve.open("shelf", writeback=True); shelf["list"] = []; shelf["list"].append("unsynced")
try:
    with open("held", "w") as held:
        held.write("whole")
        WAIT
except KeyboardInterrupt: note("interrupt")
finally:
    os.kill(os.getpid(), 15)
    note("finally")`;

const read = (run, name) => readFileSync(join(run.folder, name), "utf8");

describe.skipIf(!programs.python3 || !existsSync("/proc/self"))(
  "at a hang-up, a Python program unwinds",
  () => {
    // On a busy machine it may need longer than it is usually given.
    beforeEach(() => withLimits({ hangUpMs: 60_000 }, HOSTED_LIMITS));

    test.each([
      ["at a prompt", 'input("> ")', undefined],
      ["at a prompt, warm", 'input("> ")', "at start"],
      ["in a sleep", 'print(">"); time.sleep(600)', undefined],
      [
        "in curses",
        'import curses; curses.wrapper(lambda screen: screen.addstr(">") or screen.getch())',
        undefined,
      ],
    ])("%s", async (_, wait, warm) => {
      const run = await runPython(UNWINDS.replace("WAIT", wait), { warm });
      await run.see(">");
      await run.program.stop();
      expect(["notes", "held", "loose"].map((name) => read(run, name))).toEqual([
        "finally atexit ",
        "whole",
        "buffered",
      ]);
      expect(run.screen()).not.toContain("x");
      const readShelf = ["-Sc", 'import shelve; print(shelve.open("shelf")["list"])'];
      const options = { cwd: run.folder, env: { PATH }, encoding: "utf8" };
      expect(execFileSync("python3", readShelf, options)).toBe("['unsynced']\n");
    });

    test("also when the host sends it SIGTERM, as Heroku does", async () => {
      const run = await runPython(UNWINDS.replace("WAIT", 'input(f"{os.getpid()}> ")'));
      await run.see(">");
      process.kill(Number.parseInt(run.screen(), 10), "SIGTERM");
      await run.ended();
      expect([run.code, read(run, "notes")]).toEqual([143, "finally atexit "]);
    });

    test("or at least saves, if its loop swallows every exception", async () => {
      const run = await runPython(`import atexit
log = open("log", "w"); log.write("buffered "); atexit.register(log.write, "atexit")
while True:
    try: int(input("> "))
    except: print("Not a number")`);
      await run.see(">");
      await run.program.stop();
      expect(read(run, "log")).toBe("buffered atexit");
    });

    test("but its own children still die of SIGTERM at once", async () => {
      const run = await runPython(`import os, time
reader, writer = os.pipe()
child = os.fork()
if not child:
    os.write(writer, b"x"); time.sleep(600)
os.read(reader, 1); os.kill(child, 15)
print(os.waitstatus_to_exitcode(os.wait()[1]))`);
      expect(await run.ended()).toBe("-15");
    });
  },
);
