// Python's editor has the same idea of a character as the terminal, so the screen and the answer always agree.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { widthOf } from "../../server/terminal/text.ts";
import { characters } from "../../server/unicode/characters.ts";
import { CHARACTERS } from "../support/characters.ts";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { hostPython } from "../support/servers.ts";
import { LONG, programs } from "../support/system.ts";

const ECHO = 'while True: print("\\033[H\\033[2J\\033]2;" + input("> ").encode().hex() + ".\\a", end="")';

/** What each key does to the characters before and after the cursor. */
const EDITS = {
  "\x7f": (before) => before.pop(),
  "\x1b[3~": (_, after) => after.shift(),
  "\x1b[D": (before, after) => after.unshift(...before.splice(-1)),
  "\x1b[C": (before, after) => before.push(...after.splice(0, 1)),
  "\x1b[H": (before, after) => after.unshift(...before.splice(0)),
  "\x1b[F": (before, after) => before.push(...after.splice(0)),
};

/** Gives what the screen shows before and after the cursor. A row may end in a gap, so spaces are left out. */
function aroundCursor({ terminal }) {
  const { active } = terminal.buffer;
  const halves = ["", ""];
  for (let y = 0; y < terminal.rows; y++) {
    for (let x = 0; x < terminal.cols; x++) {
      const isAfter = y > active.cursorY || (y === active.cursorY && x >= active.cursorX);
      const shown = active
        .getLine(active.baseY + y)
        .getCell(x)
        .getChars()
        .trim();
      if (shown) halves[Number(isAfter)] += `${shown}|`;
    }
  }
  return halves;
}

describe.skipIf(!programs.python3)("characters at input()", () => {
  test("Python splits and measures any text as the terminal does", () => {
    const parts = fc.constantFrom(...new Set(CHARACTERS.join("")));
    const texts = [
      ...fc.sample(fc.string({ unit: parts, maxLength: 20 }), { seed: 1, numRuns: 1000 }),
      ...["👩\u200d", "क्", "ि", "\u0301"].map((part) => `a${part.repeat(40)}`),
      times(0x2_0000 / 4, (index) => String.fromCodePoint(4 * index + (index % 4)))
        .join("")
        .replace(/\p{Cs}|\p{Cc}/gu, ""),
    ];
    const script =
      "import json, sys\nfrom _termcade.characters import measured\nprint(json.dumps([measured(text) for text in json.load(sys.stdin.buffer)]))";
    const options = { cwd: "server/hosted/python", input: JSON.stringify(texts), maxBuffer: 2 ** 24 };
    const measured = JSON.parse(String(execFileSync(programs.python3, ["-Bc", script], options)));
    expect(measured).toEqual(texts.map((text) => characters(text).map((each) => [each, widthOf(each)])));
  });

  test("whatever is typed and deleted, the screen and the answer agree, also after a reload", async () => {
    const act = fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(...CHARACTERS) },
      { weight: 4, arbitrary: fc.constantFrom(...Object.keys(EDITS), "\x7f", "\x1b[D") },
    );
    const batches = fc.array(
      fc.record({ keys: fc.array(act, { minLength: 1, maxLength: 12 }), reload: fc.boolean() }),
      { minLength: 4, maxLength: 8 },
    );
    let player = await arrive(await hostPython(ECHO, ["--cols", "20"]), { cols: 20 });
    await player.see(">");
    player.type("\r");
    await player.see(/^>$/);
    for (const line of fc.sample(batches, { seed: 1, numRuns: LONG ? 300 : 12 })) {
      const [before, after] = [[], []];
      const about = JSON.stringify(line);
      const agrees = () => {
        const expected = [[">", ...before], after].map((half) => half.map((each) => `${each}|`).join(""));
        return expect.poll(() => aroundCursor(player), { message: about, interval: 5 }).toEqual(expected);
      };
      for (const { keys, reload } of line) {
        for (const key of keys) {
          if (EDITS[key]) EDITS[key](before, after);
          else before.push(key);
        }
        player.type(keys.join(""));
        await agrees();
        if (reload) player = await player.reconnect();
        await agrees();
      }
      const returned = new Promise((resolve) => player.terminal.onTitleChange(resolve));
      player.type("\r");
      expect(Buffer.from((await returned).slice(0, -1), "hex").toString()).toBe(
        [...before, ...after].join(""),
      );
      await player.see(/^>$/);
    }
  });

  test("a mark that is typed first is left out, so that it cannot join the prompt", async () => {
    const player = await arrive(await hostPython('print("got", ascii(input("Name:")))'));
    await player.see("Name:");
    player.type("\u0301\ufe0fa🪙\x7fb\r");
    expect(await player.see(/got '.*'/)).toContain("Name:ab got 'ab'");
  });

  test("curses draws beside a new emoji where it means to", async () => {
    const source = `import curses, locale
locale.setlocale(locale.LC_ALL, "C.UTF-8")
def main(screen):
    screen.addstr(0, 0, "🪵🪙 wood: 1")
    screen.refresh()
    screen.addstr(0, 11, "2")
    screen.getch()
curses.wrapper(main)`;
    const player = await arrive(await hostPython(source));
    await player.see("2");
    expect(player.screen).toBe("🪵🪙 wood: 2");
  });
});
