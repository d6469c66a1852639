// Which of Termcade's tables a database has. They are those of `COLUMNS`, or fewer in an older format.
import { sql } from "kysely";
import { MIGRATIONS, refuseNewer } from "../migrations.ts";
import { COLUMNS } from "../tables.ts";
import type { LongTransaction } from "./transaction.ts";

/** The migrations' names, oldest first. */
export const FORMATS = Object.keys(MIGRATIONS).sort();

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

/** Rejects with an `OperatorError` for a database that is newer than this version. */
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
  await refuseNewer(db);
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return { format: FORMATS.findLast((format) => rows.some(({ name }) => name === format)), tables };
}
