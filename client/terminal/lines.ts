// Reads the terminal's buffer as lines of text, styled or plain. The styles are xterm.js's own class names,
// so that its palette colours them.
import type { IBufferCell } from "@xterm/xterm";
import { terminal } from "./terminal.ts";

/** A run is a stretch of cells that look alike. */
export interface Run {
  text: string;
  classes: string;
  css: string;
}

/** A line is what the program printed as one, however many rows it took. */
export interface Line {
  runs: Run[];
  text: string;
  /** The width is in cells. */
  width: number;
  hasCursor: boolean;
}

/** xterm.js gives this number to the terminal's own two colours when they have changed places. */
const INVERTED = 257;

/** Returns the lines in the last `most` rows, down to the cursor or the last text. */
export function styledLines(most: number): Line[] {
  const buffer = terminal.buffer.active;
  const cell = buffer.getNullCell();
  const lines: Line[] = [];
  for (let y = Math.max(0, buffer.length - most); y < buffer.length; y++) {
    const row = buffer.getLine(y);
    if (!row) break;
    const line = (row.isWrapped && lines.pop()) || { runs: [], text: "", width: 0, hasCursor: false };
    const cursorX = y === buffer.baseY + buffer.cursorY ? buffer.cursorX : -1;
    const continues = buffer.getLine(y + 1)?.isWrapped;
    let end = row.length;
    while (end > Math.max(0, cursorX) && row.getCell(end - 1, cell) && isPadding(cell, continues)) end--;
    for (let x = 0; x < end; x++) if (row.getCell(x, cell)?.getWidth()) addCell(line, cell, x === cursorX);
    if (cursorX === end) line.runs.push({ text: " ", classes: "caret", css: "" });
    line.hasCursor ||= cursorX !== -1;
    lines.push(line);
  }
  while (lines.at(-1)?.runs.length === 0) lines.pop();
  return lines;
}

/** A space at the end of a row counts only if the line goes on in the next. */
function isPadding(cell: IBufferCell, continues = false): boolean {
  const blank = cell.getChars() === "" || (cell.getChars() === " " && !continues);
  return blank && cell.isBgDefault() && !cell.isInverse();
}

function addCell(line: Line, cell: IBufferCell, isCursor: boolean): void {
  const text = (!cell.isInvisible() && cell.getChars()) || " ";
  const run = { text, classes: isCursor ? "caret" : "", css: "" };
  if (!cell.isAttributeDefault()) addStyle(run, cell);
  if (cell.getWidth() > 1) run.classes += " wide";
  const last = line.runs.at(-1);
  if (last?.classes === run.classes && last.css === run.css) last.text += text;
  else line.runs.push(run);
  line.text += text;
  line.width += cell.getWidth();
}

export function addStyle(run: Run, cell: IBufferCell): void {
  const inverse = cell.isInverse();
  const colours = [
    { value: cell.getFgColor(), rgb: cell.isFgRGB(), palette: cell.isFgPalette() },
    { value: cell.getBgColor(), rgb: cell.isBgRGB(), palette: cell.isBgPalette() },
  ];
  for (const [behind, { value, rgb, palette }] of (inverse ? colours.reverse() : colours).entries()) {
    const brightened = !behind && cell.isBold() && value < 8 ? value + 8 : value;
    if (rgb) run.css += `${behind ? "background-" : ""}color:#${value.toString(16).padStart(6, "0")};`;
    else if (palette || inverse)
      run.classes += ` xterm-${behind ? "bg" : "fg"}-${palette ? brightened : INVERTED}`;
  }
  if (cell.isBold()) run.classes += " xterm-bold";
  if (cell.isItalic()) run.classes += " xterm-italic";
  if (cell.isBlink()) run.classes += " blink";
  if (cell.isDim()) run.classes += " xterm-dim";
  if (cell.isUnderline()) run.classes += " xterm-underline-1";
  if (cell.isStrikethrough()) run.classes += " xterm-strikethrough";
}

/** Returns every line as plain text, the scrollback included. A line that wrapped is one line. */
export function plainLines(): string[] {
  const buffer = terminal.buffer.active;
  const lines: string[] = [];
  for (let row = 0; row < buffer.length; row++) {
    const line = buffer.getLine(row);
    const text = line?.translateToString(!buffer.getLine(row + 1)?.isWrapped) ?? "";
    lines.push(line?.isWrapped ? (lines.pop() ?? "") + text : text);
  }
  return lines.map((line) => line.trimEnd());
}
