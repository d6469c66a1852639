// What an owner does with a program's sheets on a page: lists them, reads some rows, corrects one, and downloads them.
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Connection } from "../../store/connection.ts";
import { remove } from "./api/dimensions.ts";
import { type Spreadsheet, spreadsheetAt, type Worksheet, worksheetWithId } from "./catalog.ts";
import { cellShowing, checkLength, noteOn, put, shown, withNote } from "./cells.ts";
import type { Draft } from "./draft.ts";
import { fileNameOf } from "./files/names.ts";
import { exportFiles } from "./files/transfer.ts";
import { Grid } from "./grid.ts";
import { EVERYTHING, withinGrid } from "./ranges.ts";
import { Sheets } from "./sheets.ts";

export interface ListedSpreadsheet {
  id: string;
  title: string;
  modifiedAt: number;
  /** `rows` counts those that are stored. All below them are empty. */
  worksheets: { id: number; title: string; rows: number }[];
}

export interface WorksheetIds {
  spreadsheet: string;
  worksheet: number;
}

export interface Download {
  name: string;
  content: string | Uint8Array;
}

/** Rows and columns are counted from 0. */
export class OwnerSheets {
  private readonly sheets: Sheets;

  constructor(connection: Connection, program: string) {
    this.sheets = new Sheets(connection, program);
  }

  list(): Promise<ListedSpreadsheet[]> {
    return this.sheets.read((draft) =>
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

  /** Gives the text that the cells show. */
  rows(ids: WorksheetIds, top: number, count: number): Promise<string[][]> {
    return this.sheets.read((draft) => shownRows(find(draft, ids).grid, top, count));
  }

  /**
   * Writes those of `cells` that differ from `was`, which is the row as `rows` gave it. Returns false, and changes
   * nothing, if the row no longer shows that, since the program may have moved it.
   */
  editRow(ids: WorksheetIds, row: number, was: string[], cells: string[]): Promise<boolean> {
    return this.sheets.change(async (draft) => {
      const { spreadsheet, worksheet, grid } = find(draft, ids);
      const [shownNow = []] = await shownRows(grid, row, 1);
      if (!isDeepStrictEqual(shownNow, was)) return false;
      // A worksheet that has been appended to may have no row to spare.
      if (row === worksheet.rowCount) worksheet.rowCount++;
      for (const [column, text] of cells.entries()) {
        if (text === (was[column] ?? "")) continue;
        const area = withinGrid({
          worksheet,
          area: { top: row, bottom: row + 1, left: column, right: column + 1 },
        });
        const cell = cellShowing(checkLength(text));
        await grid.write(area, (line) => put(line, column, withNote(cell, noteOn(line[column]))));
        spreadsheet.modifiedAt = draft.now;
      }
      return true;
    });
  }

  /** Returns false, and changes nothing, if the row no longer shows `was`. */
  deleteRow(ids: WorksheetIds, row: number, was: string[]): Promise<boolean> {
    return this.sheets.change(async (draft) => {
      const { spreadsheet, worksheet, grid } = find(draft, ids);
      if (!isDeepStrictEqual(await shownRows(grid, row, 1), [was])) return false;
      await remove(draft, worksheet, "ROWS", row, row + 1);
      spreadsheet.modifiedAt = draft.now;
      return true;
    });
  }

  /** Gives a workbook, or else a zip of CSV files if the spreadsheet cannot be one. */
  async downloadSpreadsheet(id: string): Promise<Download> {
    const { files } = await exportFiles(this.sheets, "xlsx", id);
    const [{ path, content } = { path: "", content: "" }] = files;
    if (path.endsWith(".xlsx")) return { name: path, content };
    const { zipSync } = await import("fflate");
    const parts = Object.fromEntries(files.map((file) => [file.path, Buffer.from(file.content)]));
    return { name: `${dirname(path)}.zip`, content: zipSync(parts, { level: 0 }) };
  }

  /** The file has the name that Google would give it, so that it can be imported as it is. */
  async downloadWorksheet(ids: WorksheetIds): Promise<Download> {
    const { title, rows } = await this.sheets.read(async (draft) => {
      const { spreadsheet, worksheet, grid } = find(draft, ids);
      return { title: `${spreadsheet.title} - ${worksheet.title}`, rows: await grid.readAll(EVERYTHING) };
    });
    const { writeCsv } = await import("./files/csv.ts");
    return { name: `${fileNameOf(title)}.csv`, content: await writeCsv(rows) };
  }
}

function find(
  draft: Draft,
  ids: WorksheetIds,
): { spreadsheet: Spreadsheet; worksheet: Worksheet; grid: Grid } {
  const spreadsheet = spreadsheetAt(draft.catalog, ids.spreadsheet);
  const worksheet = worksheetWithId(spreadsheet, ids.worksheet);
  return { spreadsheet, worksheet, grid: new Grid(draft, worksheet) };
}

async function shownRows(grid: Grid, top: number, count: number): Promise<string[][]> {
  const rows = await grid.readAll({ ...EVERYTHING, top, bottom: top + count });
  return rows.map((row) => row.map(shown));
}
