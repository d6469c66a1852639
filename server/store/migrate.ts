// Brings a database to the present format, and refuses one that is damaged, newer or another program's.
import { type Migration, Migrator, sql } from "kysely";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import { FORMATS, MIGRATIONS } from "./migrations.ts";
import { COLUMNS, type Db } from "./tables.ts";

/** PostgreSQL gives this code to a table or an index whose name is taken. SQLite says so only in words. */
const NAME_TAKEN = "42P07";

function shared(sign: string): OperatorError {
  return new OperatorError(
    `The database has tables of another program's, and Termcade needs the same names (${sign}). Nothing was ` +
      "changed. Give Termcade a database of its own in TERMCADE_DATABASE_URL, and keep DATABASE_URL for the program.",
  );
}

export function damaged(cause: unknown): OperatorError {
  if (codeOf(cause) === NAME_TAKEN || messageOf(cause).endsWith("already exists"))
    return shared(messageOf(cause));
  return new OperatorError(
    `The database is damaged or is not Termcade's (${messageOf(cause)}). Nothing was changed. ` +
      "Restore a backup, or point DATABASE_URL at another database.",
  );
}

/**
 * Brings the tables up to date, and checks that every column is there. The caller opens a transaction for this, and
 * keeps other servers out.
 */
export async function migrate(db: Db): Promise<void> {
  // The migrator reads the whole catalogue several times, which most starts can do without.
  if ((await refuseNewer(db)).length < FORMATS.length) await migrateTo(db);
  for (const [table, columns] of Object.entries(COLUMNS)) {
    const names = columns.map((column) => sql.ref(`${table}.${column}`));
    await sql`select ${sql.join(names)} from ${sql.table(table)} limit 1`.execute(db);
  }
}

/** Migrates as far as the migration `last`, or all the way. */
export async function migrateTo(db: Db, last?: string): Promise<void> {
  const migrations: Record<string, Migration> = {};
  for (const [name, statements] of Object.entries(MIGRATIONS)) {
    migrations[name] = {
      async up(transaction) {
        for (const statement of statements(transaction)) await statement.execute(transaction);
      },
    };
  }
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  if (error) throw error;
}

async function migrationsIn(db: Db): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === "kysely_migration")) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

export async function isTermcades(db: Db): Promise<boolean> {
  return (await migrationsIn(db)).some((name) => name in MIGRATIONS);
}

/** Rejects for a database that has a migration which this version does not know. Otherwise it gives those that it has. */
export async function refuseNewer(db: Db): Promise<string[]> {
  const applied = await migrationsIn(db);
  const unknown = applied.find((name) => !(name in MIGRATIONS));
  if (!unknown) return applied;
  if (!(await isTermcades(db))) throw shared("kysely_migration");
  throw new OperatorError(
    `The database was written by a newer version of Termcade (it has the migration ${unknown}). ` +
      "Nothing was changed. Run that version or a later one.",
  );
}
