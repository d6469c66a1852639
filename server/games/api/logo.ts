// Titles in large letters, three rows high.
import { art, type Figure } from "../../terminal/blocks.ts";
import type { Paint } from "../../terminal/colour.ts";

/** Five rows of pixels for each letter. */
const FONT: Record<string, string> = {
  A: ".#. #.# ### #.# #.#",
  B: "##. #.# ##. #.# ##.",
  C: ".## #.. #.. #.. .##",
  D: "##. #.# #.# #.# ##.",
  E: "### #.. ##. #.. ###",
  F: "### #.. ##. #.. #..",
  G: ".### #... #.## #..# .##.",
  H: "#.# #.# ### #.# #.#",
  I: "# # # # #",
  J: "..# ..# ..# #.# .#.",
  K: "#.# #.# ##. #.# #.#",
  L: "#.. #.. #.. #.. ###",
  M: "#...# ##.## #.#.# #...# #...#",
  N: "#..# ##.# #.## #..# #..#",
  O: ".##. #..# #..# #..# .##.",
  P: "##. #.# ##. #.. #..",
  Q: ".##. #..# #..# #.#. .#.#",
  R: "##. #.# ##. #.# #.#",
  S: ".## #.. .#. ..# ##.",
  T: "### .#. .#. .#. .#.",
  U: "#.# #.# #.# #.# ###",
  V: "#.# #.# #.# #.# .#.",
  W: "#...# #...# #.#.# ##.## #...#",
  X: "#.# #.# .#. #.# #.#",
  Y: "#.# #.# .#. .#. .#.",
  Z: "### ..# .#. #.. ###",
};
const SPACE = ". . . . .";

/**
 * Draws a title in large letters, three rows high and about four columns each. Anything but the letters A to
 * Z becomes a space. The result is `art`, so it is left out when there is no room.
 */
export function logo(title: string, paint: Paint): Figure {
  const glyphs = [...title.toUpperCase()].map((letter) => (FONT[letter] ?? SPACE).split(" "));
  const pixels = (row: number): string => glyphs.map((glyph) => glyph[row] ?? "").join(".");
  const lines = [0, 2, 4].map((row) => {
    const lower = pixels(row + 1);
    const cells = [...pixels(row)].map(
      (top, x) => " ▀▄█"[Number(top === "#") + 2 * Number(lower[x] === "#")],
    );
    return paint(cells.join("").trimEnd());
  });
  return art(lines, title);
}
