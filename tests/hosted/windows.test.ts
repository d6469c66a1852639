import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { programs } from "../support/system.ts";
import { runPython } from "./programs.ts";
import { stateOf } from "./terminals.ts";

describe.skipIf(!programs.python3)("a program that was written on Windows", () => {
  test("cls clears the screen and the scrollback, from os.system in either case and from a shell", async () => {
    const calls = ['os.system("cls")', 'os.system("CLS")', 'subprocess.call("cls", shell=True)'];
    const steps = calls.map((call, index) => `print("old\\n" * 40)\nprint("new ${index}", ${call})\ninput()`);
    const run = await runPython(`import os, subprocess\n${steps.join("\n")}`);
    for (const index of calls.keys()) {
      await expect.poll(run.screen).toBe(`new ${index} 0`);
      run.type("\r");
    }
  });

  test("pause waits for one key of any kind, and takes no more", async () => {
    const run = await runPython(
      'import os\nwhile True:\n    os.system("pause")\n    print(repr(input("> ")))',
    );
    const PAUSE = "Press any key to continue . . .";
    let screen = PAUSE;
    for (const key of ["x", "\r", "語", "\x1b[1;5A"]) {
      await expect.poll(run.screen).toBe(screen);
      run.type(`${key}next\r`);
      screen += `\n> next\n'next'\n${PAUSE}`;
    }
    await expect.poll(run.screen).toBe(screen);
  });

  test("its other commands succeed quietly, and >nul makes no file", async () => {
    const commands = [
      "title My game",
      "mode con: cols=80",
      "chcp 65001 > NUL",
      "timeout /t 0 /nobreak",
      "color 1E",
    ];
    const run = await runPython(`import os\nprint(*map(os.system, ${JSON.stringify(commands)}))`);
    expect(await run.ended()).toBe("0 0 0 0 0");
    expect(readdirSync(run.folder)).toEqual(["run.py"]);
    expect(stateOf(run.terminal).colours).toEqual([
      ["256", [0xf9, 0xf1, 0xa5]],
      ["257", [0x00, 0x37, 0xda]],
    ]);
  });
});
