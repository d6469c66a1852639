// One open SQLite file. It notices when the file is taken away, and makes the checkpoints of the write-ahead log.
import { realpathSync, type Stats, statSync, truncateSync } from "node:fs";
import type Database from "libsql";
import { LRUCache } from "lru-cache";

export type Result = { rows: unknown[]; changes?: number };

/** Batches of different sizes are different statements. */
const CACHED_STATEMENTS = 300;
/** SQLite itself would make a checkpoint at about this size of the log. */
const LOG_BYTES = 4 * 1024 * 1024;

export class SqliteFile {
  private readonly path: string;
  private readonly connection: Database.Database;
  /** This second connection holds the write lock during a checkpoint. */
  private guard: Database.Database | undefined;
  private readonly statements = new LRUCache<string, Database.Statement<unknown[]>>({
    max: CACHED_STATEMENTS,
  });
  /** This has the database and its two companions as they were last seen, by the ending of their name. */
  private readonly seen = new Map<string, Stats>();

  /** Throws if there is no such file, where libsql would make an empty one. */
  constructor(
    path: string,
    private readonly Libsql: typeof Database,
  ) {
    this.path = realpathSync(path);
    this.connection = new Libsql(this.path);
    this.connection.exec(`pragma wal_autocheckpoint = 0; pragma journal_size_limit = ${LOG_BYTES}`);
  }

  execute(sql: string, parameters: readonly unknown[]): Result {
    const lost = this.connection.inTransaction ? undefined : this.lostFile();
    if (lost)
      throw Object.assign(new Error(`${lost} was deleted, replaced or emptied`), { code: "SQLITE_IOERR" });
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    if (statement.reader) return { rows: statement.all(parameters) };
    const { changes } = statement.run(parameters);
    if (!this.connection.inTransaction && (this.statOf("-wal")?.size ?? 0) > LOG_BYTES) this.checkpoint();
    return { rows: [], changes };
  }

  close(): void {
    this.lostFile();
    this.guard?.close();
    this.connection.close();
  }

  private statOf(ending: string): Stats | undefined {
    return statSync(this.path + ending, { throwIfNoEntry: false });
  }

  /** SQLite would go on writing to a file that has lost its name, and would say that all is well. */
  private lostFile(): string | undefined {
    let lost: string | undefined;
    for (const ending of ["-shm", "-wal", ""]) {
      const [before, now] = [this.seen.get(ending), this.statOf(ending)];
      const emptied = now?.size === 0 && before?.ino === now.ino && before.size > 0;
      // This file is mapped into memory, where reading past its end would end the process with SIGBUS.
      if (emptied && ending === "-shm") truncateSync(this.path + ending, before.size);
      if (emptied || (before && before.ino !== now?.ino)) lost = this.path + ending;
      else if (now) this.seen.set(ending, now);
    }
    return lost;
  }

  /**
   * Before SQLite 3.51.3, a checkpoint can lose data if another process commits just as it begins. SQLite's own
   * checkpoints allow that, so they are turned off. If the lock is taken now, a later write tries again.
   */
  private checkpoint(): void {
    try {
      this.guard ??= new this.Libsql(this.path);
      this.guard.exec("begin immediate");
      this.connection.exec("pragma wal_checkpoint(passive)");
    } catch {
      // The write before this has been committed, and must not be reported as a failure.
    } finally {
      if (this.guard?.inTransaction) this.guard.exec("rollback");
    }
  }
}
