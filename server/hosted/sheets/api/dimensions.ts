// Inserting, deleting and sorting a worksheet's rows and columns.
import { z } from "zod";
import { checkGridSize, type Worksheet, worksheetWithId } from "../catalog.ts";
import { compareValues, put, type Row, valueIn } from "../cells.ts";
import type { Draft } from "../draft.ts";
import { ApiError } from "../errors.ts";
import { Grid, pause } from "../grid.ts";
import { type Range, withinGrid } from "../ranges.ts";
import { dimension, gridRange, rangeOf, request, sheetId, whole } from "./request.ts";

/** The words and the fields that belong to each dimension. */
export const DIMENSIONS = {
  ROWS: { noun: "row", count: "rowCount", frozen: "frozenRowCount", start: "top", end: "bottom" },
  COLUMNS: { noun: "column", count: "columnCount", frozen: "frozenColumnCount", start: "left", end: "right" },
} as const;
export type Dimension = keyof typeof DIMENSIONS;

/** How many rows a sort handles between two pauses. */
const SORTED_AT_ONCE = 1000;

const dimensionRange = z
  .object({ sheetId, dimension, startIndex: whole.default(0), endIndex: whole.optional() })
  .refine(
    ({ startIndex, endIndex = Infinity }) => startIndex <= endIndex,
    "A range cannot end before it starts",
  );
const sortSpec = z.object({
  dimensionIndex: whole.default(0),
  sortOrder: z.enum(["ASCENDING", "DESCENDING"]).default("ASCENDING"),
});

export const DIMENSION_REQUESTS = {
  insertDimension: request(
    { range: dimensionRange, inheritFromBefore: z.boolean().default(false) },
    ({ range, inheritFromBefore }, { draft, spreadsheet }) => {
      const worksheet = worksheetWithId(spreadsheet, range.sheetId);
      const size = worksheet[DIMENSIONS[range.dimension].count];
      const { startIndex, endIndex = size } = range;
      if (inheritFromBefore && (startIndex === 0 || startIndex > size))
        throw new ApiError(
          `range.startIndex must be from 1 to the grid size (${size}) if inheritFromBefore is true.`,
        );
      if (!inheritFromBefore && startIndex >= size)
        throw new ApiError(
          `range.startIndex must be less than the grid size (${size}) if inheritFromBefore is false.`,
        );
      return insert(draft, worksheet, range.dimension, startIndex, endIndex - startIndex);
    },
  ),

  appendDimension: request({ sheetId, dimension, length: whole }, (given, { spreadsheet }) => {
    worksheetWithId(spreadsheet, given.sheetId)[DIMENSIONS[given.dimension].count] += given.length;
  }),

  deleteDimension: request({ range: dimensionRange }, ({ range }, { draft, spreadsheet }) => {
    const worksheet = worksheetWithId(spreadsheet, range.sheetId);
    return remove(draft, worksheet, range.dimension, range.startIndex, range.endIndex ?? Infinity);
  }),

  sortRange: request({ range: gridRange, sortSpecs: z.array(sortSpec).max(100) }, (given, call) =>
    sort(call.draft, rangeOf(call.spreadsheet, given.range), given.sortSpecs),
  ),
};

export async function insert(
  draft: Draft,
  worksheet: Worksheet,
  dimension: Dimension,
  index: number,
  count: number,
): Promise<void> {
  const grid = new Grid(draft, worksheet);
  worksheet[DIMENSIONS[dimension].count] += count;
  checkGridSize(worksheet);
  moveEdges(worksheet, dimension, (edge, isEnd) => (edge - Number(isEnd) >= index ? edge + count : edge));
  if (dimension === "COLUMNS") {
    const empty = Array<string>(count).fill("");
    await grid.edit(0, Infinity, (row) => row.length > index && row.splice(index, 0, ...empty));
  } else if (index < grid.height) {
    await grid.splice(index, 0, Array<Row>(count).fill([]));
  }
}

/** Deletes the rows or columns from `start` to before `end`, or as many of them as there are. */
export async function remove(
  draft: Draft,
  worksheet: Worksheet,
  dimension: Dimension,
  start: number,
  end: number,
): Promise<void> {
  const { noun, count: size } = DIMENSIONS[dimension];
  if (start >= worksheet[size]) {
    throw new ApiError(
      `Cannot delete a ${noun} that doesn't exist. Tried to delete ${noun} index ${start} but there are only ` +
        `${worksheet[size]} ${noun}s.`,
    );
  }
  const count = Math.min(end, worksheet[size]) - start;
  if (count === worksheet[size]) throw new ApiError(`You can't delete all the ${noun}s on the sheet.`);
  worksheet[size] -= count;
  moveEdges(worksheet, dimension, (edge) => (edge > start ? Math.max(start, edge - count) : edge));
  const grid = new Grid(draft, worksheet);
  if (dimension === "COLUMNS") await grid.edit(0, Infinity, (row) => row.splice(start, count));
  else if (start < grid.height) await grid.splice(start, count);
}

/** Sorts the part of each row that is in the range. Rows that are equal keep their order. */
async function sort(draft: Draft, range: Range, specs: z.infer<typeof sortSpec>[]): Promise<void> {
  const area = withinGrid(range);
  for (const { dimensionIndex } of specs)
    if (dimensionIndex < area.left || dimensionIndex >= area.right)
      throw new ApiError(`The column to sort by, index ${dimensionIndex}, is outside the range.`);
  function compare(one: Row, other: Row): number {
    for (const { dimensionIndex, sortOrder } of specs) {
      const at = dimensionIndex - area.left;
      const order = compareValues(valueIn(one[at]), valueIn(other[at]), sortOrder === "ASCENDING" ? 1 : -1);
      if (order !== 0) return order;
    }
    return 0;
  }
  const grid = new Grid(draft, range.worksheet);
  const sorted = await mergeSort(await grid.readAll(area), compare);
  await grid.edit(area.top, area.bottom, (row, index) => {
    const cells = sorted[index - area.top] ?? [];
    const end = Math.min(area.right, Math.max(row.length, area.left + cells.length));
    for (let column = area.left; column < end; column++) put(row, column, cells[column - area.left] ?? "");
  });
}

/** The built-in sort cannot pause, and would stop the server for a second on a long worksheet. */
async function mergeSort(rows: Row[], compare: (one: Row, other: Row) => number): Promise<Row[]> {
  await pause();
  if (rows.length <= SORTED_AT_ONCE) return rows.sort(compare);
  const middle = rows.length >> 1;
  const upper = await mergeSort(rows.slice(0, middle), compare);
  const lower = await mergeSort(rows.slice(middle), compare);
  const merged: Row[] = [];
  let [inUpper, inLower] = [0, 0];
  for (;;) {
    const [one, other] = [upper[inUpper], lower[inLower]];
    if (!one || !other) return merged.concat(upper.slice(inUpper), lower.slice(inLower));
    const upperFirst = compare(one, other) <= 0;
    if (upperFirst) inUpper++;
    else inLower++;
    if (merged.push(upperFirst ? one : other) % SORTED_AT_ONCE === 0) await pause();
  }
}

/** Keeps the frozen part and the merged ranges on the same cells. */
function moveEdges(
  worksheet: Worksheet,
  dimension: Dimension,
  moved: (edge: number, isEnd: boolean) => number,
): void {
  const { frozen, start, end } = DIMENSIONS[dimension];
  worksheet[frozen] = moved(worksheet[frozen] ?? 0, true) || undefined;
  worksheet.merges = worksheet.merges
    ?.map((merge) => ({ ...merge, [start]: moved(merge[start], false), [end]: moved(merge[end], true) }))
    .filter(({ top, bottom, left, right }) => (bottom - top) * (right - left) > 1);
}
