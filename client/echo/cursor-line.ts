// Reads the line that the terminal's cursor is on.

/** This is as much of xterm.js's buffer as is needed here. */
export interface Rows {
  type: "normal" | "alternate";
  baseY: number;
  cursorX: number;
  cursorY: number;
  getLine(
    y: number,
  ):
    | { isWrapped: boolean; translateToString(trim?: boolean, from?: number, to?: number): string }
    | undefined;
}

/** Returns undefined on a full screen or in the middle of a line, where a key may do anything. */
export function textBeforeCursor(rows: Rows): string | undefined {
  let y = rows.baseY + rows.cursorY;
  const row = rows.getLine(y);
  if (!row || rows.type === "alternate" || row.translateToString(true, rows.cursorX).trim()) return undefined;
  let text = row.translateToString(false, 0, rows.cursorX);
  while (y > 0 && rows.getLine(y)?.isWrapped) text = (rows.getLine(--y)?.translateToString() ?? "") + text;
  return text;
}
