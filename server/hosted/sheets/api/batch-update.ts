// `:batchUpdate`: a list of requests, which are applied in order, all or none.
import { type ZodType, z } from "zod";
import { checkLimits, checkTitle, noteRemoval, worksheetWithId } from "../catalog.ts";
import { ApiError, Unsupported } from "../errors.ts";
import { Grid, pause } from "../grid.ts";
import { withinGrid } from "../ranges.ts";
import { cellData, merge, mergeType, setCells, unmerge } from "./cell-requests.ts";
import { DIMENSIONS, insert, remove, sort } from "./dimensions.ts";
import { getSpreadsheet } from "./metadata.ts";
import {
  batchOf,
  dimension,
  fieldPaths,
  gridRange,
  parse,
  rangeOf,
  type SpreadsheetCall,
  whole,
} from "./request.ts";
import { addSheet, copySheet, deleteSheet, sheetProperties, updateSheet } from "./worksheets.ts";

/** It gives its part of the reply, if it has one. */
type Handler = (given: unknown, call: SpreadsheetCall) => unknown;

const sheetId = whole.default(0);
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
const batchShape = z.object({
  requests: z.preprocess((given) => [given ?? []].flat(), batchOf(z.record(z.string(), z.unknown()))),
  includeSpreadsheetInResponse: z.boolean().default(false),
});

/** These change how a worksheet looks, or what a person may type into it, and no value. They are ignored. */
const FORMATTING = [
  "addBanding",
  "addConditionalFormatRule",
  "autoResizeDimensions",
  "clearBasicFilter",
  "deleteBanding",
  "deleteConditionalFormatRule",
  "setDataValidation",
  "updateBanding",
  "updateBorders",
  "updateConditionalFormatRule",
  "updateDimensionProperties",
];

const REQUESTS: Record<string, Handler> = {
  ...Object.fromEntries(FORMATTING.map((name) => [name, () => {}])),

  setBasicFilter: request(
    { filter: z.object({ sortSpecs: z.array(z.unknown()).default([]) }) },
    ({ filter }) => {
      if (filter.sortSpecs.length > 0) throw new Unsupported("a filter that sorts", "Use sort.");
    },
  ),

  updateSpreadsheetProperties: request(
    {
      properties: z.object({ title: z.string(), locale: z.string(), timeZone: z.string() }).partial(),
      fields: z.string(),
    },
    ({ properties, fields }, { draft, spreadsheet }) => {
      for (const field of fieldPaths(fields)) {
        if (field !== "title" && field !== "locale" && field !== "timeZone")
          throw new Unsupported(`changing a spreadsheet's ${field}`);
        if (field === "title") noteRemoval(draft.catalog, spreadsheet.title);
        spreadsheet[field] = checkTitle(properties[field] ?? "");
      }
    },
  ),

  addSheet: request({ properties: sheetProperties.default({}) }, ({ properties }, call) =>
    addSheet(properties, call),
  ),

  updateSheetProperties: request({ properties: sheetProperties, fields: z.string() }, (given, call) =>
    updateSheet(given.properties, given.fields, call),
  ),

  deleteSheet: request({ sheetId }, (given, { spreadsheet }) => deleteSheet(given.sheetId, spreadsheet)),

  duplicateSheet: request(
    {
      sourceSheetId: sheetId,
      insertSheetIndex: whole.default(0),
      newSheetId: whole.optional(),
      newSheetName: z.string().optional(),
    },
    (given, { spreadsheet }) => {
      const place = { title: given.newSheetName, id: given.newSheetId, index: given.insertSheetIndex };
      const properties = copySheet(worksheetWithId(spreadsheet, given.sourceSheetId), spreadsheet, place);
      return { duplicateSheet: { properties } };
    },
  ),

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

  sortRange: request(
    { range: gridRange, sortSpecs: z.array(sortSpec).max(100) },
    (given, { draft, spreadsheet }) => {
      const range = rangeOf(spreadsheet, given.range);
      const area = withinGrid(range);
      const keys = given.sortSpecs.map(({ dimensionIndex: column, sortOrder }) => {
        if (column < area.left || column >= area.right)
          throw new ApiError(`The column to sort by, index ${column}, is outside the range.`);
        return { column, direction: sortOrder === "ASCENDING" ? (1 as const) : (-1 as const) };
      });
      return sort(new Grid(draft, range.worksheet), area, keys);
    },
  ),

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
      // From a start, each row sets only as many cells as it has.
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

export async function batchUpdate(call: SpreadsheetCall): Promise<object> {
  const { requests, includeSpreadsheetInResponse } = parse(batchShape, call.body);
  if (requests.length === 0) throw new ApiError("Must specify at least one request.");
  const replies: unknown[] = [];
  for (const [index, each] of requests.entries()) {
    const [name, second] = Object.keys(each);
    if (name === undefined || second)
      throw new ApiError(`Invalid requests[${index}]: it must be of one kind.`);
    try {
      const handler = Object.hasOwn(REQUESTS, name) ? REQUESTS[name] : undefined;
      if (!handler) throw new Unsupported(`the request ${name}`);
      replies.push((await handler(each[name], call)) ?? {});
      // The next request must not work on a grid that is far too large.
      checkLimits(call.draft.catalog);
    } catch (error) {
      if (error instanceof ApiError) error.message = `Invalid requests[${index}].${name}: ${error.message}`;
      throw error;
    }
    await pause();
  }
  const updatedSpreadsheet = includeSpreadsheetInResponse ? await getSpreadsheet(call) : undefined;
  return { spreadsheetId: call.spreadsheet.id, replies, updatedSpreadsheet };
}

function request<Shape extends Record<string, ZodType>>(
  shape: Shape,
  handle: (given: z.infer<z.ZodObject<Shape>>, call: SpreadsheetCall) => unknown,
): Handler {
  const object = z.object(shape);
  return (given, call) => handle(parse(object, given), call);
}
