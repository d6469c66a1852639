// The layout, the terminal and the games' line editor have one idea of a character and its width.
import fc from "fast-check";
import { expect, test } from "vitest";
import { red } from "../../server/terminal/colour.ts";
import { shorten, widthOf } from "../../server/terminal/text.ts";
import { wrap } from "../../server/terminal/wrap.ts";
import { characters } from "../../server/unicode/characters.ts";
import { CHARACTERS, WIDTHS } from "../support/characters.ts";
import { headlessTerminal, textOf } from "../support/player.ts";
import { readerShowing, turnsTaken } from "../support/reader.ts";

async function drawn(text, cols = 300) {
  const terminal = headlessTerminal(cols, 5);
  await new Promise((resolve) => terminal.write(text, resolve));
  return terminal;
}

test.each(Object.entries(WIDTHS))("%s is one character of %i cells", async (character, width) => {
  expect(characters(`x${character}${character}`)).toEqual(["x", character, character]);
  expect(widthOf(red(character))).toBe(width);
  const { active } = (await drawn(character)).buffer;
  expect([active.cursorX, active.getLine(0).getCell(0).getChars()]).toEqual([width, character]);
});

test("wrapping and shortening never cut a character", () => {
  expect(wrap("🇮🇪👩‍👩‍👧❤️", 3)).toEqual(["🇮🇪", "👩‍👩‍👧", "❤️"]);
  expect(shorten("👍🏽🇮🇪❤️", 4)).toBe("👍🏽…");
});

test("no cell grows without end", () => {
  for (const text of ["👩\u200d".repeat(200), "क्".repeat(200), `a${"ि".repeat(200)}`])
    expect(Math.max(...characters(text).map((character) => [...character].length))).toBeLessThanOrEqual(16);
});

test("any jumble of parts is as wide in the terminal as in the layout", async () => {
  const parts = fc.constantFrom(...new Set(CHARACTERS.join("")));
  const terminal = headlessTerminal(300, 5);
  for (const text of fc.sample(fc.string({ unit: parts, maxLength: 30 }), { seed: 1, numRuns: 100 })) {
    await new Promise((resolve) => terminal.write(`\r\nx${text}`, resolve));
    expect(terminal.buffer.active.cursorX, text).toBe(widthOf(`x${text}`));
  }
});

test("a game's line editor draws a character whole when its parts are typed one by one", async () => {
  const shown = readerShowing(["Heading"], { cols: 40 });
  const line = shown.read("Say");
  for (const key of "a❤\x1b[D\x1b[C\ufe0f🇮🇪🪙\x7f👍🏽\x7fb") {
    shown.reader.input(key);
    await turnsTaken();
  }
  const terminal = await drawn(shown.output, 40);
  expect([textOf(terminal).split("\n").at(-1), terminal.buffer.active.cursorX]).toEqual(["Say > a❤️🇮🇪b", 12]);
  shown.reader.input("\r");
  expect(await line).toBe("a❤️🇮🇪b");
});
