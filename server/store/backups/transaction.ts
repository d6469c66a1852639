// The one long transaction in which a backup or a restore runs, on either engine. It has a connection of its own,
// with none of a server's short deadlines, and it migrates nothing by itself.
import { sql } from "kysely";
import type { DatabaseSetting, SqliteSetting } from "../../config/settings.ts";
import { refuseNewer } from "../migrate.ts";
import { FORMATS } from "../migrations.ts";
import type { PostgresSetting } from "../postgres.ts";
import { COLUMNS, type Db } from "../tables.ts";

export type Page = Record<string, unknown>[];

export interface LongTransaction {
  db: Db;
  /** On PostgreSQL, the schema that a table's bare name stands in. */
  schema: string | undefined;
  /** Gives every row of a table, `size` at a time. */
  pages(table: string, columns: string[], size: number): AsyncIterable<Page>;
  /** Keeps every other writer out of these tables until the end. */
  lock: (tables: string[]) => Promise<unknown>;
}

type Work<Result> = (transaction: LongTransaction) => Promise<Result>;

/** `read` sees the database as it was at one moment, and holds up no writer. */
export type Mode = "read" | "write";

/** How long one statement may take, or wait for a lock, and how long the reader of a backup may stall. */
const PATIENCE_MS = 600_000;

/** Commits if `work` resolves, and otherwise leaves the database as it was. */
export function inLongTransaction<Result>(
  setting: DatabaseSetting,
  mode: Mode,
  work: Work<Result>,
): Promise<Result> {
  return setting.engine === "sqlite" ? onSqlite(setting, mode, work) : onPostgres(setting, mode, work);
}

async function onSqlite<Result>(setting: SqliteSetting, mode: Mode, work: Work<Result>): Promise<Result> {
  const { SqliteEngine, unopened } = await import("../sqlite.ts");
  const engine = new SqliteEngine(setting);
  const { db } = engine;
  async function* pages(table: string, columns: string[], size: number): AsyncGenerator<Page> {
    for (let after: unknown = Number.MIN_SAFE_INTEGER; after !== undefined; ) {
      const { rows } = await sql<Page[number]>`select rowid as "row id", ${listOf(columns)}
        from ${sql.table(table)} where rowid > ${after} order by rowid limit ${size}`.execute(db);
      if (rows.length > 0) yield rows;
      after = rows.at(-1)?.["row id"];
    }
  }
  try {
    await sql.raw(`pragma busy_timeout = ${PATIENCE_MS}`).execute(db);
    await sql.raw(mode === "read" ? "begin" : "begin immediate").execute(db);
    // A writer has the whole file from its start.
    const result = await work({ db, schema: undefined, pages, lock: async () => {} });
    await sql`commit`.execute(db);
    return result;
  } catch (error) {
    await sql`rollback`.execute(db).catch(() => {});
    throw unopened(setting, error) ?? error;
  } finally {
    await engine.close();
  }
}

async function onPostgres<Result>(setting: PostgresSetting, mode: Mode, work: Work<Result>): Promise<Result> {
  const { inOwnTransaction, claimSchema } = await import("../postgres.ts");
  return inOwnTransaction(setting, PATIENCE_MS, async (db) => {
    if (mode === "write") await claimSchema(db, setting);
    else await takeSnapshot(db);
    async function* pages(table: string, columns: string[], size: number): AsyncGenerator<Page> {
      await sql`declare backup no scroll cursor for select ${listOf(columns)} from ${sql.table(table)}`.execute(
        db,
      );
      for (;;) {
        const { rows } = await sql<Page[number]>`fetch ${sql.lit(size)} from backup`.execute(db);
        if (rows.length === 0) break;
        yield rows;
      }
      await sql`close backup`.execute(db);
    }
    const { rows } = await sql<{ schema: string }>`select current_schema() as schema`.execute(db);
    const lock = (tables: string[]): Promise<unknown> => sql`lock table ${listOf(tables)}`.execute(db);
    return work({ db, schema: rows[0]?.schema, pages, lock });
  });
}

async function takeSnapshot(db: Db): Promise<void> {
  await sql`set transaction isolation level repeatable read, read only`.execute(db);
  // A database may be set to round its fractions.
  await sql`set local extra_float_digits = 3`.execute(db);
  // This comes before the first query, which fixes the moment: the tables of a restore that ended later would look empty.
  await sql`lock table kysely_migration in access share mode`.execute(db);
}

export function listOf(names: string[]): unknown {
  return sql.join(names.map((name) => sql.id(name)));
}

export interface StoredTable {
  table: string;
  columns: string[];
  /** Columns that Termcade did not make. */
  foreign: string[];
}

export interface Contents {
  /** This is undefined if Termcade has never used the database. */
  format: string | undefined;
  tables: StoredTable[];
}

/** Finds Termcade's tables, of which an older format has fewer. It rejects for a database that is newer than this version. */
export async function contentsOf({ db, schema }: LongTransaction): Promise<Contents> {
  const all = await db.introspection.getTables({ withInternalKyselyTables: true });
  const present = new Map(
    all.filter((table) => table.schema === schema).map(({ name, columns }) => [name, columns]),
  );
  const tables = Object.entries(COLUMNS).flatMap(([table, known]) => {
    const names = present.get(table)?.map(({ name }) => name);
    if (!names) return [];
    const columns = known.filter((name) => names.includes(name));
    return { table, columns, foreign: names.filter((name) => !known.includes(name)) };
  });
  if (!present.has("kysely_migration")) return { format: undefined, tables };
  const applied = await refuseNewer(db);
  return { format: FORMATS.findLast((format) => applied.includes(format)), tables };
}
