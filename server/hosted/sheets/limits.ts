// Every limit on a program's sheets, with its reason. docs/sheets.md states them for owners.
import { MB } from "../limits.ts";

const SECOND = 1000;

export const SHEET_LIMITS = {
  /** What one program may store, in characters of JSON. That is about two million short cells. */
  programCharacters: 16 * MB,
  /** Every call reads the list of a program's spreadsheets and worksheets, so that list is kept short. */
  spreadsheets: 100,
  worksheets: 500,
  /** A write far down a worksheet also stores the empty rows above it. */
  rows: 500_000,
  /** These four are Google's own. The cells are those of one spreadsheet, empty ones included. */
  columns: 18_278,
  gridCells: 10_000_000,
  cellCharacters: 50_000,
  titleCharacters: 100,
  /** The merged ranges of one worksheet, which are part of that list. */
  merges: 200,

  /** How many calls one player may make. Google allows a service account 60 reads and 60 writes. */
  callsPerMinute: 3000,
  /** A run's calls are answered as they come, since the limit above already holds a busy loop back. */
  spacingMs: 0,
  /** A connection is kept for a call that follows at once. One that idles must leave its place to the run's other processes. */
  lingerMs: SECOND,
  /** A request is parsed in one piece. Google recommends the same size. */
  requestCharacters: 2 * MB,
  /** The ranges or requests in one batch. */
  batchParts: 5000,
  /** What one call may write in all, counting a row again each time that the call changes it or its neighbours. */
  rewrittenCharacters: 64 * MB,
  /** What one call may read in all, which is about fifty times all that a program can store. */
  loadedBlocks: 50_000,
  /** A list of the fields that a call changes or asks for. */
  maskCharacters: 2000,
  /** The cells in a reply that describes each cell, as for notes. Such a reply is made in one piece. */
  describedCells: 20_000,

  /** How long a call waits for a database that is down, since it may be back in a moment. */
  outageMs: 5 * SECOND,
  /** A call whose commit went unconfirmed waits longer, because only the database knows whether it was stored. */
  unconfirmedMs: 30 * SECOND,

  /** The size of the CSV files and workbooks that are loaded together. */
  fileBytes: 16 * MB,
  /** A workbook's XML is parsed a worksheet at a time, and takes fifty times its size in memory. */
  workbookXml: { partBytes: 4 * MB, totalBytes: 12 * MB },
  /** The heap of the thread that parses it. */
  workbookHeapMb: 320,
};

export function isTooLargeForWorkbook(partSizes: number[]): boolean {
  const { partBytes, totalBytes } = SHEET_LIMITS.workbookXml;
  return (
    partSizes.some((size) => size > partBytes) || partSizes.reduce((sum, size) => sum + size, 0) > totalBytes
  );
}
