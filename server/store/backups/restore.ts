// Puts a backup into a database, all or nothing. The tables are made anew as they were in the backup's format, so
// an older backup is brought up to date by the same migrations as an older database.
import { CompiledQuery, sql } from "kysely";
import { codeOf, messageOf, OperatorError } from "../../config/operator-error.ts";
import type { DatabaseSetting } from "../../config/settings.ts";
import { migrateTo } from "../migrate.ts";
import { FORMATS } from "../migrations.ts";
import type { Db } from "../tables.ts";
import type { Progress } from "./back-up.ts";
import { damaged, decode, type Heading, newer, type Row, type Summary } from "./file-format.ts";
import {
  type Contents,
  contentsOf,
  inLongTransaction,
  type LongTransaction,
  listOf,
  type StoredTable,
} from "./transaction.ts";

export interface RestoreOptions {
  /** Reads the backup from its start. It is called more than once. */
  read: () => AsyncIterable<Buffer>;
  replace: boolean;
  progress: Progress;
}

const DEADLOCK = "40P01";
/** A running server's transaction may hold one table and want another that the restore has taken. */
const TRIES = 5;

/** `wasInUse` is true if the database had Termcade's tables before, and so may have servers on it. */
export async function restore(
  setting: DatabaseSetting,
  options: RestoreOptions,
): Promise<Summary & { wasInUse: boolean }> {
  // The file is read once by itself, so that a bad file never locks a server out or leaves an empty database behind.
  let seen = 0;
  const summary = await decode(options.read(), (part) => {
    if (Array.isArray(part)) seen += part.length;
    options.progress(seen);
  });
  if (!FORMATS.includes(summary.format)) throw newer(`it has the format ${JSON.stringify(summary.format)}`);
  for (let tried = 1; ; tried++) {
    try {
      return await inLongTransaction(setting, "write", async (transaction) => {
        const before = await contentsOf(transaction);
        await clear(transaction, before, options.replace);
        await migrateTo(transaction.db, summary.format);
        await load(transaction, options, summary.rows);
        // The servers that use this database need the format that it had.
        if (before.format && before.format > summary.format) await migrateTo(transaction.db, before.format);
        return { ...summary, wasInUse: before.format !== undefined };
      });
    } catch (error) {
      if (codeOf(error) !== DEADLOCK || tried === TRIES) throw error;
    }
  }
}

async function clear(
  { db, lock }: LongTransaction,
  { format, tables }: Contents,
  replace: boolean,
): Promise<void> {
  const other = tables.find(({ foreign }) => format === undefined || foreign.length > 0);
  if (other) {
    throw new OperatorError(
      `The database has a table ${other.table} that is not as Termcade made it. Restore into another database.`,
    );
  }
  if (format === undefined) return;
  // This is checked before the tables are locked too, so that a refusal holds up no server.
  if (!replace) await refuseFilled(db, tables);
  // This one goes first: a backup that is under way holds it, and is waited for with nothing else locked.
  const names = ["kysely_migration", ...tables.map(({ table }) => table)];
  await lock(names);
  if (!replace) await refuseFilled(db, tables);
  for (const name of names) await db.schema.dropTable(name).execute();
}

async function refuseFilled(db: Db, tables: StoredTable[]): Promise<void> {
  for (const { table } of tables) {
    const { rows } = await sql`select 1 from ${sql.table(table)} limit 1`.execute(db);
    if (rows.length > 0)
      throw new OperatorError("The database is not empty. To delete all that it holds, add --replace.");
  }
}

async function load(
  transaction: LongTransaction,
  { read, progress }: RestoreOptions,
  total: number,
): Promise<void> {
  const { db } = transaction;
  const { tables } = await contentsOf(transaction);
  // A migration may have put in first rows.
  for (const { table } of tables) await sql`delete from ${sql.table(table)}`.execute(db);
  let insert: Insert | undefined;
  let done = 0;
  await decode(read(), async (part) => {
    if (Array.isArray(part)) {
      await insert?.(part);
      done += part.length;
      progress(done, total);
    } else insert = inserter(db, checked(part, tables));
  });
}

function checked(heading: Heading, tables: StoredTable[]): Heading {
  const known = tables.find(({ table }) => table === heading.table)?.columns;
  if (known && heading.columns.every((column) => known.includes(column))) return heading;
  throw damaged(`its format has no such table as ${JSON.stringify(heading)}`);
}

type Insert = (rows: Row[]) => Promise<void>;

/** Building a statement takes longer than running it, so one is kept for as long as the batches are of one size. */
function inserter(db: Db, { table, columns }: Heading): Insert {
  let statement = { size: 0, text: "" };
  return async (rows) => {
    if (rows.length !== statement.size) {
      const values = sql.join(rows.map((row) => sql`(${sql.join(row)})`));
      const insert = sql`insert into ${sql.table(table)} (${listOf(columns)}) values ${values}`;
      statement = { size: rows.length, text: insert.compile(db).sql };
    }
    await db.executeQuery(CompiledQuery.raw(statement.text, rows.flat())).catch((error) => {
      throw new OperatorError(`The database would not take the rows of ${table}: ${messageOf(error)}.`);
    });
  };
}
