// The drawing of a board, for every mode.
import { blue, bold, type Choice, clickable, green, grey, inverse, red, yellow } from "../api/index.ts";
import { type CellState, ROW_LETTERS, range } from "./grid.ts";

/** One symbol means one thing in every mode. */
const SYMBOLS: Record<CellState, string> = {
  water: blue("~"),
  miss: grey("X"),
  hit: bold(yellow("*")),
  sunk: red("#"),
  ship: green("■"),
};

/** A ship with a `letter` is drawn as that, and in its small form once sunk, so that two which touch stay apart. */
export function symbolOf(state: CellState, letter?: string): string {
  if (letter && state === "ship") return bold(green(letter));
  return letter && state === "sunk" ? red(letter.toLowerCase()) : SYMBOLS[state];
}

export interface GridStyle {
  /** The columns that a cell takes. At 1, column 10 is headed 0. */
  pitch: number;
  /** With rows and columns numbered from 0, as in Classic. Otherwise the first cell is A1. */
  fromZero?: boolean;
  /** With an empty row between two, where a tap goes to the nearer cell. */
  tall?: boolean;
  /** With the first two columns closer than the others, which makes the board one cell narrower. */
  tight?: boolean;
  /** This cell stands out. */
  latest?: number;
  /** What a click on a cell types. */
  answerOf?: (cell: number) => string;
}

export function gridLines(symbols: string[], style: GridStyle): string[] {
  const { pitch, fromZero, tall, tight, latest, answerOf } = style;
  const size = Math.sqrt(symbols.length);
  const columns = range(size, fromZero ? 0 : 1).map(String);
  const rows = fromZero ? columns : ROW_LETTERS.slice(0, size);
  const before = pitch > 2 ? " " : "";
  const after = " ".repeat(pitch - 1 - before.length);
  const cells = symbols.map((symbol, cell) => {
    const column = cell % size;
    const text =
      (column === 0 ? " " : before) +
      (cell === latest ? inverse(symbol) : symbol) +
      (column === size - 1 || (tight && column === 0) ? "" : after);
    return answerOf ? clickable(text, answerOf(cell)) : text;
  });
  const header = columns.map((label, column) => {
    if (column === 0 || pitch === 1) return label.slice(-1);
    return pitch === 2 || (tight && column === 1) ? ` ${label}` : label.padStart(pitch);
  });
  const lines = rows.flatMap((label, row) => [
    ...(tall && row > 0 ? [" "] : []),
    label + cells.slice(row * size, (row + 1) * size).join(""),
  ]);
  return [`  ${header.join("")}`, ...lines];
}

/** Draws a prompt's buttons on the screen too, for a mouse. */
export function buttonRow(choices: Choice[]): string {
  return choices.map(({ label, value }) => clickable(yellow(`[${label}]`), value)).join("  ");
}

const SPOKEN: [CellState, string][] = [
  ["ship", "ships"],
  ["hit", "hits"],
  ["sunk", "sunk"],
  ["miss", "misses"],
];

/** Words a board for a screen reader, with a line for each state. `ships` replaces the list of the ships' cells. */
export function gridWords(
  title: string,
  states: CellState[],
  nameOf: (cell: number) => string,
  ships?: string[],
): string[] {
  const lines = SPOKEN.flatMap(([state, word]) => {
    const places =
      (state === "ship" && ships) ||
      range(states.length)
        .filter((cell) => states[cell] === state)
        .map(nameOf);
    return places.length > 0 ? [`${title}, ${word}: ${places.join(", ")}.`] : [];
  });
  return lines.length > 0 ? lines : [`${title}: open water.`];
}
