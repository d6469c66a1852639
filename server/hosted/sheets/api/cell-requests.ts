// The requests of a batch that change cells: their values and notes, and merging them.
import { z } from "zod";
import { type Area, refusePast, worksheetWithId } from "../catalog.ts";
import { type Cell, checkLength, formulaError, noteOn, put, withNote } from "../cells.ts";
import type { Draft } from "../draft.ts";
import { ApiError, Unsupported } from "../errors.ts";
import { Grid, pause } from "../grid.ts";
import { SHEET_LIMITS } from "../limits.ts";
import { type Range, withinGrid } from "../ranges.ts";
import { covers, fieldPaths, gridRange, rangeOf, request, sheetId, whole } from "./request.ts";

const cellData = z.object({
  userEnteredValue: z
    .object({
      stringValue: z.string(),
      numberValue: z.number(),
      boolValue: z.boolean(),
      formulaValue: z.string(),
    })
    .partial()
    .optional(),
  note: z.string().optional(),
});
type CellData = z.infer<typeof cellData>;

const mergeType = z.enum(["MERGE_ALL", "MERGE_ROWS", "MERGE_COLUMNS"]).default("MERGE_ALL");

/** The last three change only how a cell looks, or what a person may type into it. */
const CELL_FIELDS = /^(?:\*|userEnteredValue|note|userEnteredFormat|textFormatRuns|dataValidation)(?:\.|$)/;

export const CELL_REQUESTS = {
  repeatCell: request({ range: gridRange, cell: cellData.default({}), fields: z.string() }, (given, call) =>
    setCells(call.draft, rangeOf(call.spreadsheet, given.range), given.fields, () => given.cell),
  ),

  updateCells: request(
    {
      range: gridRange.optional(),
      start: z.object({ sheetId, rowIndex: whole.default(0), columnIndex: whole.default(0) }).prefault({}),
      rows: z.array(z.object({ values: z.array(cellData).default([]) })).default([]),
      fields: z.string(),
    },
    async ({ range, start, rows, fields }, { draft, spreadsheet }) => {
      if (range) return setCells(draft, rangeOf(spreadsheet, range), fields, (y, x) => rows[y]?.values[x]);
      // With only a first cell and no range, each row sets as many cells as it has.
      const worksheet = worksheetWithId(spreadsheet, start.sheetId);
      for (const [offset, { values }] of rows.entries()) {
        const [top, left] = [start.rowIndex + offset, start.columnIndex];
        const area = { top, bottom: top + 1, left, right: left + values.length };
        if (area.right > worksheet.columnCount)
          throw new ApiError("Attempting to write beyond the last column.");
        await setCells(draft, { worksheet, area }, fields, (_, x) => values[x]);
        await pause();
      }
    },
  ),

  mergeCells: request({ range: gridRange, mergeType }, (given, { draft, spreadsheet }) =>
    merge(draft, rangeOf(spreadsheet, given.range), given.mergeType),
  ),

  unmergeCells: request({ range: gridRange }, ({ range }, { spreadsheet }) =>
    unmerge(rangeOf(spreadsheet, range)),
  ),
};

/** Sets the fields that `mask` names in each cell of a range. `dataAt` counts from the range's top left corner. */
async function setCells(
  draft: Draft,
  range: Range,
  mask: string,
  dataAt: (row: number, column: number) => CellData | undefined,
): Promise<void> {
  const paths = fieldPaths(mask).map((path) => path.replace(/^userEnteredValue\..*/, "userEnteredValue"));
  const unknown = paths.find((path) => !CELL_FIELDS.test(path));
  if (unknown) throw new Unsupported(`setting a cell's ${unknown}`);
  const [setsValue, setsNote] = [covers(paths, "userEnteredValue"), covers(paths, "note")];
  if (!setsValue && !setsNote) return;
  const area = withinGrid(range);
  await new Grid(draft, range.worksheet).write(area, (row, index) => {
    for (let column = area.left; column < area.right; column++) {
      const data = dataAt(index - area.top, column - area.left);
      const cell = setsValue ? valueOf(data) : (row[column] ?? "");
      put(row, column, withNote(cell, setsNote ? checkLength(data?.note ?? "") : noteOn(row[column])));
    }
  });
}

/** Only the top left cell of a merged range keeps its value. */
async function merge(draft: Draft, range: Range, type: z.infer<typeof mergeType>): Promise<void> {
  const { worksheet } = range;
  const area = withinGrid(range);
  unmerge(range);
  const height = type === "MERGE_ROWS" ? 1 : area.bottom - area.top;
  const width = type === "MERGE_COLUMNS" ? 1 : area.right - area.left;
  if (height * width <= 1) return;
  const grid = new Grid(draft, worksheet);
  for (let top = area.top; top < area.bottom; top += height) {
    for (let left = area.left; left < area.right; left += width) {
      const merged = { top, bottom: top + height, left, right: left + width };
      worksheet.merges = [...(worksheet.merges ?? []), merged];
      refusePast(worksheet.merges.length, SHEET_LIMITS.merges, "merged ranges in a worksheet");
      await grid.clear({ ...merged, top: top + 1 });
      await grid.clear({ ...merged, bottom: top + 1, left: left + 1 });
    }
  }
}

function unmerge({ worksheet, area }: Range): void {
  const touched = worksheet.merges?.filter((each) => overlap(each, area)) ?? [];
  if (touched.some((each) => !contains(area, each)))
    throw new ApiError("You must select all cells in a merged range to merge or unmerge them.");
  worksheet.merges = worksheet.merges?.filter((each) => !touched.includes(each));
}

function valueOf(data: CellData | undefined): Cell {
  const { stringValue = "", numberValue, boolValue, formulaValue } = data?.userEnteredValue ?? {};
  if (formulaValue !== undefined) throw formulaError(formulaValue);
  return numberValue ?? boolValue ?? checkLength(stringValue);
}

function overlap(one: Area, other: Area): boolean {
  return one.top < other.bottom && other.top < one.bottom && one.left < other.right && other.left < one.right;
}

function contains(outer: Area, inner: Area): boolean {
  return (
    outer.top <= inner.top &&
    inner.bottom <= outer.bottom &&
    outer.left <= inner.left &&
    inner.right <= outer.right
  );
}
