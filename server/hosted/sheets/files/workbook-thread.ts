// The thread that reads or writes one .xlsx workbook. It loads only the library that its job needs.
import { parentPort, workerData } from "node:worker_threads";
import type { convertBinary } from "@borgar/xlsx-convert";
import type { Cell as WrittenCell } from "write-excel-file/node";
import { messageOf, OperatorError } from "../../../config/operator-error.ts";
import { MB } from "../../limits.ts";
import { type Cell, formatted, isDate, put, type Row, shown, valueIn, withNote } from "../cells.ts";
import type { WorksheetContents } from "../contents.ts";
import { isTooLargeForWorkbook, SHEET_LIMITS } from "../limits.ts";
import { parseArea } from "../ranges.ts";
import type { Job, Outcome, Workbook } from "./workbook.ts";

type Converted = Awaited<ReturnType<typeof convertBinary>>;
type StoredCell = Converted["sheets"][number]["cells"][string];

/** A workbook from an old Mac counts its days from 1904. */
const DAYS_FROM_1900_TO_1904 = 1462;
/** Excel's "short date" means the reader's own spelling. These are what Google shows for it in en_US. */
const LOCAL_FORMATS: Record<string, string> = { "m/d/yy": "m/d/yyyy", "m/d/yy h:mm": "m/d/yyyy h:mm" };
/** XML cannot hold these, so a workbook spells them as `_x001B_`. Text that looks like that is escaped too. */
const ESCAPED_IN_XML = /[^\P{Cc}\n\t]|\p{Cs}|[\ufdd0-\ufdef\ufffd-\uffff]|_(?=x[\da-f]{4}_)/giu;

async function read(bytes: Uint8Array, name: string): Promise<Workbook> {
  const workbook = await open(bytes, name);
  const formulas: string[] = [];
  let hasLastValues = false;
  const worksheets = workbook.sheets.map(({ name: title, cells, notes = [], views, hidden }) => {
    const rows: Row[] = [];
    function place(address: string, change: (cell: Cell) => Cell): void {
      const { top = 0, left = 0 } = parseArea(address) ?? {};
      if (top >= SHEET_LIMITS.rows || left >= SHEET_LIMITS.columns)
        throw new OperatorError(
          `${name} has a cell at ${title}!${address}, which is beyond the largest worksheet.`,
        );
      while (rows.length <= top) rows.push([]);
      const row = rows[top] ?? [];
      put(row, left, change(row[left] ?? ""));
    }
    for (const [address, stored] of Object.entries(cells)) {
      if (stored.f !== undefined) formulas.push(`${title}!${address}`);
      hasLastValues ||= stored.f !== undefined && stored.v !== undefined;
      const cell = cellOf(stored, workbook);
      if (cell !== "") place(address, () => cell);
    }
    for (const { ref, text } of notes) place(ref, (cell) => withNote(cell, text));
    const frozen = views?.[0]?.panes;
    return {
      title,
      rows,
      frozenRowCount: frozen?.rows || undefined,
      frozenColumnCount: frozen?.columns || undefined,
      hidden: hidden ? true : undefined,
    };
  });
  // A library writes formulas without working them out.
  if (formulas.length > 0 && !hasLastValues)
    throw new OperatorError(
      `${name} has no value for its formula in ${formulas[0]}. Open it in a spreadsheet, and save it again.`,
    );
  return { worksheets, formulas };
}

/** Text is written as text, so a spreadsheet neither runs it nor takes it for a number. */
async function write(worksheets: WorksheetContents[]): Promise<Uint8Array> {
  const { default: writeXlsxFile } = await import("write-excel-file/node");
  const sheets = worksheets.map(({ title, rows, frozenRowCount, frozenColumnCount }) => ({
    sheet: title,
    data: rows.map((row) => row.map(writtenCell)),
    stickyRowsCount: frozenRowCount,
    stickyColumnsCount: frozenColumnCount,
  }));
  return writeXlsxFile(sheets).toBuffer();
}

function writtenCell(cell: Cell): WrittenCell {
  const value = valueIn(cell);
  const format = typeof cell === "object" ? cell.format : undefined;
  if (value === "") return null;
  if (typeof value !== "string" && !format) return value;
  // A date that was typed in a spelling of its own is written as that text.
  if (
    typeof value === "number" &&
    format &&
    shown(formatted(value, LOCAL_FORMATS[format] ?? format)) === shown(cell)
  )
    return { type: Number, value, format };
  const escaped = (character: string): string =>
    `_x${character.charCodeAt(0).toString(16).padStart(4, "0")}_`;
  return { type: String, value: shown(cell).replace(ESCAPED_IN_XML, escaped), format: "@" };
}

function cellOf({ v: value, s: style = 0 }: StoredCell, { styles, calculationProperties }: Converted): Cell {
  if (typeof value !== "number") return value ?? "";
  const format = styles?.[style]?.numberFormat;
  if (!format || /^(?:general|@)$/i.test(format)) return value;
  const cell = formatted(value, LOCAL_FORMATS[format] ?? format);
  const from1904 = calculationProperties?.epoch === 1904 && value >= 1 && isDate(cell);
  return from1904 ? formatted(value + DAYS_FROM_1900_TO_1904, LOCAL_FORMATS[format] ?? format) : cell;
}

/** The archive is unpacked here first, because the reader would unpack one of any size. */
async function open(bytes: Uint8Array, name: string): Promise<Converted> {
  const { unzipSync, zipSync } = await import("fflate");
  const sizes: number[] = [];
  try {
    const parts = unzipSync(bytes, {
      filter({ name: part, originalSize }) {
        if (!/\.(?:xml|rels|vml)$/i.test(part)) return false;
        sizes.push(originalSize);
        if (!isTooLargeForWorkbook(sizes)) return true;
        const { partBytes, totalBytes } = SHEET_LIMITS.workbookXml;
        throw new OperatorError(
          `${name} is too large: a workbook may unpack to ${partBytes / MB} MB a worksheet and ${totalBytes / MB} MB ` +
            "in all. Save each worksheet as CSV.",
        );
      },
    });
    const { convertBinary } = await import("@borgar/xlsx-convert");
    return await convertBinary(Buffer.from(zipSync(parts, { level: 0 })), "workbook.xlsx");
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `${name} is not an .xlsx workbook, or is damaged or has a password (${messageOf(error)}). Download it again.`,
    );
  }
}

const job: Job = workerData;
try {
  const result = "write" in job ? await write(job.write) : await read(job.read, job.name);
  parentPort?.postMessage({ result } satisfies Outcome<unknown>);
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  parentPort?.postMessage({ refusal: error.message } satisfies Outcome<unknown>);
}
