// Makes a spreadsheet or a worksheet blank when a program first asks for it. Its author made it by hand at Google.
import {
  addSpreadsheet,
  addWorksheet,
  dropFirstBlank,
  FIRST_TITLE,
  findSpreadsheet,
  findWorksheet,
} from "./catalog.ts";
import type { Wanted } from "./errors.ts";
import type { Sheets } from "./sheets.ts";
import type { SheetUse } from "./source.ts";

/** Returns whether it is there now. Another visitor may have asked for it first. */
export function makeBlank(sheets: Sheets, wanted: Wanted, use: SheetUse): Promise<boolean> {
  return "key" in wanted && wanted.worksheet !== undefined
    ? makeWorksheet(sheets, wanted.key, wanted.worksheet, use)
    : makeSpreadsheet(sheets, wanted, use);
}

async function makeWorksheet(sheets: Sheets, key: string, title: string, use: SheetUse): Promise<boolean> {
  // A title that is not in the code may be one that a player typed.
  const isInCode = use.literals.has(title);
  if (use.createsWorksheets || (use.expectsMissingWorksheets && !isInCode)) return false;
  return sheets.change(({ catalog }) => {
    const spreadsheet = findSpreadsheet(catalog, key);
    if (!spreadsheet || spreadsheet.removed.includes(title)) return false;
    if (findWorksheet(spreadsheet, title)) return true;
    if (spreadsheet.fromWorkbook && !isInCode) return false;
    addWorksheet(spreadsheet, { title }).placeholder = true;
    // A program that lists its worksheets does not expect the one that came with the blank spreadsheet.
    if (!use.takesWorksheetsByPlace && !use.literals.has(FIRST_TITLE)) dropFirstBlank(spreadsheet);
    return true;
  });
}

async function makeSpreadsheet(sheets: Sheets, wanted: Wanted, use: SheetUse): Promise<boolean> {
  const name = "key" in wanted ? wanted.key : wanted.title;
  if (use.createsSpreadsheets || (use.expectsMissingSpreadsheets && !isNamed(name, wanted, use)))
    return false;
  return sheets.change(({ catalog, now }) => {
    if (catalog.removed.includes(name)) return false;
    if (findSpreadsheet(catalog, name)) return true;
    const spreadsheet = addSpreadsheet(catalog, name, now);
    addWorksheet(spreadsheet, { title: FIRST_TITLE }).placeholder = true;
    if ("key" in wanted) spreadsheet.id = name;
    return true;
  });
}

/** A key may stand inside the address that is given to `open_by_url`. */
function isNamed(name: string, wanted: Wanted, { literals, code }: SheetUse): boolean {
  return literals.has(name) || ("key" in wanted && code.includes(`/d/${name}`));
}
