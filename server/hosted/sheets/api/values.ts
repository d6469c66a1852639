// The calls under `/values`: getting, updating, appending and clearing, singly and in batches.
import { z } from "zod";
import { type Area, sum } from "../catalog.ts";
import { type Cell, checkLength, entered, put, writtenOver } from "../cells.ts";
import { ApiError, Unsupported } from "../errors.ts";
import { Grid, pause } from "../grid.ts";
import { columnName, parseRange, type Range, rangeName, withinGrid } from "../ranges.ts";
import { insert } from "./dimensions.ts";
import { findTable } from "./find-table.ts";
import { type Rendering, ValueRange } from "./reply.ts";
import { batchOf, dimension, parse, type SpreadsheetCall } from "./request.ts";

/** The cells that a call writes, by rows. Where there is none, the worksheet's cell stays as it is. */
type NewCells = (Cell | undefined)[][];

const valueRender = z.enum(["FORMATTED_VALUE", "UNFORMATTED_VALUE", "FORMULA"]).default("FORMATTED_VALUE");
const dateTimeRender = z.enum(["SERIAL_NUMBER", "FORMATTED_STRING"]).default("SERIAL_NUMBER");

const readOptions = z.object({
  majorDimension: dimension.default("ROWS"),
  valueRenderOption: valueRender,
  dateTimeRenderOption: dateTimeRender,
});

const writeOptions = z.object({
  valueInputOption: z.enum(["RAW", "USER_ENTERED"]),
  insertDataOption: z.enum(["OVERWRITE", "INSERT_ROWS"]).optional(),
  includeValuesInResponse: z.union([z.boolean(), z.stringbool()]).default(false),
  responseValueRenderOption: valueRender,
  responseDateTimeRenderOption: dateTimeRender,
});
type WriteOptions = z.infer<typeof writeOptions>;

const valuesShape = z.object({
  majorDimension: dimension.default("ROWS"),
  values: z.array(z.custom<unknown[]>(Array.isArray, "The values must be a list of lists")).default([]),
});
type Values = z.infer<typeof valuesShape>;

const batchUpdateShape = writeOptions.extend({
  data: batchOf(valuesShape.extend({ range: z.string() })).default([]),
});
const batchClearShape = z.object({ ranges: batchOf(z.string()).default([]) });

/** How many cells are read between two pauses. A date takes about 20 microseconds. */
const CELLS_AT_ONCE = 200;

export function getValues(call: SpreadsheetCall): Promise<ValueRange> {
  const options = parse(readOptions, Object.fromEntries(call.query));
  return read(call, parseRange(call.spreadsheet, call.part), options);
}

export async function batchGetValues(call: SpreadsheetCall): Promise<object> {
  const options = parse(readOptions, Object.fromEntries(call.query));
  const valueRanges: ValueRange[] = [];
  for (const range of parse(batchOf(z.string()), call.query.getAll("ranges"))) {
    valueRanges.push(await read(call, parseRange(call.spreadsheet, range), options));
    await pause();
  }
  return { spreadsheetId: call.spreadsheet.id, valueRanges };
}

export async function updateValues(call: SpreadsheetCall): Promise<object> {
  const options = parse(writeOptions, Object.fromEntries(call.query));
  return (await update(call, call.part, parse(valuesShape, call.body), options)).reply;
}

export async function batchUpdateValues(call: SpreadsheetCall): Promise<object> {
  const { data, ...options } = parse(batchUpdateShape, call.body);
  const updates: Update[] = [];
  for (const values of data) {
    updates.push(await update(call, values.range, values, options));
    await pause();
  }
  /** A row or a column that several ranges touch counts once. */
  const distinct = (lines: "rows" | "columns"): number | undefined =>
    new Set(updates.flatMap((each) => each[lines].map((line) => `${each.sheetId} ${line}`))).size ||
    undefined;
  return {
    spreadsheetId: call.spreadsheet.id,
    totalUpdatedRows: distinct("rows"),
    totalUpdatedColumns: distinct("columns"),
    totalUpdatedCells: sum(updates, ({ cells }) => cells) || undefined,
    totalUpdatedSheets: new Set(updates.map(({ sheetId }) => sheetId)).size || undefined,
    responses: updates.map(({ reply }) => reply),
  };
}

export async function appendValues(call: SpreadsheetCall): Promise<object> {
  const options = parse(writeOptions, Object.fromEntries(call.query));
  const values = parse(valuesShape, call.body);
  const { worksheet, area } = parseRange(call.spreadsheet, call.part);
  const cells = await newCells(call, values, options);
  const table = await findTable(new Grid(call.draft, worksheet), area);
  const target = areaOf(cells, table?.bottom ?? area.top, table?.left ?? area.left);
  if (options.insertDataOption === "INSERT_ROWS")
    await insert(call.draft, worksheet, "ROWS", target.top, cells.length);
  const { reply } = await write(call, { worksheet, area: target }, cells, options);
  return {
    spreadsheetId: call.spreadsheet.id,
    tableRange: table && rangeName(worksheet, table),
    updates: reply,
  };
}

export async function clearValues(call: SpreadsheetCall): Promise<object> {
  return { spreadsheetId: call.spreadsheet.id, clearedRange: await clear(call, call.part) };
}

export async function batchClearValues(call: SpreadsheetCall): Promise<object> {
  const clearedRanges: string[] = [];
  for (const range of [...parse(batchClearShape, call.body).ranges, ...call.query.getAll("ranges")]) {
    clearedRanges.push(await clear(call, range));
    await pause();
  }
  return { spreadsheetId: call.spreadsheet.id, clearedRanges };
}

async function read({ draft }: SpreadsheetCall, range: Range, rendering: Rendering): Promise<ValueRange> {
  const area = withinGrid(range);
  return new ValueRange(range.worksheet, area, await new Grid(draft, range.worksheet).read(area), rendering);
}

async function clear({ draft, spreadsheet }: SpreadsheetCall, text: string): Promise<string> {
  const range = parseRange(spreadsheet, text);
  const area = withinGrid(range);
  await new Grid(draft, range.worksheet).clear(area);
  return rangeName(range.worksheet, area);
}

/** A range of one cell says only where the values begin. A larger one must hold them all. */
async function update(
  call: SpreadsheetCall,
  text: string,
  values: Values,
  options: WriteOptions,
): Promise<Update> {
  const range = parseRange(call.spreadsheet, text);
  const { top, left } = withinGrid(range);
  const { bottom, right } = range.area;
  const cells = await newCells(call, values, options);
  const area = areaOf(cells, top, left);
  if ((bottom - top > 1 || right - left > 1) && (area.bottom > bottom || area.right > right)) {
    const place = area.right > right ? `column [${columnName(right)}]` : `row [${bottom + 1}]`;
    throw new ApiError(`Requested writing within range [${text}], but tried writing to ${place}`);
  }
  return write(call, { worksheet: range.worksheet, area }, cells, options);
}

interface Update {
  reply: object;
  sheetId: number;
  /** The rows and the columns in which a cell was written. */
  rows: number[];
  columns: number[];
  cells: number;
}

async function write(
  call: SpreadsheetCall,
  range: Range,
  cells: NewCells,
  options: WriteOptions,
): Promise<Update> {
  const { worksheet, area } = range;
  const [rows, columns] = [new Set<number>(), new Set<number>()];
  let written = 0;
  if (cells.some((row) => row.length > 0)) {
    await new Grid(call.draft, worksheet).write(area, (row, index) => {
      for (const [offset, cell] of (cells[index - area.top] ?? []).entries()) {
        if (cell === undefined) continue;
        const column = area.left + offset;
        put(row, column, writtenOver(row[column], cell));
        rows.add(index);
        columns.add(column);
        written++;
      }
    });
  }
  const rendering: Rendering = {
    majorDimension: "ROWS",
    valueRenderOption: options.responseValueRenderOption,
    dateTimeRenderOption: options.responseDateTimeRenderOption,
  };
  const reply = {
    spreadsheetId: call.spreadsheet.id,
    updatedRange: rangeName(worksheet, area),
    ...(written > 0 && { updatedRows: rows.size, updatedColumns: columns.size, updatedCells: written }),
    ...(written > 0 &&
      options.includeValuesInResponse && { updatedData: await read(call, range, rendering) }),
  };
  return { reply, sheetId: worksheet.id, rows: [...rows], columns: [...columns], cells: written };
}

/** The area that the cells cover. It is at least one cell, as in Google's reply to a call that writes nothing. */
function areaOf(cells: NewCells, top: number, left: number): Area {
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), 1);
  return { top, bottom: top + Math.max(cells.length, 1), left, right: left + width };
}

async function newCells(
  { spreadsheet: { locale } }: SpreadsheetCall,
  { values, majorDimension }: Values,
  { valueInputOption }: WriteOptions,
): Promise<NewCells> {
  function cellOf(value: unknown, place: string): Cell {
    if (typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value))) return value;
    if (typeof value !== "string")
      throw new ApiError(`Invalid values${place}: a cell takes text, a number or a truth value.`);
    if (valueInputOption === "RAW") return checkLength(value);
    if (locale !== "en_US" && /\d[.,/]\d/.test(value))
      throw new Unsupported(
        `typed fractions and dates in the locale ${locale}`,
        "Write a number, or use RAW.",
      );
    return entered(checkLength(value));
  }

  const cells: NewCells = [];
  let done = 0;
  for (const [major, line] of values.entries()) {
    if (majorDimension === "ROWS") cells.push([]);
    for (const [minor, value] of line.entries()) {
      const [row, column] = majorDimension === "ROWS" ? [major, minor] : [minor, major];
      (cells[row] ??= [])[column] = value === null ? undefined : cellOf(value, `[${major}][${minor}]`);
      if (++done % CELLS_AT_ONCE === 0) await pause();
    }
  }
  return cells;
}
