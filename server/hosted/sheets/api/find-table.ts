// Finds the table that an append adds to, as Google does: the last filled cell in the range, and the smallest
// rectangle around it that no other filled cell touches. The catalog's description of each block spares reading it.
import type { Area } from "../catalog.ts";
import { type Row, valueIn } from "../cells.ts";
import type { Grid, Span } from "../grid.ts";

/** Returns undefined if the area is empty. */
export async function findTable(grid: Grid, area: Area): Promise<Area | undefined> {
  const last = await lastFilledCell(grid, area);
  if (!last) return undefined;
  const table = { top: last.index, bottom: last.index + 1, left: last.column, right: last.column + 1 };
  /** Which columns are filled somewhere in the table's rows. */
  const used: boolean[] = [];

  function include(top: number, bottom: number, filled: boolean[]): void {
    for (const [column, isFilled] of filled.entries()) used[column] ||= isFilled;
    table.top = Math.min(table.top, top);
    table.bottom = Math.max(table.bottom, bottom);
    while (used[table.left - 1]) table.left--;
    while (used[table.right]) table.right++;
  }

  /** Of a row's cells or a block's columns, those that are in the table or touch its corners. */
  const reach = (): [number, number] => [Math.max(0, table.left - 1), table.right + 1];

  async function grow(step: 1 | -1): Promise<void> {
    const spans = step === 1 ? grid.spans(table.bottom, Infinity) : grid.spans(0, table.top).reverse();
    let described: string | undefined;
    for (const span of spans) {
      const columns = span.block[3];
      // Most blocks of a long table are alike, and one of them says all that there is to learn of its columns.
      if (columns === described) include(span.top, span.bottom, []);
      else if (columns?.slice(...reach()).includes("#")) {
        include(
          span.top,
          span.bottom,
          [...columns].map((mark) => mark !== "."),
        );
        described = columns;
      } else if (!(await growByRows(span, step))) return;
    }
  }

  /** Returns whether the table reached the far end of the block. */
  async function growByRows(span: Span, step: 1 | -1): Promise<boolean> {
    const rows = await grid.rowsOf(span);
    for (let index = step === 1 ? table.bottom : table.top - 1; rows[index - span.top]; index += step) {
      const filled = filledIn(rows[index - span.top]);
      if (!filled.slice(...reach()).includes(true)) return false;
      include(index, index + 1, filled);
    }
    return true;
  }

  include(table.top, table.bottom, filledIn(last.row));
  // A table that has become wider may touch rows that it did not touch before.
  for (let width = 0; width < table.right - table.left; ) {
    width = table.right - table.left;
    await grow(-1);
    await grow(1);
  }
  return table;
}

async function lastFilledCell(
  grid: Grid,
  { top, bottom, left, right }: Area,
): Promise<{ row: Row; index: number; column: number } | undefined> {
  for (const span of grid.spans(top, bottom).reverse()) {
    if (!/[#+]/.test(span.block[3]?.slice(left, right) ?? "+")) continue;
    const rows = await grid.rowsOf(span);
    for (let index = Math.min(bottom, span.bottom) - 1; index >= Math.max(top, span.top); index--) {
      const row = rows[index - span.top] ?? [];
      const column = filledIn(row).slice(0, right).lastIndexOf(true);
      if (column >= left) return { row, index, column };
    }
  }
  return undefined;
}

function filledIn(row: Row = []): boolean[] {
  return row.map((cell) => valueIn(cell) !== "");
}
