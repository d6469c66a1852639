import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { programs } from "../support/system.ts";
import { runPython } from "./programs.ts";
import { stateOf } from "./terminals.ts";

describe.skipIf(!programs.python3)("a program that was written on Windows", () => {
  test.each(['os.system("cls")', 'os.system("CLS")', 'subprocess.call("cls", shell=True)'])(
    "%s clears the screen and the scrollback",
    async (call) => {
      const run = await runPython(`import os, subprocess\nprint("old\\n" * 40)\nprint("new", ${call})`);
      expect(await run.ended()).toBe("new 0");
    },
  );

  test.each(["x", "\r", "語", "\x1b[1;5A"])("pause waits for the key %j, and takes no more", async (key) => {
    const run = await runPython('import os\nos.system("pause")\nprint(repr(input("> ")))');
    await run.see("continue . . .");
    run.type(`${key}next\r`);
    expect(await run.ended()).toBe("Press any key to continue . . .\n> next\n'next'");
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
