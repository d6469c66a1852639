// A program's catalog: its spreadsheets and their worksheets, with everything about them but most of their cells.
// It is stored as JSON, so these types are part of the stored format.
import { randomBytes, randomInt } from "node:crypto";
import { MB } from "../limits.ts";
import { ApiError, count, Missing } from "./errors.ts";
import { SHEET_LIMITS } from "./limits.ts";

/** A rectangle of cells, counted from 0. It ends before `bottom` and before `right`. */
export interface Area {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/**
 * A run of rows that is stored as one value. `source` is the id of that value, or else the rows' own JSON: a short
 * block at the end of a worksheet, its tail, stands in the catalog, so that most appends change nothing else.
 * `columns` has a character for each column: `#` if every row fills it, `+` if some do and `.` if none does. It is
 * null for very wide rows.
 */
export type Block = [source: string, rows: number, characters: number, columns: string | null];

export function isTail(source: string): boolean {
  return source.startsWith("[");
}

export interface Worksheet {
  id: number;
  title: string;
  /** These two are the size of the grid, most of which is usually empty. */
  rowCount: number;
  columnCount: number;
  frozenRowCount?: number;
  frozenColumnCount?: number;
  hideGridlines?: boolean;
  hidden?: boolean;
  tabColor?: Record<string, number>;
  merges?: Area[];
  /** It was made blank because the program asked for it, and nothing has been written to it since. */
  placeholder?: true;
  /** Its rows from the top, down to the last that was written. */
  blocks: Block[];
}

export interface Spreadsheet {
  id: string;
  title: string;
  locale: string;
  timeZone: string;
  createdAt: number;
  modifiedAt: number;
  worksheets: Worksheet[];
  /** It was loaded from a workbook, which had all the worksheets that its author made. */
  fromWorkbook?: true;
  /** The titles of worksheets that the program deleted or renamed. They are not made or loaded again. */
  removed: string[];
}

export interface Catalog {
  spreadsheets: Spreadsheet[];
  /** The titles and ids of spreadsheets that the program deleted or renamed. They are not made or loaded again. */
  removed: string[];
  /** The digest of each starting file that has been loaded, with its path. */
  loaded: [path: string, digest: string][];
  /** The latest commit of each recent writer, by which it can tell whether an unconfirmed one was stored. */
  receipts: [writer: string, revision: string, at: number][];
}

export const FIRST_TITLE = "Sheet1";
/** The size of a new worksheet at Google. */
export const USUAL_GRID = { rowCount: 1000, columnCount: 26 };
/** A program that makes and deletes a worksheet for each round must not grow its catalog for ever. */
const REMEMBERED_REMOVALS = 100;

export function emptyCatalog(): Catalog {
  return { spreadsheets: [], removed: [], loaded: [], receipts: [] };
}

/** It has no worksheet yet. The id has the length of Google's. */
export function addSpreadsheet(catalog: Catalog, title: string, now: number): Spreadsheet {
  const spreadsheet: Spreadsheet = {
    id: `1${randomBytes(32).toString("base64url")}`,
    title: checkTitle(title),
    locale: "en_US",
    timeZone: "Etc/GMT",
    createdAt: now,
    modifiedAt: now,
    worksheets: [],
    removed: [],
  };
  catalog.spreadsheets.push(spreadsheet);
  return spreadsheet;
}

/** A starting file may be named after the key that a program gives to `open_by_key`, so a title serves as a key too. */
export function findSpreadsheet({ spreadsheets }: Catalog, key: string): Spreadsheet | undefined {
  return spreadsheets.find(({ id }) => id === key) ?? spreadsheets.find(({ title }) => title === key);
}

export function spreadsheetAt(catalog: Catalog, key: string): Spreadsheet {
  const found = findSpreadsheet(catalog, key);
  if (!found) throw new Missing({ kind: "key", name: key }, "Requested entity was not found.", 404);
  return found;
}

/** Adds a blank worksheet, or a copy of `from`. Blocks never change, so a copy shares them. */
export function addWorksheet(
  spreadsheet: Spreadsheet,
  { title, id, index }: { title: string; id?: number; index?: number },
  from?: Worksheet,
): Worksheet {
  const { worksheets } = spreadsheet;
  if (worksheets.some((each) => each.id === id))
    throw new ApiError(`A sheet with the id ${id} already exists. Please enter another id.`);
  const worksheet: Worksheet = {
    ...(from ? structuredClone(from) : { ...USUAL_GRID, blocks: [] }),
    id: id ?? (worksheets.length === 0 ? 0 : randomInt(1, 2 ** 31)),
    title: checkFreeTitle(spreadsheet, title),
    placeholder: undefined,
  };
  worksheets.splice(index ?? worksheets.length, 0, worksheet);
  return worksheet;
}

/** Removes the worksheet that came with a blank spreadsheet, unless something has been written to it. */
export function dropFirstBlank(spreadsheet: Spreadsheet): void {
  spreadsheet.worksheets = spreadsheet.worksheets.filter(({ id, placeholder }) => !(placeholder && id === 0));
}

/** As at Google, titles that differ only in case are the same. */
export function findWorksheet({ worksheets }: Spreadsheet, title: string): Worksheet | undefined {
  const wanted = title.toLowerCase();
  return worksheets.find((each) => each.title.toLowerCase() === wanted);
}

export function worksheetWithId({ worksheets }: Spreadsheet, id: number): Worksheet {
  const found = worksheets.find((each) => each.id === id);
  if (!found) throw new ApiError(`No grid with id: ${id}`);
  return found;
}

export function noteRemoval(owner: { removed: string[] }, ...names: string[]): void {
  owner.removed = [...new Set([...owner.removed, ...names])].slice(-REMEMBERED_REMOVALS);
}

export function checkTitle(title: string): string {
  const most = SHEET_LIMITS.titleCharacters;
  if (title === "" || title.length > most)
    throw new ApiError(`A name must have from 1 to ${most} characters.`);
  return title;
}

export function checkFreeTitle(spreadsheet: Spreadsheet, title: string, own?: Worksheet): string {
  if ((findWorksheet(spreadsheet, title) ?? own) !== own)
    throw new ApiError(`A sheet with the name "${title}" already exists. Please enter another name.`);
  return checkTitle(title);
}

export function checkGridSize({ rowCount, columnCount }: Worksheet): void {
  refusePast(rowCount, SHEET_LIMITS.rows, "rows in a worksheet");
  refusePast(columnCount, SHEET_LIMITS.columns, "columns in a worksheet");
}

/** Throws if a change has taken the program past a limit. */
export function checkLimits({ spreadsheets }: Catalog): void {
  const all = spreadsheets.flatMap(({ worksheets }) => worksheets);
  refusePast(spreadsheets.length, SHEET_LIMITS.spreadsheets, "spreadsheets");
  refusePast(all.length, SHEET_LIMITS.worksheets, "worksheets");
  for (const worksheet of all) checkGridSize(worksheet);
  for (const { worksheets } of spreadsheets) {
    const cells = sum(worksheets, ({ rowCount, columnCount }) => rowCount * columnCount);
    refusePast(cells, SHEET_LIMITS.gridCells, "cells in the workbook");
  }
  refusePast(
    sum(all, charactersIn) / MB,
    SHEET_LIMITS.programCharacters / MB,
    "megabytes that a program stores",
  );
}

export function charactersIn({ blocks }: Worksheet): number {
  return sum(blocks, ([, , characters]) => characters);
}

export function refusePast(number: number, limit: number, what: string): void {
  if (number > limit)
    throw new ApiError(
      `This action would increase the number of ${what} above the limit of ${count(limit)}.`,
    );
}

export function sum<Item>(items: Item[], measure: (item: Item) => number): number {
  return items.reduce((total, item) => total + measure(item), 0);
}
