// The SQLite engine: one file, opened with libsql.
import { chmodSync, closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import { LIMITS } from "../config/limits.ts";
import { codeOf, messageOf, OperatorError } from "../config/operator-error.ts";
import type { SqliteSetting } from "../config/settings.ts";
import { Outage } from "../runtime/outage.ts";
import { damaged, migrate } from "./migrate.ts";
import { ThreadDriver } from "./sqlite-driver.ts";
import type { Db, Engine, Fault } from "./tables.ts";

/** What may pass by itself, even at the start. */
const PASSING = /^SQLITE_(?:BUSY|LOCKED|FULL|READONLY)/;
/** Once the server runs, these are waited out too: the operator may yet mend the file. */
const BROKEN = /^SQLITE_(?:IOERR|CANTOPEN|CORRUPT|NOTADB|NOMEM|PERM|PROTOCOL|NOT_INSTALLED)/;
/** These say nothing about what is in the file. */
const UNUSABLE = /^SQLITE_(?:IOERR|CANTOPEN|NOMEM|PERM|PROTOCOL)/;
const REJECTED = /^SQLITE_(?:CONSTRAINT|MISMATCH|TOOBIG)/;

type NamedFile = Pick<SqliteSetting, "path" | "variable">;

export class SqliteEngine implements Engine {
  readonly connections = 1;
  db: Db;
  private driver: ThreadDriver;

  constructor(private readonly file: NamedFile) {
    create(file);
    this.driver = new ThreadDriver(file.path);
    this.db = kyselyOn(this.driver);
  }

  async prepare(): Promise<void> {
    const { db, driver } = this;
    try {
      await this.configure();
      await driver.beginTransaction();
      const [check] = (await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db)).rows;
      if (check?.quick_check !== "ok") throw new Error(check?.quick_check.replaceAll("\n", " "));
      await migrate(db);
      await driver.commitTransaction();
      await driver.run("pragma journal_mode = wal");
      closeToOthers(this.file.path);
    } catch (error) {
      await driver.rollbackTransaction();
      if (error instanceof OperatorError) throw error;
      if (PASSING.test(codeOf(error))) throw new Outage(messageOf(error));
      throw unopened(this.file, error) ?? damaged(error);
    }
  }

  /** A file that was opened while it was read-only stays so for that connection. */
  async reconnect(): Promise<void> {
    await this.driver.destroy();
    unlockCompanions(this.file.path);
    this.driver = new ThreadDriver(this.file.path);
    this.db = kyselyOn(this.driver);
    await this.configure().catch((error: unknown) => {
      throw new Outage(messageOf(error));
    });
  }

  faultOf(error: unknown): Fault {
    const code = codeOf(error);
    if (PASSING.test(code) || BROKEN.test(code) || messageOf(error).startsWith("no such table"))
      return "outage";
    return REJECTED.test(code) ? "rejected" : "bug";
  }

  close(): Promise<void> {
    return this.driver.destroy();
  }

  private async configure(): Promise<void> {
    await this.driver.run(`pragma busy_timeout = ${LIMITS.queryMs}`);
    // With a write-ahead log, a commit in this mode survives a killed process without waiting for the disk.
    await this.driver.run("pragma synchronous = normal");
  }
}

function kyselyOn(driver: ThreadDriver): Db {
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    },
  });
}

/** SQLite makes its two other files with the database's permissions, and leaves them so when those change. */
function unlockCompanions(path: string): void {
  const OWNER_WRITES = 0o200;
  try {
    const { mode } = statSync(path);
    for (const companion of [`${path}-wal`, `${path}-shm`]) {
      if (mode & OWNER_WRITES && !(statSync(companion).mode & OWNER_WRITES)) chmodSync(companion, mode);
    }
  } catch {
    // They are not there, or not ours. If that matters, the next write says so.
  }
}

/** A file that all users may read gets its owner's permissions alone. One that is shared with a group stays so. */
function closeToOthers(path: string): void {
  try {
    for (const file of [path, `${path}-wal`, `${path}-shm`]) {
      const { mode } = statSync(file);
      if (mode & 0o004) chmodSync(file, mode & 0o700);
    }
  } catch {
    // They are not there, or not ours.
  }
}

function create(file: NamedFile): void {
  const { path } = file;
  if (existsSync(path)) return;
  try {
    mkdirSync(dirname(path), { recursive: true });
    closeSync(openSync(path, "a", 0o600));
  } catch (error) {
    throw unusable(file, error);
  }
}

/** The reason, if SQLite never came to see whether the file is sound. */
export function unopened(file: NamedFile, error: unknown): OperatorError | undefined {
  if (codeOf(error) !== "SQLITE_NOT_INSTALLED")
    return UNUSABLE.test(codeOf(error)) ? unusable(file, error) : undefined;
  return new OperatorError(
    `SQLite cannot be loaded (${messageOf(error)}). The database was not touched. Run npm ci on this machine, ` +
      "without --omit=optional, or set DATABASE_URL to a PostgreSQL database.",
  );
}

function unusable({ path, variable }: NamedFile, error: unknown): OperatorError {
  return new OperatorError(`${variable} names ${path}, which cannot be written: ${messageOf(error)}.`);
}
