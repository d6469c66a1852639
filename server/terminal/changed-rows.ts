// Brings a terminal from one screenful to the next by rewriting only the rows that differ.

/** Both lists begin at the terminal's top row. The cursor ends on the last row, and "" means that nothing changed. */
export function changedRows(before: string[], after: string[]): string {
  let text = "";
  for (let row = 0; row < Math.max(before.length, after.length); row++) {
    // Erased first: after a row that is full, erasing would take its last cell.
    if (before[row] !== after[row]) text += `\x1b[${row + 1}H\x1b[K${after[row] ?? ""}`;
  }
  return text && `${text}\x1b[${after.length}H`;
}
