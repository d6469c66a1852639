// SQLite in memory, on the test's own thread. It starts in a few milliseconds, and keeps no process alive.
import { Kysely, SqliteDialect, type SqliteStatement, sql } from "kysely";
import Database from "libsql";
import { codeOf } from "../config/operator-error.ts";
import { migrate } from "../store/migrate.ts";
import type { Db, Engine, Fault } from "../store/tables.ts";

/** The statements that make the present tables. Only the first engine runs the migrations, which take far longer. */
let tables: Promise<string> | undefined;

export class MemoryEngine implements Engine {
  readonly connections = 1;
  private readonly database = new Database(":memory:");
  private readonly statements = new Map<string, SqliteStatement>();
  private prepared = false;
  readonly db: Db = new Kysely({
    dialect: new SqliteDialect({ database: { prepare: (text) => this.statement(text), close() {} } }),
  });

  async prepare(): Promise<void> {
    if (this.prepared) return;
    this.prepared = true;
    tables ??= migratedTables();
    this.database.exec(await tables);
  }

  /** Memory has no outages. */
  async reconnect(): Promise<void> {}

  faultOf(error: unknown): Fault {
    return codeOf(error).startsWith("SQLITE_CONSTRAINT") ? "rejected" : "bug";
  }

  /** The data outlasts a store, as a file would, until `drop`. */
  async close(): Promise<void> {}

  drop(): void {
    this.database.close();
  }

  private statement(text: string): SqliteStatement {
    const statement = this.statements.get(text) ?? (this.database.prepare(text) as SqliteStatement);
    this.statements.set(text, statement);
    return statement;
  }
}

async function migratedTables(): Promise<string> {
  const engine = new MemoryEngine();
  await migrate(engine.db);
  const listing = sql<{ sql: string }>`select sql from sqlite_master where sql is not null order by rowid`;
  const { rows } = await listing.execute(engine.db);
  engine.drop();
  return rows.map((row) => row.sql).join(";");
}
