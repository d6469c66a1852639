// The letters to click or tap, which also show what was tried.
import {
  type Block,
  buttons,
  type Choice,
  clickable,
  type Display,
  green,
  grid,
  red,
  yellow,
} from "../api/index.ts";
import { isRight, type Round } from "./rules.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const BUTTONS = buttons(LETTERS).map((open) => ({ open, tried: { ...open, disabled: true } }));
// A tried letter takes clicks too. Otherwise a tap on it would go to its neighbour, and might cost an attempt.
const KEYS = LETTERS.map((letter) => ({
  letter,
  open: clickable(yellow(`[${letter}]`), letter),
  right: clickable(green(` ${letter}✓`), letter),
  wrong: clickable(red(` ${letter}✗`), letter),
}));
const KEY_WIDTH = 4;
const KEYS_A_ROW = 9;

/** Draws the letters to click. A screen reader has the page's buttons in their place. */
export function alphabet(round: Round, { cols }: Display): Block {
  const perRow = Math.max(1, Math.min(KEYS_A_ROW, Math.floor(cols / KEY_WIDTH)));
  const keys = KEYS.map(({ letter, open, right, wrong }) =>
    !round.guesses.includes(letter) ? open : isRight(round, letter) ? right : wrong,
  );
  const rows = Array.from({ length: Math.ceil(keys.length / perRow) }, (_, row) =>
    keys.slice(row * perRow, (row + 1) * perRow).join(" "),
  );
  // A finger needs the space between the rows.
  return grid(cols < 70 ? rows.flatMap((row) => ["", row]).slice(1) : rows, []);
}

export function letterButtons({ guesses }: Round): Choice[] {
  return BUTTONS.map(({ open, tried }) => (guesses.includes(open.value) ? tried : open));
}
