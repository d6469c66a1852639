// Finds, reads and parses the files that hold sheets. They are laid out as NAME.xlsx, as NAME/WORKSHEET.csv, or as
// "NAME - WORKSHEET.csv", which is what Google calls a download.
import { lstat, readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, extname, join, resolve } from "node:path";
import { messageOf, OperatorError } from "../../../config/operator-error.ts";
import { MB } from "../../limits.ts";
import { sum } from "../catalog.ts";
import { checkLength, type Row, shown } from "../cells.ts";
import type { SpreadsheetContents, WorksheetContents } from "../contents.ts";
import { ApiError, count } from "../errors.ts";
import { SHEET_LIMITS } from "../limits.ts";
import { STARTING_FOLDER, titleOf } from "./names.ts";
import { readWorkbook, type Workbook } from "./workbook.ts";

/** A file that holds sheets. */
interface Place {
  path: string;
  /** Its path as the owner would write it. */
  name: string;
  size: number;
  changedAt: number;
  spreadsheet: string;
  /** A workbook names its own worksheets. */
  worksheet: string | undefined;
}

export interface SheetFile extends Place {
  bytes: Buffer;
}

export interface ParsedFile extends SpreadsheetContents {
  name: string;
  fromWorkbook: boolean;
  /** What the owner should know about how it was read. */
  remarks: string[];
}

/** Hidden files, and the lock that Excel keeps beside a workbook that is open. */
const LITTER = /^(?:\.|~\$|__)/;
const OTHER_SPREADSHEETS = /\.(?:xls[bm]?|ods|numbers|gsheet|tsv|zip)$/i;
const GOOGLE_DOWNLOAD = /^(.+?) - (.+)$/;
const BY_NAME = new Intl.Collator("en", { numeric: true });

/** The starting files of the project in `folder`. */
export async function startingPlaces(folder: string): Promise<Place[]> {
  const path = join(folder, STARTING_FOLDER);
  const stats = await lstat(path).catch(() => undefined);
  if (stats?.isSymbolicLink()) throw isLink(STARTING_FOLDER);
  return stats?.isDirectory() ? placesIn(path, STARTING_FOLDER, undefined) : [];
}

/** `path` is a workbook, a CSV file, one spreadsheet's folder of those, or a folder that is laid out like sheets/. */
export async function placesAt(path: string): Promise<Place[]> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new OperatorError(`There is no file or folder ${path}.`);
  const folder = stats.isDirectory() ? resolve(path) : dirname(resolve(path));
  const names = stats.isDirectory() ? await readdir(path).catch(unreadable(path)) : [basename(path)];
  const hasPlainCsv = names.some((name) => /\.csv$/i.test(name) && !GOOGLE_DOWNLOAD.test(name));
  const spreadsheet =
    hasPlainCsv && basename(folder) !== STARTING_FOLDER ? titleOf(basename(folder)) : undefined;
  const places = await (stats.isDirectory() ? placesIn : placeOf)(resolve(path), path, spreadsheet);
  if (places.length === 0) throw new OperatorError(`${path} is no .xlsx or .csv file, and holds none.`);
  return places;
}

export async function readFiles(places: Place[]): Promise<SheetFile[]> {
  const files: SheetFile[] = [];
  for (const place of places) {
    if (place.size + sum(files, ({ size }) => size) > SHEET_LIMITS.fileBytes)
      throw new OperatorError(
        `With ${place.name}, the sheets' files are larger than ${SHEET_LIMITS.fileBytes / MB} MB.`,
      );
    files.push({ ...place, bytes: await readFile(place.path).catch(unreadable(place.name)) });
  }
  return files;
}

/** The CSV reader is imported only when a file has to be read, which for a server is seldom. */
export async function parseFiles(files: SheetFile[]): Promise<ParsedFile[]> {
  const parsed: ParsedFile[] = [];
  const sources = new Map<string, string>();
  let characters = 0;

  /** A date takes six times its text, so files that are too much to store are refused before they fill the memory. */
  function weigh(row: Row, name: string): void {
    characters += JSON.stringify(row).length;
    if (characters <= SHEET_LIMITS.programCharacters) return;
    const most = SHEET_LIMITS.programCharacters / MB;
    throw new OperatorError(`With ${name}, the rows take more than the ${most} MB that a program can store.`);
  }

  async function read({ name, worksheet, bytes }: SheetFile): Promise<Workbook> {
    if (worksheet === undefined) {
      const workbook = await readWorkbook(bytes, name);
      for (const { rows } of workbook.worksheets) for (const row of rows) weigh(row, name);
      return workbook;
    }
    const rows: Row[] = [];
    for await (const row of (await import("./csv.ts")).readCsv(bytes, name)) {
      weigh(row, name);
      rows.push(row);
    }
    return { worksheets: [{ title: worksheet, rows }], formulas: [] };
  }

  for (const file of files) {
    const { name, spreadsheet: title, worksheet } = file;
    const { worksheets, formulas } = await read(file);
    if (worksheets.length === 0) throw new OperatorError(`${name} has no worksheet.`);
    for (const each of worksheets) {
      const key = JSON.stringify([title, each.title.toLowerCase()]);
      if (sources.has(key))
        throw new OperatorError(
          `${sources.get(key)} and ${name} both have the worksheet "${each.title}". Keep one.`,
        );
      sources.set(key, name);
      checkCells(each, name);
    }
    parsed.push({
      name,
      title,
      worksheets,
      fromWorkbook: worksheet === undefined,
      remarks: formulas.length > 0 ? [aboutFormulas(name, formulas)] : [],
    });
  }
  return parsed;
}

/** Turns the API's refusal of a file's contents into a message for the owner. */
export function refusalOf(name: string, error: unknown): unknown {
  return error instanceof ApiError ? new OperatorError(`${name} cannot be loaded. ${error.message}`) : error;
}

/** `spreadsheet` is given for a folder that is one spreadsheet's own. */
async function placesIn(folder: string, shownAs: string, spreadsheet: string | undefined): Promise<Place[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(unreadable(shownAs));
  const places: Place[] = [];
  for (const entry of entries.sort((one, other) => BY_NAME.compare(one.name, other.name))) {
    const [path, name] = [join(folder, entry.name), join(shownAs, entry.name)];
    if (LITTER.test(entry.name)) continue;
    // The server can read more than a program can, so a link could show a program what is not its own.
    if (entry.isSymbolicLink()) throw isLink(name);
    if (entry.isFile()) places.push(...(await placeOf(path, name, spreadsheet)));
    else if (entry.isDirectory() && spreadsheet === undefined)
      places.push(...(await placesIn(path, name, titleOf(entry.name))));
  }
  return places;
}

/** Gives nothing for a file that is no spreadsheet, such as a README or the code of a package called `sheets`. */
async function placeOf(path: string, name: string, folderTitle: string | undefined): Promise<Place[]> {
  if (OTHER_SPREADSHEETS.test(name))
    throw new OperatorError(`${name} cannot be read. Save it as .xlsx or as .csv.`);
  if (!/\.(?:xlsx|csv)$/i.test(name)) return [];
  const { size, ctimeMs } = await stat(path).catch(unreadable(name));
  return [{ path, name, size, changedAt: ctimeMs, ...titlesOf(name, folderTitle) }];
}

function titlesOf(name: string, folderTitle: string | undefined): Pick<Place, "spreadsheet" | "worksheet"> {
  const stem = titleOf(basename(name, extname(name)));
  if (/\.xlsx$/i.test(name)) return { spreadsheet: folderTitle ?? stem, worksheet: undefined };
  if (folderTitle !== undefined) {
    const prefix = `${folderTitle} - `;
    return {
      spreadsheet: folderTitle,
      worksheet: stem.startsWith(prefix) ? stem.slice(prefix.length) : stem,
    };
  }
  const [, spreadsheet, worksheet] = GOOGLE_DOWNLOAD.exec(stem) ?? [];
  if (spreadsheet) return { spreadsheet, worksheet };
  throw new OperatorError(
    `${name} does not say which spreadsheet it belongs to. Move it to ${STARTING_FOLDER}/NAME/${basename(name)}, ` +
      "where NAME is what the program gives to open.",
  );
}

function checkCells({ title, rows }: WorksheetContents, name: string): void {
  for (const [index, row] of rows.entries()) {
    try {
      for (const cell of row) checkLength(shown(cell));
    } catch (error) {
      throw refusalOf(`Row ${index + 1} of "${title}" in ${name}`, error);
    }
  }
}

function aboutFormulas(name: string, [first, ...others]: string[]): string {
  const where = others.length > 0 ? `${first} and in ${count(others.length)} more` : first;
  return `${name} has a formula in ${where}. A formula keeps its last value, and is never worked out again.`;
}

function isLink(path: string): OperatorError {
  return new OperatorError(`${path} is a link, which is not followed. Put a copy in its place.`);
}

function unreadable(name: string): (error: unknown) => never {
  return (error) => {
    throw new OperatorError(`${name} cannot be read: ${messageOf(error)}.`);
  };
}
