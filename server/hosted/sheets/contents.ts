// Whole worksheets, as an owner reads and replaces them and as files hold them.
import {
  addSpreadsheet,
  addWorksheet,
  dropFirstBlank,
  findSpreadsheet,
  findWorksheet,
  type Spreadsheet,
  spreadsheetAt,
  USUAL_GRID,
  type Worksheet,
} from "./catalog.ts";
import type { Row } from "./cells.ts";
import type { Draft } from "./draft.ts";
import { Grid } from "./grid.ts";
import { SHEET_LIMITS } from "./limits.ts";
import { EVERYTHING } from "./ranges.ts";
import type { Sheets } from "./sheets.ts";

/** gspread's `sort` leaves frozen rows where they are, so they belong to a worksheet's contents. */
export interface WorksheetContents
  extends Pick<Worksheet, "title" | "frozenRowCount" | "frozenColumnCount" | "hidden"> {
  rows: Row[];
}

export interface SpreadsheetContents {
  title: string;
  worksheets: WorksheetContents[];
}

/** All of a program's spreadsheets, or the one with this key, as they were at one moment. */
export function readContents(sheets: Sheets, key?: string): Promise<SpreadsheetContents[]> {
  return sheets.read(async (draft) => {
    const all: SpreadsheetContents[] = [];
    const { catalog } = draft;
    for (const spreadsheet of key === undefined ? catalog.spreadsheets : [spreadsheetAt(catalog, key)]) {
      const worksheets: WorksheetContents[] = [];
      for (const worksheet of spreadsheet.worksheets) {
        const rows = await new Grid(draft, worksheet).readAll(EVERYTHING);
        while (rows.at(-1)?.length === 0) rows.pop();
        const { title, frozenRowCount, frozenColumnCount, hidden } = worksheet;
        worksheets.push({ title, frozenRowCount, frozenColumnCount, hidden, rows });
      }
      all.push({ title: spreadsheet.title, worksheets });
    }
    return all;
  });
}

/** Replaces the worksheets that have these titles, and adds the rest. Other worksheets stay as they are. */
export async function putContents(
  draft: Draft,
  { title, worksheets }: SpreadsheetContents,
): Promise<Spreadsheet> {
  const spreadsheet =
    findSpreadsheet(draft.catalog, title) ?? addSpreadsheet(draft.catalog, title, draft.now);
  spreadsheet.modifiedAt = draft.now;
  // The blank that came with a spreadsheet would stay `sheet1`, in the place of the file's first worksheet.
  dropFirstBlank(spreadsheet);
  for (const contents of worksheets) await putWorksheet(draft, spreadsheet, contents);
  const [first] = spreadsheet.worksheets;
  if (first && spreadsheet.worksheets.every(({ hidden }) => hidden)) first.hidden = undefined;
  return spreadsheet;
}

async function putWorksheet(
  draft: Draft,
  spreadsheet: Spreadsheet,
  contents: WorksheetContents,
): Promise<void> {
  const { rows, ...properties } = contents;
  const worksheet = findWorksheet(spreadsheet, contents.title) ?? addWorksheet(spreadsheet, contents);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  // A file does not say how large its grid was. There is room below the rows, so that `update_cell` can add one.
  const room = (Math.floor(rows.length / USUAL_GRID.rowCount) + 1) * USUAL_GRID.rowCount;
  const rowCount = Math.max(rows.length, Math.min(room, SHEET_LIMITS.rows));
  // The usual empty columns are left out where they would take a long worksheet near the limit on cells.
  const spacious = rowCount * USUAL_GRID.columnCount < SHEET_LIMITS.gridCells / 3;
  const columnCount = Math.max(width, spacious ? USUAL_GRID.columnCount : 1);
  // The program asked for a blank one by its title, which must not change its case.
  if (worksheet.placeholder) properties.title = worksheet.title;
  Object.assign(worksheet, properties, { rowCount, columnCount, merges: undefined, blocks: [] });
  await new Grid(draft, worksheet).splice(0, 0, rows);
}
