// Copies a database out, as it was at one moment and in the format that it has.
import { sql } from "kysely";
import { codeOf, OperatorError } from "../../config/operator-error.ts";
import type { DatabaseSetting } from "../../config/settings.ts";
import { FORMATS } from "../migrations.ts";
import { COLUMNS } from "../tables.ts";
import { encode, isRow, type Part, type Row, type Summary } from "./file-format.ts";
import { contentsOf, inLongTransaction, type LongTransaction, type StoredTable } from "./transaction.ts";

/** `of` is undefined while a file is being checked, since only its end says how many rows it has. */
export type Progress = (rows: number, of?: number) => void;

/** This much is held in memory at once. */
const PAGE_ROWS = 1000;
const PAGE_CHARACTERS = 8 * 2 ** 20;
const UNDEFINED_TABLE = "42P01";

interface MeasuredTable extends StoredTable {
  rows: number;
  /** The length of its longest row. */
  widest: number;
}

export function backUp(
  setting: DatabaseSetting,
  write: (text: string) => Promise<void>,
  progress: Progress,
): Promise<Summary> {
  return inLongTransaction(setting, "read", async (transaction) => {
    const { format, tables } = await contentsOf(transaction);
    if (format === undefined) throw unused();
    if (format === FORMATS.at(-1)) refuseIncomplete(tables);
    const header = { format, taken: new Date().toISOString() };
    const measured: MeasuredTable[] = [];
    for (const table of tables) measured.push(await measure(transaction, table));
    const total = measured.reduce((sum, { rows }) => sum + rows, 0);
    async function* parts(): AsyncGenerator<Part> {
      let done = 0;
      for (const { table, columns, widest } of measured) {
        yield { table, columns };
        const size = Math.min(PAGE_ROWS, Math.ceil(PAGE_CHARACTERS / widest));
        for await (const page of transaction.pages(table, columns, size)) {
          yield page.map((row) => rowOf(table, columns, row));
          done += page.length;
          progress(done, total);
        }
      }
    }
    for await (const text of encode(header, parts())) await write(text);
    return { ...header, rows: total };
  }).catch((error: unknown) => {
    throw codeOf(error) === UNDEFINED_TABLE ? unused() : error;
  });
}

function unused(): OperatorError {
  return new OperatorError("The database has no tables of Termcade's.");
}

/** A backup that lacked them would look like a good one. */
function refuseIncomplete(tables: StoredTable[]): void {
  for (const [name, columns] of Object.entries(COLUMNS)) {
    if (tables.find(({ table }) => table === name)?.columns.length !== columns.length)
      throw new OperatorError(`The database is damaged: the table ${name}, or a column of it, is missing.`);
  }
}

async function measure({ db }: LongTransaction, stored: StoredTable): Promise<MeasuredTable> {
  const lengths = stored.columns.map((column) => sql`coalesce(length(cast(${sql.id(column)} as text)), 0)`);
  const { rows } = await sql<{ rows: number; widest: number | null }>`
    select count(*) as "rows", max(${sql.join(lengths, sql` + `)}) as widest
    from ${sql.table(stored.table)}`.execute(db);
  return { ...stored, rows: rows[0]?.rows ?? 0, widest: rows[0]?.widest ?? 0 };
}

function rowOf(table: string, columns: string[], stored: Record<string, unknown>): Row {
  const row = columns.map((column) => stored[column]);
  if (isRow(row)) return row;
  const odd = columns.find((column) => !isRow([stored[column]]));
  throw new OperatorError(
    `A row of ${table} has a value in ${odd} that is neither text nor a finite number.`,
  );
}
