// Cells and their coordinates, for every mode. A cell is `row * size + column`.
import { buttons, type Choice, Complaint, type Prompt } from "../api/index.ts";

export const ROW_LETTERS = [..."ABCDEFGHIJ"];

export type CellState = "water" | "miss" | "hit" | "sunk" | "ship";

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
