import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { headlessTerminal, textOf } from "../support/player.ts";
import { readerShowing, turnsTaken } from "../support/reader.ts";
import { LONG } from "../support/system.ts";

// An escape sequence that waits too long for its end counts as the Esc key, so no time may pass between two chunks.
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

/** Feeds the chunks to a reader, and gives the lines that it read and what a terminal then shows. */
async function typing(chunks, cols = 40) {
  const shown = readerShowing(["Heading"], { cols });
  const first = shown.read("Say");
  for (const chunk of chunks) shown.reader.input(chunk);
  await turnsTaken();
  const terminal = headlessTerminal(cols, 24);
  await new Promise((resolve) => terminal.write(shown.output, resolve));
  // A last line that nothing else could have typed marks the end.
  shown.reader.input("\r\x15\u{10fffd}\r");
  const lines = [await first];
  while (lines.at(-1) !== "\u{10fffd}") lines.push(await shown.read("Say"));
  return { lines: lines.slice(0, -1), terminal };
}

describe("editing", () => {
  test.each([
    ["Backspace", "cart\x7f", "car"],
    ["arrows and Delete", "cart\x1b[D\x1b[D\x1b[3~\x1b[Cs", "cats"],
    ["Home and End", "at\x1b[Hc\x1b[Fs", "cats"],
    ["Home and End in their other forms", "at\x1bOHc\x1b[4~s", "cats"],
    ["Ctrl-A and Ctrl-E", "at\x01c\x05s", "cats"],
    ["Ctrl-U", "dog\x15cat", "cat"],
    ["Alt-Backspace", "big red dog \x1b\x7fcat", "big red cat"],
    ["a letter with its accent is one character", "cafe\u0301\x7f", "caf"],
    ["so is a CJK character", "日本語\x1b[D\x7f", "日語"],
    ["so is a joined emoji", "a👩‍👩‍👧\x7f👍🏽\x1b[D\x1b[3~", "a"],
    ["function keys and paste marks type nothing", "\x1b[200~a\x1b[15~\x1bOPb\x1b[201~", "ab"],
    ["Ctrl-C interrupts", "abc\x03", "^C"],
    ["so does Ctrl-D", "\x04", "^C"],
  ])("%s", async (_, keys, line) => {
    expect((await typing([keys])).lines[0]).toBe(line);
  });

  test("history goes up, and down again to the line being typed", async () => {
    const { lines } = await typing(["one\rtwo\r\x1b[A\x1b[A\rdraft\x1b[A\x1b[B"]);
    expect(lines).toEqual(["one", "two", "one", "draft"]);
  });

  test("CRLF is one Enter, even when it is split", async () => {
    expect((await typing(["a\r\nb\r", "\nc"])).lines).toEqual(["a", "b", "c"]);
  });

  test("a long line is cut at the limit, and slides within its row", async () => {
    const { lines, terminal } = await typing(["語".repeat(500)]);
    expect(lines[0]).toBe("語".repeat(LIMITS.lineLength));
    expect(textOf(terminal, 0)).toBe(`Heading\n\nSay > ${"語".repeat(16)}`);
  });

  test("the cursor stands where the next character goes", async () => {
    const { terminal } = await typing(["日本❤️x\x1b[D"]);
    const { cursorX, cursorY } = terminal.buffer.active;
    expect(terminal.buffer.active.getLine(cursorY).getCell(cursorX).getChars()).toBe("x");
  });
});

test("arbitrary keys, split anywhere, give the same clean answers and leave the screen whole", async () => {
  const sequences = [
    "\x1b",
    "\x1b[",
    "\x1b[A",
    "\x1b[D",
    "\x1b[3~",
    "\x1b[1;5C",
    "\x1bO",
    "\x1b]0;x\x07",
    "\x1b[2J",
    "\x9b",
    "\r",
    "\r\n",
    "\x7f",
    "\x01",
    "\u202e",
    "\ud83d",
    "\udc4d",
  ];
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: "grapheme" }),
    fc.string({ unit: "binary-ascii" }),
    fc.constantFrom(...sequences),
  );
  const property = fc.asyncProperty(
    fc.array(piece, { maxLength: 20, size: "max" }),
    fc.array(fc.nat(200)),
    async (pieces, cuts) => {
      const keys = pieces.join("");
      const at = [0, ...cuts.toSorted((a, b) => a - b)];
      const split = await typing(at.map((start, index) => keys.slice(start, at[index + 1])));
      expect(split.lines).toEqual((await typing([keys])).lines);
      for (const line of split.lines) expect(line).not.toMatch(/[\p{Cc}\p{Cs}\u202e]/u);
      expect(textOf(split.terminal, 0)).toMatch(/^Heading\n\nSay >[^\n]*$/);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: LONG ? 3000 : 50 });
});
