// The one way to the database. It knows when that is down, fails at once meanwhile, and keeps trying.
import { sql } from "kysely";
import type { Log } from "../runtime/log.ts";
import type { Db, Engine } from "./tables.ts";

export class StoreUnavailable extends Error {}

const RETRY_MS = 500;

export class Connection {
  up = false;
  errors = 0;
  /** Called when a database that was down at the start turns out to be one that must be refused. */
  onRefused: (error: unknown) => void = () => {};
  private prepared = false;
  private closed = false;
  private running = 0;
  /** Work waits here, not in the pool, so that a busy database is never mistaken for a hung one. */
  private readonly turns: (() => void)[] = [];
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly log: Log,
  ) {}

  /** Throws if the database is refused. One that is only down is tried again in the background. */
  async open(): Promise<void> {
    try {
      await (this.prepared ? sql`select 1`.execute(this.engine.db) : this.engine.prepare());
      if (this.errors > 0) this.log.info("The database is back");
      this.prepared = true;
      this.up = true;
    } catch (error) {
      if (!this.prepared && !this.engine.isOutage(error)) throw error;
      if (this.errors === 0) this.report(error);
      this.tryAgain();
    }
  }

  /** Rejects with `StoreUnavailable` whatever went wrong. */
  async run<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    if (!this.up) throw new StoreUnavailable();
    if (this.running < this.engine.connections) this.running++;
    else await new Promise<void>((resolve) => this.turns.push(resolve));
    try {
      if (this.up) return await work(this.engine.db);
    } catch (error) {
      this.fail(error);
    } finally {
      const next = this.turns.shift();
      if (next) next();
      else this.running--;
    }
    throw new StoreUnavailable();
  }

  async close(): Promise<void> {
    this.closed = true;
    this.up = false;
    clearTimeout(this.retry);
    await this.engine.db.destroy();
  }

  private fail(error: unknown): void {
    if (!this.up) return;
    this.up = false;
    this.report(error);
    this.tryAgain();
  }

  private report(error: unknown): void {
    this.errors++;
    this.log.error({ err: error }, "The database is not answering. Games go on, and writes wait");
  }

  private tryAgain(): void {
    if (!this.closed) this.retry = setTimeout(() => void this.open().catch(this.onRefused), RETRY_MS);
  }
}
