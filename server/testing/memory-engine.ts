// SQLite in memory, on the test's own thread. It starts in a few milliseconds, and keeps no process alive.
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import Database from "libsql";
import { codeOf } from "../config/operator-error.ts";
import { migrate } from "../store/migrations.ts";
import type { Db, Engine, Fault } from "../store/tables.ts";

export class MemoryEngine implements Engine {
  readonly connections = 1;
  private readonly database = new Database(":memory:");
  private readonly statements = new Map<string, SqliteStatement>();
  readonly db: Db = new Kysely({
    dialect: new SqliteDialect({ database: { prepare: (sql) => this.statement(sql), close() {} } }),
  });

  prepare(): Promise<void> {
    return migrate(this.db);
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

  private statement(sql: string): SqliteStatement {
    const statement = this.statements.get(sql) ?? (this.database.prepare(sql) as SqliteStatement);
    this.statements.set(sql, statement);
    return statement;
  }
}
