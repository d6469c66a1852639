// The SQLite engine: one file, opened with libsql.
import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import { damaged, migrate } from "./migrations.ts";
import { ThreadDriver } from "./sqlite-driver.ts";
import type { Engine, Tables } from "./tables.ts";

/** How long another process may hold the lock before the database counts as down. */
const LOCK_WAIT_MS = 2000;

export function openSqlite(path: string): Engine {
  create(path);
  const driver = new ThreadDriver(path);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    },
  });

  async function prepare(): Promise<void> {
    try {
      await sql.raw(`pragma busy_timeout = ${LOCK_WAIT_MS}`).execute(db);
      await driver.beginTransaction();
      const [check] = (await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db)).rows;
      if (check?.quick_check !== "ok") throw new Error(check?.quick_check.replaceAll("\n", " "));
      await migrate(db);
      await driver.commitTransaction();
      // A commit in this mode survives a killed process without waiting for the disk.
      await driver.run("pragma journal_mode = wal");
      await driver.run("pragma synchronous = normal");
    } catch (error) {
      await driver.rollbackTransaction();
      if (/readonly|unable to open/i.test(messageOf(error))) throw unusable(path, error);
      throw error instanceof OperatorError || isOutage(error) ? error : damaged(error);
    }
  }

  return { db, connections: 1, prepare, isOutage };
}

function isOutage(error: unknown): boolean {
  return /locked|busy|disk is full/i.test(messageOf(error));
}

function create(path: string): void {
  if (existsSync(path)) return;
  try {
    mkdirSync(dirname(path), { recursive: true });
    closeSync(openSync(path, "a"));
  } catch (error) {
    throw unusable(path, error);
  }
}

function unusable(path: string, error: unknown): OperatorError {
  return new OperatorError(`DATABASE_URL names ${path}, which cannot be written: ${messageOf(error)}`);
}
