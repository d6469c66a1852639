import fc from "fast-check";
import { expect, test } from "vitest";
import { art, beside, FILL, framed, grid, item } from "../../server/terminal/blocks.ts";
import { blue, bold, red, unpainted } from "../../server/terminal/colour.ts";
import { fit } from "../../server/terminal/layout.ts";
import { shorten, widthOf } from "../../server/terminal/text.ts";
import { wrap } from "../../server/terminal/wrap.ts";

const lay = (blocks, cols, rows = 24, reader = false) =>
  fit(blocks, { cols, rows, reader }, rows).map(unpainted);
const CAT = art([" /\\_/\\", "( o.o )"], "A cat.");

test("paragraphs break between words, and items hang from their label", () => {
  expect(lay([blue("the quick brown fox"), item("[1]", "jumps over the dog")], 14)).toEqual([
    "the quick",
    "brown fox",
    "[1] jumps over",
    "    the dog",
  ]);
});

test("with fewer rows the art gives way first, then blank lines, and never a grid", () => {
  const blocks = ["Title", "", CAT, "", grid(["1 2"], "board"), "Text"];
  expect(lay(blocks, 40, 7)).toHaveLength(7);
  expect(lay(blocks, 40, 6)).toEqual(["Title", "", "1 2", "Text"]);
  expect(lay(blocks, 40, 2)).toEqual(["Title", "1 2", "Text"]);
});

test("text stands beside a picture where there is room, and below it where there is not", () => {
  expect(lay([beside(CAT, ["Miaow"])], 80)).toEqual([" /\\_/\\    Miaow", "( o.o )"]);
  expect(lay([beside(CAT, ["Miaow"])], 30)).toEqual([" /\\_/\\", "( o.o )", "", "Miaow"]);
});

test("a screen reader gets words for pictures and no frames", () => {
  expect(lay([CAT, FILL, framed(["Hello"], 20)], 40, 24, true)).toEqual(["A cat.", "Hello"]);
});

test("a fill takes the spare rows", () => {
  expect(lay(["top", FILL, "bottom"], 40, 4)).toEqual(["top", "", "", "bottom"]);
});

test("widths are in cells, and shortening keeps characters whole", () => {
  expect(["abc", red("日本"), "e\u0301", "🐤"].map(widthOf)).toEqual([3, 4, 1, 2]);
  expect(shorten("日本語の名前", 6)).toBe("日本…");
});

test("an outer colour goes on after an inner one", () => {
  expect(blue(`a${red("b")}c`)).toBe("\x1b[94ma\x1b[91mb\x1b[39m\x1b[94mc\x1b[39m");
});

test("a wrapped line opens and closes its own colours", () => {
  expect(wrap(blue(`one ${bold("two three")} four`), 8)).toEqual([
    "\x1b[94mone \x1b[1mtwo\x1b[39m\x1b[22m",
    "\x1b[94m\x1b[1mthree\x1b[22m\x1b[39m",
    "\x1b[94mfour\x1b[39m",
  ]);
});

test("wrapping loses no character, cuts no word that fits, and stays within the width", () => {
  const word = fc.string({
    unit: fc.constantFrom("a", "b", "語", "e\u0301", "👩‍👩‍👧"),
    minLength: 1,
    maxLength: 14,
  });
  const property = fc.property(
    fc.array(word, { maxLength: 12 }),
    fc.integer({ min: 4, max: 30 }),
    (words, width) => {
      const lines = wrap(red(words.join(" ")), width).map(unpainted);
      expect(lines.join("").replaceAll(" ", "")).toBe(words.join(""));
      expect(lines.filter((line) => widthOf(line) > width)).toEqual([]);
      expect(lines.flatMap((line) => line.split(" "))).toEqual(
        expect.arrayContaining(words.filter((each) => widthOf(each) <= width)),
      );
    },
  );
  fc.assert(property, { seed: 6 });
});
