// Cells, coordinates and the drawing of a board, for every mode. A cell is `row * size + column`.
import {
  blue,
  bold,
  buttons,
  type Choice,
  Complaint,
  green,
  grey,
  inverse,
  type Prompt,
  red,
  yellow,
} from "../api/index.ts";

const ROW_LETTERS = [..."ABCDEFGHIJ"];

export type Mark = "water" | "miss" | "hit" | "sunk" | "ship";

export function range(count: number, from = 0): number[] {
  return Array(count)
    .fill(from)
    .map((first, index) => first + index);
}

export function cellName(cell: number, size: number): string {
  return `${ROW_LETTERS[Math.floor(cell / size)]}${(cell % size) + 1}`;
}

/** Reads `B7`, `b 7` or `B-7`. */
export function readCell(text: string, size: number): number | Complaint {
  const [, letter = "", digits] = /^([a-z])[ ,-]*(\d+)$/.exec(text) ?? [];
  if (!digits) return new Complaint(`Type a row letter and a column number, like B${Math.min(7, size)}.`);
  const row = ROW_LETTERS.indexOf(letter.toUpperCase());
  const column = Number(digits) - 1;
  if (row >= 0 && row < size && column >= 0 && column < size) return row * size + column;
  return new Complaint(`That's off the board! Rows are A to ${ROW_LETTERS[size - 1]}, columns 1 to ${size}.`);
}

export const REPEATED = new Complaint("You already fired there, Captain. Pick another spot.");

function readShot(line: string, size: number, shots: number[]): number | Complaint {
  const cell = readCell(line, size);
  return typeof cell === "number" && shots.includes(cell) ? REPEATED : cell;
}

const ROW_BUTTONS: Choice[] = buttons(ROW_LETTERS).map((choice) => ({ ...choice, part: 0 }));
const COLUMN_BUTTONS = buttons(range(ROW_LETTERS.length, 1));

export function cellButtons(size: number): Choice[] {
  return ROW_BUTTONS.slice(0, size).concat(COLUMN_BUTTONS.slice(0, size));
}

export function shotPrompt(size: number, shots: number[]): Prompt<number> {
  return { label: "Your shot", choices: cellButtons(size), parse: (line) => readShot(line, size, shots) };
}

export type Symbols = Record<Mark, string>;

export const FLEET_SYMBOLS: Symbols = {
  water: blue("·"),
  miss: grey("o"),
  hit: bold(yellow("X")),
  sunk: red("#"),
  ship: green("■"),
};

export const HUNT_SYMBOLS: Symbols = {
  ...FLEET_SYMBOLS,
  water: blue("~"),
  miss: red("X"),
  hit: bold(green("*")),
};

export interface Labels {
  rows: string[];
  columns: string[];
}

export const CLASSIC_LABELS: Labels = { rows: [..."01234"], columns: [..."01234"] };

export function lettered(size: number): Labels {
  return { rows: ROW_LETTERS.slice(0, size), columns: range(size, 1).map(String) };
}

/** `pitch` is the columns that a cell takes. At 1, column 10 is headed 0. The `latest` shot stands out. */
export function gridLines(
  marks: Mark[],
  { rows, columns }: Labels,
  symbols: Symbols,
  pitch: number,
  latest?: number,
): string[] {
  const gap = " ".repeat(pitch - 1);
  const header = columns.map((label) => (pitch === 1 ? label.slice(-1) : label)).join(gap);
  const cells = marks.map((mark, cell) => (cell === latest ? inverse(symbols[mark]) : symbols[mark]));
  const lines = rows.map((label, row) => {
    return `${label} ${cells.slice(row * columns.length, (row + 1) * columns.length).join(gap)}`;
  });
  return [`  ${header}`, ...lines];
}

const SPOKEN: [Mark, string][] = [
  ["ship", "ships"],
  ["hit", "hits"],
  ["sunk", "sunk"],
  ["miss", "misses"],
];

/** A board for a screen reader: a line for each kind of mark on it. */
export function gridWords(title: string, marks: Mark[], nameOf: (cell: number) => string): string[] {
  const lines = SPOKEN.flatMap(([mark, word]) => {
    const cells = range(marks.length).filter((cell) => marks[cell] === mark);
    return cells.length > 0 ? [`${title}, ${word}: ${cells.map(nameOf).join(", ")}.`] : [];
  });
  return lines.length > 0 ? lines : [`${title}: open water.`];
}
