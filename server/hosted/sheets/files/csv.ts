// A worksheet as a CSV file.
import { Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { stringify } from "csv-stringify/sync";
import { OperatorError } from "../../../config/operator-error.ts";
import { decodeText } from "../../../config/text-file.ts";
import { type Cell, cellShowing, entered, type Row, shown, valueIn } from "../cells.ts";
import { pause } from "../grid.ts";
import { SHEET_LIMITS } from "../limits.ts";

/** Excel writes and honours this first line. */
const NAMED_SEPARATOR = /^sep=(.)\n/i;
/** The separator is judged from the start of a file. */
const SAMPLE_CHARACTERS = 64 * 1024;
/** A server may be reading or writing the file, and lets its other work run after so much. */
const BYTES_AT_ONCE = 4096;
const ROWS_AT_ONCE = 100;

/** Every row keeps its place, an empty one too, and every cell shows the text that the file has. */
export async function* readCsv(bytes: Buffer, name: string): AsyncGenerator<Row> {
  const text = decodeText(bytes, name);
  const named = NAMED_SEPARATOR.exec(text);
  try {
    const sample = text.slice(0, SAMPLE_CHARACTERS).replace(/"[^"]*"/g, '""');
    const delimiter = named?.[1] ?? separatorOf(sample, name);
    const parser = parse({
      delimiter,
      // Someone who types a file may put a space after every separator.
      ltrim:
        delimiter !== "\t" &&
        sample.includes(`${delimiter} `) &&
        !sample.replaceAll(`${delimiter} `, "").includes(delimiter),
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      // One more than the limit is enough to refuse the file.
      to: SHEET_LIMITS.rows + 1,
    });
    const records = Readable.from(piecesOf(Buffer.from(text.slice(named?.[0].length)))).pipe(parser);
    for await (const record of records) yield record.map(cellOf);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new OperatorError(
      error.code === "CSV_QUOTE_NOT_CLOSED"
        ? `${name} has a quotation mark in row ${Number(error.records) + 1} that is never closed.`
        : `${name} cannot be read as CSV: ${error.message}.`,
    );
  }
}

/** Excel reads UTF-8 only after a byte order mark. */
export async function writeCsv(rows: Row[]): Promise<string> {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
  let text = "\ufeff";
  for (let top = 0; top < rows.length; top += ROWS_AT_ONCE) {
    const records = rows
      .slice(top, top + ROWS_AT_ONCE)
      .map((row) => Array.from({ length: width }, (_, column) => textOf(row[column] ?? "")));
    text += stringify(records, { record_delimiter: "windows", quoted_match: /[;\t\r\n]|^(?: |sep=)/i });
    await pause();
  }
  return text;
}

async function* piecesOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    yield bytes.subarray(start, start + BYTES_AT_ONCE);
    await pause();
  }
}

/** Whether a spreadsheet would run this text as a formula, or take it for a number, a date or a truth value. */
function needsApostrophe(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  return /^\s*[=+\-@]|^[\t\r]/.test(bare) || typeof entered(bare) !== "string";
}

function textOf(cell: Cell): string {
  const text = shown(cell);
  const guarded =
    typeof valueIn(cell) === "string" ? needsApostrophe(text) : /^(?:[=+@]|-\W*[a-z])/i.test(text);
  return guarded ? `'${text}` : text;
}

function cellOf(text: string): Cell {
  return text.startsWith("'") && needsApostrophe(text) ? text.slice(1) : cellShowing(text);
}

/** The separator that divides the most lines into one number of cells. A file with none has one column. */
function separatorOf(sample: string, name: string): string {
  const lines = sample.split("\n").filter((line) => line.trim() !== "");
  const [commas = 0, semicolons = 0, tabs = 0] = [",", ";", "\t"].map((separator) => {
    const linesByCells = new Map<number, number>();
    for (const cells of lines.map((line) => line.split(separator).length))
      if (cells > 1) linesByCells.set(cells, (linesByCells.get(cells) ?? 0) + 1);
    return Math.max(0, ...linesByCells.values());
  });
  const fits = (alike: number): boolean => alike > lines.length / 2 && alike >= commas;
  if (fits(tabs) && tabs >= semicolons) return "\t";
  const onlyDecimalCommas = !/(?<!\d),|,(?!\d)/.test(sample);
  if (fits(semicolons) && (semicolons > commas || onlyDecimalCommas)) return ";";
  const [heading = "", ...rest] = lines;
  const oneColumnOfDecimals =
    commas > 0 && !heading.includes(",") && rest.every((line) => /^-?\d+(?:,\d+)?$/.test(line));
  if (!fits(semicolons) && !oneColumnOfDecimals) return ",";
  throw new OperatorError(
    `${name} may have either commas or semicolons between its cells. Add a first line that says which, ` +
      '"sep=," or "sep=;", or save it as .xlsx.',
  );
}
