// The letters to click or tap, which also show what was tried.
import { type Block, clickable, type Display, green, grid, red, yellow } from "../api/index.ts";
import { isRight, type Round } from "./rules.ts";

export const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const KEY_WIDTH = 4;
const KEYS_A_ROW = 9;

/** A screen reader has the page's buttons in its place. */
export function alphabet(round: Round, { cols }: Display): Block {
  const perRow = Math.max(1, Math.min(KEYS_A_ROW, Math.floor(cols / KEY_WIDTH)));
  // A tried letter takes clicks too. Otherwise a tap on it would go to its neighbour, and might cost an attempt.
  const keys = LETTERS.map((letter) => clickable(keyOf(round, letter), letter));
  const rows = Array.from({ length: Math.ceil(keys.length / perRow) }, (_, row) =>
    keys.slice(row * perRow, (row + 1) * perRow).join(" "),
  );
  // A finger needs the space between the rows.
  return grid(cols < 70 ? rows.flatMap((row) => ["", row]).slice(1) : rows, []);
}

function keyOf(round: Round, letter: string): string {
  if (!round.guesses.includes(letter)) return yellow(`[${letter}]`);
  return isRight(round, letter) ? green(` ${letter}✓`) : red(` ${letter}✗`);
}
