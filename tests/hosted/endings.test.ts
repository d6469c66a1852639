import { describe, expect, test } from "vitest";
import { programs } from "../support/system.ts";
import { runPython } from "./programs.ts";
import { drawn, stateOf } from "./terminals.ts";

const TRACEBACK = /^Traceback \(most recent call last\):\n {2}File .*\n(?: .*\n)+ValueError: last words$/m;

describe.skipIf(!programs.python3)("a program that ends", () => {
  test.each([
    [
      "in curses",
      "import curses\ns = curses.initscr(); s.keypad(True); curses.curs_set(0); s.box(); s.refresh()",
    ],
    ["with another character set", 'print("\\033(0lqk", flush=True)'],
    ["in a scroll region, with the mouse on", 'print("\\033[2;3r\\033[?1000h\\033[?7l", flush=True)'],
    ["on the alternate screen, shifted out", 'print("\\033[?1049h\\033)0\\016\\033[9;9H", flush=True)'],
  ])("%s leaves an ordinary terminal and a readable error, also after a reload", async (_, setup) => {
    const run = await runPython(`${setup}\nraise ValueError("last words")`);
    expect(await run.ended()).toMatch(TRACEBACK);
    expect(run.terminal.buffer.active.type).toBe("normal");
    expect(stateOf(run.terminal).modes).toEqual(stateOf(drawn("")).modes);
    await run.program.redraw();
    expect(run.screen()).toMatch(TRACEBACK);
  });

  test("on the alternate screen keeps what it drew there", async () => {
    const run = await runPython('print("before\\n\\033[?1049h\\033[2;5HGame over\\033[H", end="")');
    expect(await run.ended()).toBe("before\n\n    Game over");
    expect(run.terminal.buffer.active.type).toBe("normal");
  });

  test("has its exit code logged, and no keystroke", async () => {
    const run = await runPython('raise SystemExit(input("> "))');
    await run.see(">");
    run.type("private\r");
    await run.ended();
    expect(run.logs).toEqual([
      {
        level: "info",
        time: expect.any(Number),
        code: 1,
        error: "Exit code 1",
        program: "main",
        msg: "A program exited",
      },
    ]);
  });

  test("passes none of its colours or modes to the next run", async () => {
    const run = await runPython('input("> "); print("\\033]11;#123\\007\\033[?25l\\033[20hset"); input()');
    await run.see(">");
    const first = stateOf(run.terminal);
    run.type("\r");
    await run.see("set");
    run.program.start();
    await expect.poll(() => stateOf(run.terminal)).toEqual(first);
  });
});
