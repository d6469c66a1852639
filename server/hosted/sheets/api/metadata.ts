// What the API says about a spreadsheet and its worksheets.
import type { Spreadsheet, Worksheet } from "../catalog.ts";
import { type Cell, noteOn, shown, valueIn } from "../cells.ts";
import { count, Unsupported } from "../errors.ts";
import { Grid } from "../grid.ts";
import { SHEET_LIMITS } from "../limits.ts";
import { EVERYTHING, parseRange, type Range, withinGrid } from "../ranges.ts";
import { covers, fieldPaths, type SpreadsheetCall } from "./request.ts";

export async function getSpreadsheet({ draft, spreadsheet, query }: SpreadsheetCall): Promise<object> {
  const { id, title, locale, timeZone, worksheets } = spreadsheet;
  const mask = query.get("fields");
  const paths = fieldPaths(mask ?? "*");
  // A mask decides by itself whether the cells are wanted.
  const withCells = mask
    ? covers(paths, "sheets.data") || paths.some((path) => path.startsWith("sheets.data."))
    : query.get("includeGridData")?.toLowerCase() === "true";
  const named = query.getAll("ranges").map((range) => parseRange(spreadsheet, range));
  const ranges = named.length > 0 ? named : worksheets.map((worksheet) => ({ worksheet, area: EVERYTHING }));
  let described = 0;

  async function gridData(range: Range): Promise<object> {
    const area = withinGrid(range);
    const rowData: object[] = [];
    for await (const rows of await new Grid(draft, range.worksheet).read(area)) {
      for (const row of rows) {
        described += row.length || 1;
        if (described > SHEET_LIMITS.describedCells) {
          const most = count(SHEET_LIMITS.describedCells);
          throw new Unsupported(
            `the notes or details of more than ${most} cells at once`,
            "Ask for a smaller range.",
          );
        }
        rowData.push({ values: row.map(cellData) });
      }
    }
    return { startRow: area.top || undefined, startColumn: area.left || undefined, rowData };
  }

  const sheets: object[] = [];
  for (const worksheet of worksheets) {
    const own = ranges.filter((range) => range.worksheet === worksheet);
    if (own.length === 0) continue;
    const data: object[] = [];
    if (withCells) for (const range of own) data.push(await gridData(range));
    sheets.push({ properties: propertiesOf(spreadsheet, worksheet), merges: mergesOf(worksheet), data });
  }
  const whole = {
    spreadsheetId: id,
    properties: { title, locale, autoRecalc: "ON_CHANGE", timeZone },
    sheets,
    spreadsheetUrl: `https://docs.google.com/spreadsheets/d/${id}/edit`,
  };
  return pick(whole, paths) as object;
}

export function propertiesOf({ worksheets }: Spreadsheet, worksheet: Worksheet): object {
  const { id, title, rowCount, columnCount, frozenRowCount, frozenColumnCount, hideGridlines } = worksheet;
  const { hidden, tabColor } = worksheet;
  return {
    sheetId: id,
    title,
    index: worksheets.indexOf(worksheet),
    sheetType: "GRID",
    gridProperties: { rowCount, columnCount, frozenRowCount, frozenColumnCount, hideGridlines },
    hidden,
    tabColor,
    tabColorStyle: tabColor && { rgbColor: tabColor },
  };
}

function mergesOf({ id, merges }: Worksheet): object[] | undefined {
  return merges?.map(({ top, bottom, left, right }) => ({
    sheetId: id || undefined,
    startRowIndex: top,
    endRowIndex: bottom,
    startColumnIndex: left,
    endColumnIndex: right,
  }));
}

function cellData(cell: Cell): object {
  const value = valueIn(cell);
  if (value === "") return { note: noteOn(cell) };
  const typed = { [typeof value === "boolean" ? "boolValue" : `${typeof value}Value`]: value };
  return { userEnteredValue: typed, effectiveValue: typed, formattedValue: shown(cell), note: noteOn(cell) };
}

/** The fields at `paths`. As at Google, no list is empty, and those of rows and cells do not end in empty items. */
function pick(value: unknown, paths: string[], name = ""): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => pick(item, paths));
    if (name === "rowData" || name === "values") while (JSON.stringify(items.at(-1)) === "{}") items.pop();
    return items.length > 0 ? items : undefined;
  }
  if (typeof value !== "object" || value === null) return value;
  const picked: Record<string, unknown> = {};
  for (const [field, inner] of Object.entries(value)) {
    const below = covers(paths, field)
      ? ["*"]
      : paths.filter((path) => path.startsWith(`${field}.`)).map((path) => path.slice(field.length + 1));
    if (below.length > 0) picked[field] = pick(inner, below, field);
  }
  return picked;
}
