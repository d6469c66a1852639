// A backup file: lines of JSON, all in ASCII. A header, then each table's heading and rows, then a checksum.
import { createHash } from "node:crypto";
import { z } from "zod";
import { OperatorError } from "../../config/operator-error.ts";
import { readJson } from "../json.ts";

/** The version of this layout. The tables have a version of their own, which is the header's `format`. */
const VERSION = 1;
/** Every backup begins with this, in any version. */
const SIGNATURE = '{"termcade":"backup",';
/** This is several times the largest row, which is a hosted program's file. */
const LONGEST_LINE = 64 * 2 ** 20;
/** Nearly every batch has this one size, so that SQLite prepares few statements. */
const BATCH_ROWS = 250;
const BATCH_CHARACTERS = 2 ** 19;

const headerShape = z.object({
  version: z.number(),
  /** The name of the database's last migration. */
  format: z.string(),
  taken: z.iso.datetime(),
});
const headingShape = z.strictObject({ table: z.string(), columns: z.array(z.string()).min(1) });
/** `isRow` checks a row. */
const anything = z.unknown();
const endShape = z.strictObject({ rows: z.number(), sha256: z.string() });

export type Header = Omit<z.infer<typeof headerShape>, "version">;
export type Heading = z.infer<typeof headingShape>;
export type Row = (string | number | null)[];
/** A heading holds for the rows that follow it. */
export type Part = Heading | Row[];
export type Summary = Header & { rows: number };

export function isRow(values: unknown): values is Row {
  return (
    Array.isArray(values) &&
    values.every((value) => value === null || typeof value === "string" || Number.isFinite(value))
  );
}

export function looksLikeBackup(start: Buffer): boolean {
  return new TextDecoder().decode(start).startsWith(SIGNATURE);
}

export async function* encode(header: Header, parts: AsyncIterable<Part>): AsyncGenerator<string> {
  const checksum = createHash("sha256");
  const linesOf = (values: object[]): string => {
    const text = values.map(lineOf).join("");
    checksum.update(text);
    return text;
  };
  let rows = 0;
  yield linesOf([{ termcade: "backup", version: VERSION, ...header }]);
  for await (const part of parts) {
    if (Array.isArray(part)) rows += part.length;
    yield linesOf(Array.isArray(part) ? part : [part]);
  }
  yield lineOf({ rows, sha256: checksum.digest("hex") });
}

/** A line is ASCII alone, so that no terminal or editor on the way can change a name. */
function lineOf(value: object): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\x7f-\uffff]/g, escaped)}\n`;
}

/**
 * Hands each heading, and its rows in batches, to `take`. It rejects with an `OperatorError` unless the file is
 * whole. That is known only at its end, so whatever `take` did must then be undone.
 */
export async function decode(
  bytes: AsyncIterable<Buffer>,
  take: (part: Part) => Promise<void> | void,
): Promise<Summary> {
  const checksum = createHash("sha256");
  let header: Header | undefined;
  let heading: Heading | undefined;
  let end: z.infer<typeof endShape> | undefined;
  let batch: Row[] = [];
  let [number, rows, characters] = [0, 0, 0];
  for await (const { lines, last } of linesIn(bytes)) {
    const fault = (): OperatorError =>
      last && !end ? cutShort() : damaged(`line ${number} does not belong`);
    for (const line of lines) {
      number++;
      if (!line) continue;
      if (end) throw fault();
      const holdsRow = line.startsWith("[");
      if (batch.length > 0 && (!holdsRow || batch.length === BATCH_ROWS || characters > BATCH_CHARACTERS)) {
        await take(batch);
        [batch, characters] = [[], 0];
      }
      if (!header) header = readHeader(line, fault);
      else if (holdsRow) {
        const row = readJson(line, anything);
        if (!isRow(row) || row.length !== heading?.columns.length) throw fault();
        batch.push(row);
        rows++;
        characters += line.length;
      } else {
        end = readJson(line, endShape);
        if (end) continue;
        heading = readJson(line, headingShape);
        if (!heading) throw fault();
        await take(heading);
      }
      checksum.update(`${line}\n`);
    }
  }
  if (!header || !end) throw cutShort();
  if (end.rows !== rows || end.sha256 !== checksum.digest("hex"))
    throw damaged("its checksum does not match, so it was changed after it was made");
  return { ...header, rows };
}

function readHeader(line: string, fault: () => OperatorError): Header {
  const version = readJson(line, headerShape.pick({ version: true }))?.version;
  if (version !== undefined && version > VERSION) throw newer(`it has the layout ${version}`);
  const header = readJson(line, headerShape);
  if (!header) throw fault();
  return { format: header.format, taken: header.taken };
}

/** Gives the lines that each chunk completes, with no line ending of any system. The `last` had no ending. */
async function* linesIn(bytes: AsyncIterable<Buffer>): AsyncGenerator<{ lines: string[]; last: boolean }> {
  const decoder = new TextDecoder();
  let rest: string | undefined;
  for await (const chunk of bytes) {
    if (rest === undefined && !looksLikeBackup(chunk)) throw foreign(chunk);
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = (rest ?? "") + lines[0];
    rest = lines.pop() ?? "";
    if (rest.length > LONGEST_LINE) throw damaged("a line has no end");
    yield { lines: lines.map((line) => line.trimEnd()), last: false };
  }
  if (rest === undefined) throw new OperatorError("The backup is empty.");
  yield { lines: [rest.trimEnd()], last: true };
}

/** Files that are easily taken for a backup, by their first bytes. */
const LOOKALIKES: [RegExp, string][] = [
  [/^\x1f\x8b/, "It is compressed: unpack it first, as with gunzip."],
  [
    /^SQLite format 3/,
    "It is an SQLite database: run TERMCADE_DATABASE_URL=file:FILE termcade backup NEW-FILE first.",
  ],
  [
    /^(?:\xff\xfe|\xfe\xff|\{\0|\0\{)/,
    "It is in UTF-16, as Windows PowerShell's > writes it: save it as UTF-8.",
  ],
];

function foreign(start: Buffer): OperatorError {
  const text = start.toString("latin1", 0, SIGNATURE.length);
  if (SIGNATURE.startsWith(text)) return cutShort();
  const advice = LOOKALIKES.find(([pattern]) => pattern.test(text))?.[1];
  return new OperatorError(
    `That is not a backup. ${advice ?? `A backup begins with ${SIGNATURE.slice(0, -1)}.`}`,
  );
}

function cutShort(): OperatorError {
  return new OperatorError("The backup is cut short: its last line, with the checksum, is missing.");
}

export function damaged(why: string): OperatorError {
  return new OperatorError(`The backup is damaged: ${why}.`);
}

export function newer(why: string): OperatorError {
  return new OperatorError(
    `The backup is from a newer version of Termcade (${why}). Restore it with that version or a later one.`,
  );
}
