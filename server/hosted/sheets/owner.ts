// What an owner does with a program's sheets on a page: lists them, reads some rows, corrects one, and downloads them.
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { remove } from "./api/dimensions.ts";
import { spreadsheetAt, type Worksheet, worksheetWithId } from "./catalog.ts";
import { cellShowing, checkLength, noteOn, shown, withNote } from "./cells.ts";
import type { Draft } from "./draft.ts";
import { fileNameOf } from "./files/names.ts";
import { exportFiles } from "./files/transfer.ts";
import { Grid, put } from "./grid.ts";
import { EVERYTHING, withinGrid } from "./ranges.ts";
import type { Sheets } from "./sheets.ts";

export interface ListedSpreadsheet {
  id: string;
  title: string;
  modifiedAt: number;
  /** `rows` counts those that are stored. All below them are empty. */
  worksheets: { id: number; title: string; rows: number }[];
}

export function listSheets(sheets: Sheets): Promise<ListedSpreadsheet[]> {
  return sheets.read((draft) =>
    draft.catalog.spreadsheets.map(({ id, title, modifiedAt, worksheets }) => ({
      id,
      title,
      modifiedAt,
      worksheets: worksheets.map((each) => ({
        id: each.id,
        title: each.title,
        rows: new Grid(draft, each).height,
      })),
    })),
  );
}

/** The text that the cells show. Rows and columns are counted from 0, here and below. */
export function readRows(
  sheets: Sheets,
  spreadsheetId: string,
  worksheetId: number,
  top: number,
  count: number,
): Promise<string[][]> {
  return sheets.read((draft) => {
    const worksheet = worksheetWithId(spreadsheetAt(draft.catalog, spreadsheetId), worksheetId);
    return shownRows(draft, worksheet, top, count);
  });
}

/**
 * Writes those of `cells` that differ from `was`, which is the row as `readRows` gave it. Returns false, and changes
 * nothing, if the row no longer shows that: the program may have moved it.
 */
export function editRow(
  sheets: Sheets,
  spreadsheetId: string,
  worksheetId: number,
  { row, was, cells }: { row: number; was: string[]; cells: string[] },
): Promise<boolean> {
  return sheets.change(async (draft) => {
    const spreadsheet = spreadsheetAt(draft.catalog, spreadsheetId);
    const worksheet = worksheetWithId(spreadsheet, worksheetId);
    const [shownNow = []] = await shownRows(draft, worksheet, row, 1);
    if (!isDeepStrictEqual(shownNow, was)) return false;
    // A worksheet that has been appended to may have no row to spare.
    if (row === worksheet.rowCount) worksheet.rowCount++;
    for (const [column, text] of cells.entries()) {
      if (text === (was[column] ?? "")) continue;
      const area = { top: row, bottom: row + 1, left: column, right: column + 1 };
      const cell = cellShowing(checkLength(text));
      await new Grid(draft, worksheet).write(withinGrid({ worksheet, area }), (line) =>
        put(line, column, withNote(cell, noteOn(line[column]))),
      );
      spreadsheet.modifiedAt = draft.now;
    }
    return true;
  });
}

/** Returns false, and changes nothing, if the row no longer shows `was`, as `readRows` gave it. */
export function deleteRow(
  sheets: Sheets,
  spreadsheetId: string,
  worksheetId: number,
  { row, was }: { row: number; was: string[] },
): Promise<boolean> {
  return sheets.change(async (draft) => {
    const spreadsheet = spreadsheetAt(draft.catalog, spreadsheetId);
    const worksheet = worksheetWithId(spreadsheet, worksheetId);
    if (!isDeepStrictEqual(await shownRows(draft, worksheet, row, 1), [was])) return false;
    await remove(draft, worksheet, "ROWS", row, row + 1);
    spreadsheet.modifiedAt = draft.now;
    return true;
  });
}

export interface Download {
  name: string;
  content: Buffer;
}

/** Gives a workbook, or else a zip of CSV files if the spreadsheet cannot be one. */
export async function downloadSpreadsheet(sheets: Sheets, spreadsheetId: string): Promise<Download> {
  const { files } = await exportFiles(sheets, "xlsx", spreadsheetId);
  const [{ path, content } = { path: "", content: "" }] = files;
  if (path.endsWith(".xlsx")) return { name: path, content: Buffer.from(content) };
  const { zipSync } = await import("fflate");
  const parts = Object.fromEntries(files.map((file) => [file.path, Buffer.from(file.content)]));
  return { name: `${dirname(path)}.zip`, content: Buffer.from(zipSync(parts, { level: 0 })) };
}

/** The file has the name that Google would give it, so that it can be imported as it is. */
export async function downloadWorksheet(
  sheets: Sheets,
  spreadsheetId: string,
  worksheetId: number,
): Promise<Download> {
  const { title, rows } = await sheets.read(async (draft) => {
    const spreadsheet = spreadsheetAt(draft.catalog, spreadsheetId);
    const worksheet = worksheetWithId(spreadsheet, worksheetId);
    const rows = await new Grid(draft, worksheet).readAll(EVERYTHING);
    return { title: `${spreadsheet.title} - ${worksheet.title}`, rows };
  });
  const { writeCsv } = await import("./files/csv.ts");
  return { name: `${fileNameOf(title)}.csv`, content: Buffer.from(await writeCsv(rows)) };
}

async function shownRows(
  draft: Draft,
  worksheet: Worksheet,
  top: number,
  count: number,
): Promise<string[][]> {
  const rows = await new Grid(draft, worksheet).readAll({ ...EVERYTHING, top, bottom: top + count });
  return rows.map((row) => row.map(shown));
}
