// Makes a spreadsheet or a worksheet blank when a program first asks for it. Its author made it by hand at Google.
import type { Log } from "../../runtime/log.ts";
import {
  addSpreadsheet,
  addWorksheet,
  type Catalog,
  dropFirstBlank,
  FIRST_TITLE,
  findSpreadsheet,
  findWorksheet,
} from "./catalog.ts";
import { Missing, type Wanted } from "./errors.ts";
import type { Sheets } from "./sheets.ts";
import type { SheetUse } from "./source.ts";

const HINTED_TITLES = 3;

/** Makes a call, and makes it again each time that something which it found missing could be made blank. */
export async function withBlanks<Reply>(
  sheets: Sheets,
  use: () => SheetUse,
  log: Log,
  call: () => Promise<Reply>,
): Promise<Reply> {
  const made = new Set<string>();
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Missing)) throw error;
      const { wanted } = error;
      const isWorksheet = wanted.kind === "worksheet";
      const name = `The ${isWorksheet ? "worksheet" : "spreadsheet"} "${wanted.name}"`;
      if (made.has(name)) throw error;
      made.add(name);
      const isThere = isWorksheet
        ? await makeWorksheet(sheets, wanted.key, wanted.name, use())
        : await makeSpreadsheet(sheets, wanted, use());
      if (!isThere) throw error;
      const hint = isWorksheet ? "" : await sheets.read(({ catalog }) => hintAtTitles(catalog));
      log.warn(
        { program: sheets.program },
        `${name} was made blank, since sheets/ has no file for it.${hint}`,
      );
    }
  }
}

/** This and `makeSpreadsheet` return whether it is there now. Another visitor may have asked for it first. */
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

async function makeSpreadsheet(sheets: Sheets, { kind, name }: Wanted, use: SheetUse): Promise<boolean> {
  // A key may stand inside the address that is given to `open_by_url`.
  const isInCode = use.literals.has(name) || (kind === "key" && use.code.includes(`/d/${name}`));
  if (use.createsSpreadsheets || (use.expectsMissingSpreadsheets && !isInCode)) return false;
  return sheets.change(({ catalog, now }) => {
    if (catalog.removed.includes(name)) return false;
    if (findSpreadsheet(catalog, name)) return true;
    const spreadsheet = addSpreadsheet(catalog, name, now);
    addWorksheet(spreadsheet, { title: FIRST_TITLE }).placeholder = true;
    if (kind === "key") spreadsheet.id = name;
    return true;
  });
}

/** A file that was saved as `quiz (1).xlsx` has become a spreadsheet of that name, which the program never opens. */
function hintAtTitles({ spreadsheets }: Catalog): string {
  const titles = spreadsheets
    .filter(({ worksheets }) => worksheets.some(({ placeholder }) => !placeholder))
    .slice(0, HINTED_TITLES)
    .map(({ title }) => JSON.stringify(title));
  return titles.length > 0 ? ` Check its name, if you meant ${titles.join(" or ")}.` : "";
}
