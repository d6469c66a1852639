// The row on which an answer is typed.
import { bold, cyan } from "./colour.ts";
import type { LineEditor } from "./line-editor.ts";
import { widthOf } from "./text.ts";

/** With less room than this beside it, a prompt's label goes on the row above. */
const TYPING_ROOM = 12;

export interface InputRow {
  /** The label, where it does not fit on the row itself. */
  above: string[];
  /** What stands before the typed text. */
  lead: string;
  /** Cells for the typed text. */
  room: number;
}

export function leadOf(label: string): string {
  return `${label && `${bold(label)} `}${cyan(">")} `;
}

/** Cells for the typed text. Every key asks, so nothing is drawn to find out. */
export function roomFor(label: string, cols: number): number {
  const width = widthOf(label);
  const shown = label && width + TYPING_ROOM <= cols ? width + 1 : 0;
  return cols - shown - "> ".length - 1;
}

export function inputRowFor(label: string, cols: number): InputRow {
  const fits = widthOf(label) + TYPING_ROOM <= cols;
  const lead = leadOf(fits ? label : "");
  return { above: fits ? [] : [bold(label)], lead, room: roomFor(label, cols) };
}

export function drawInputRow({ lead, room }: InputRow, editor: LineEditor): string {
  const { before, after } = editor.window(room);
  // The terminal itself marks the cursor's place, so no doubt about a character's width can move it.
  return `\r\x1b[K${lead}${before}${after && `\x1b7${after}\x1b8`}`;
}
