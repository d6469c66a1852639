// What the owner of a gspread program is told about the ways to run it, by `add`, by `init` and as a server starts.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ProgramSpec } from "../spec.ts";
import { FIRST_TITLE } from "./catalog.ts";
import { fileNameOf, STARTING_FOLDER } from "./files/names.ts";
import { hasCredentials, readSheetUse, type SheetUse } from "./source.ts";

/** A worksheet that the code names, with the variable that it is put in, or the call that is made on it at once. */
const NAMED_WORKSHEET =
  /(?:\b(\w+)[ \t]*=[ \t]*)?\b(?:(?:[\w.]*\.|open_)worksheet\(\s*(?:title\s*=\s*)?(["'])(.+?)\2\s*\)|[\w.]*\.sheet1\b)(\.\w+\(.*)?/g;
const READS = /^\.(?:get|batch_get|row_values|col_values|a?cell|find|range)/;
const ADDS_ROWS = /^\.(?:append|insert)_row/;
/** These take the first row for a header. */
const NEEDS_HEADER = /^\.(?:get_all_records|row_values\(1\)|\w+\([^)]*\)\[1:)/;

/** The warning for a program that will fail for want of credentials, if this is one. */
export function missingCredentialsWarning(spec: ProgramSpec, env: NodeJS.ProcessEnv): string | undefined {
  if (spec.sheets) return undefined;
  const own = spec.env.find((name) => name.startsWith("CREDS"));
  const setting = own ?? (spec.inheritsEnv ? "CREDS" : undefined);
  const use = readSheetUse(spec.folder);
  if (!use.importsGspread || (setting && env[setting]) || hasCredentials(spec.folder, use, env))
    return undefined;
  const variable = setting ?? "CREDS, and pass that on with the option env";
  return (
    "The program imports gspread and has no credentials, so it cannot reach Google. To keep its sheets here, with " +
    "no Google account, add --sheets, or sheets = true in termcade.toml. To use Google, put the contents of its " +
    `creds.json in the variable ${variable}.`
  );
}

/** Whether `add` turns `sheets` on for a project, and what it says. `shownFolder` is its folder, seen from the site's. */
export function sheetsForAdd(folder: string, shownFolder: string): { sheets: boolean; notes: string[] } {
  const use = readSheetUse(folder);
  if (!use.importsGspread) return { sheets: false, notes: [] };
  if (hasCredentials(folder, use, {})) {
    const note =
      "It has a key for Google, so it goes on using Google Sheets. To keep its sheets here, add sheets = true.";
    return { sheets: false, notes: [note] };
  }
  const note = "It imports gspread and has no key for Google, so its sheets are kept here (sheets = true).";
  return { sheets: true, notes: [note, startingRowsAdvice(folder, use, `${shownFolder}/`)] };
}

/** `init` never turns it on: a deployed project has its key in the host's settings, where `init` cannot see it. */
export function sheetsForInit(folder: string): string[] {
  const use = readSheetUse(folder);
  if (!use.importsGspread) return [];
  return [
    "The program uses Google Sheets, and goes on doing so with its creds.json or CREDS. To do without Google, add " +
      "--sheets after host in the Procfile. Its sheets are then kept in Termcade's database, " +
      "which on Heroku must be PostgreSQL.",
    startingRowsAdvice(folder, use, ""),
  ];
}

/** Says where the starting rows go, and which worksheets seem to need some. `shownFolder` ends in a slash, or is "". */
function startingRowsAdvice(folder: string, use: SheetUse, shownFolder: string): string {
  const title = /\.open(?:_by_key)?\(\s*(?:title\s*=\s*)?(["'])((?:(?!\1)[^.\n])+)\1/.exec(use.code)?.[2];
  const base = `${STARTING_FOLDER}/${fileNameOf(title ?? "NAME")}`;
  const has = (path: string): boolean => existsSync(join(folder, path));
  if (has(`${base}.xlsx`)) return `It starts with the rows in ${shownFolder}${base}.xlsx.`;
  const calls = [...callsOnWorksheets(use.code)].filter(
    ([name]) => !has(`${base}/${fileNameOf(name)}.csv`) && !has(`${base} - ${fileNameOf(name)}.csv`),
  );
  const needy = calls.filter(([name, made]) => needsRows(name, made, use)).map(([name]) => name);
  const unclear = calls
    .filter(([name, made]) => made.length === 0 && !needy.includes(name))
    .map(([name]) => name);
  if (has(base) && needy.length + unclear.length === 0)
    return `It starts with the rows in ${shownFolder}${base}/.`;
  return [
    needy.length > 0 && `These worksheets look as if they need starting rows: ${needy.join(", ")}.`,
    unclear.length > 0 && `These may need some: ${unclear.join(", ")}.`,
    `For starting rows, download the spreadsheet from Google as ${shownFolder}${base}.xlsx, or write ${shownFolder}${base}/WORKSHEET.csv.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** It does if the code relies on its header, reads it and never adds a row, or would not find it made blank. */
function needsRows(title: string, calls: string[], use: SheetUse): boolean {
  const some = (kind: RegExp): boolean => calls.some((call) => kind.test(call));
  const isMissing = use.createsWorksheets && !use.expectsMissingWorksheets && title !== FIRST_TITLE;
  return isMissing || some(NEEDS_HEADER) || (some(READS) && !some(ADDS_ROWS));
}

/** The worksheets that the code names and does not create, each with the calls that can be seen to be made on it. */
function callsOnWorksheets(code: string): Map<string, string[]> {
  const calls = new Map<string, string[]>();
  const matches = [...code.matchAll(NAMED_WORKSHEET)];
  for (const match of matches) {
    const [, variable, , title = FIRST_TITLE, chained] = match;
    const made = calls.get(title) ?? [];
    calls.set(title, made);
    if (chained) made.push(chained);
    if (chained || !variable) continue;
    // A name that is used for several worksheets means this one only until it is assigned again.
    const [first, ...later] = code
      .slice(match.index)
      .split(new RegExp(`(?<=\\n[ \\t]*)${variable}[ \\t]*=(?!=)`), 2);
    const isOnly = later.length === 0 && matches.every((other) => other === match || other[1] !== variable);
    const uses = (isOnly ? code : (first ?? "")).matchAll(new RegExp(`\\b${variable}(\\.\\w+\\(.*)`, "g"));
    made.push(...Array.from(uses, ([, call = ""]) => call));
  }
  for (const [, title = ""] of code.matchAll(/add_worksheet\(\s*(?:title\s*=\s*)?["'](.+?)["']/g))
    calls.delete(title);
  return calls;
}
