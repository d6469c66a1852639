// The one way to the database. It knows when that is down, fails at once meanwhile, and keeps trying.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { LIMITS } from "../config/limits.ts";
import { messageOf } from "../config/operator-error.ts";
import type { Log } from "../runtime/log.ts";
import { Outage } from "../runtime/outage.ts";
import { COLUMNS, type Db, type Engine } from "./tables.ts";

/** The database works, but will not take this value. Trying again would not help. */
export class RowRejected extends Error {}

export class Connection {
  up = false;
  /** How many outages there have been. */
  errors = 0;
  /** Called when a database that was down at the start turns out to be one that must be refused. */
  onRefused: (error: unknown) => void = () => {};
  private prepared = false;
  private closed = false;
  private running = 0;
  /** Work waits here, not in the pool, so that a busy database is never mistaken for a hung one. */
  private readonly turns: (() => void)[] = [];
  private retry: NodeJS.Timeout | undefined;
  private backAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly engine: Engine,
    private readonly log: Log,
  ) {}

  /** Throws if the database is refused. One that is only down is tried again in the background. */
  async open(): Promise<void> {
    try {
      await this.engine.prepare();
      this.prepared = true;
      this.up = true;
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      this.beginOutage(error);
    }
  }

  /** Rejects with `Outage`, with `RowRejected`, or else with the bug that `work` ran into. */
  async run<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    if (!this.up) throw new Outage();
    if (this.running < this.engine.connections) this.running++;
    else await new Promise<void>((resolve) => this.turns.push(resolve));
    const outagesBefore = this.errors;
    try {
      if (this.up) return await work(this.engine.db);
    } catch (error) {
      const fault = this.engine.faultOf(error);
      if (fault !== "outage") throw fault === "rejected" ? new RowRejected(messageOf(error)) : error;
      // A query that hung in an outage may fail only after that is over, which is no new outage.
      if (this.up && this.errors === outagesBefore) this.beginOutage(error);
    } finally {
      const next = this.turns.shift();
      if (next) next();
      else this.running--;
    }
    throw new Outage();
  }

  /** Just after an outage, waits until the other servers have had time to write what they held back. */
  async settled(): Promise<void> {
    const left = this.backAt + 2 * LIMITS.databaseRetryMs - performance.now();
    if (left > 0) await sleep(left);
  }

  async close(): Promise<void> {
    this.closed = true;
    this.up = false;
    clearTimeout(this.retry);
    await this.engine.close();
  }

  private beginOutage(error: unknown): void {
    this.up = false;
    this.errors++;
    this.log.error({ err: error }, "The database is not answering. Games go on, and writes wait");
    this.tryAgain();
  }

  private tryAgain(): void {
    if (this.closed) return;
    this.retry = setTimeout(() => void this.recover().catch(this.onRefused), LIMITS.databaseRetryMs);
  }

  private async recover(): Promise<void> {
    const { engine } = this;
    try {
      await engine.reconnect();
      if (!this.prepared) await engine.prepare();
      this.prepared = true;
      await probe(engine.db);
    } catch (error) {
      if (!this.prepared && !(error instanceof Outage) && !this.closed) throw error;
      return this.tryAgain();
    }
    if (this.closed) return;
    this.up = true;
    this.backAt = performance.now();
    this.log.info("The database is back");
  }
}

/** A real write, and a claim to write to every table: a database that is read-only or locked answers reads. */
function probe(db: Db): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    for (const table of Object.keys(COLUMNS))
      await sql`delete from ${sql.table(table)} where 1 = 0`.execute(transaction);
    const name = `probe-${randomUUID()}`;
    await transaction.insertInto("secrets").values({ name, value: "" }).execute();
    await transaction.deleteFrom("secrets").where("name", "=", name).execute();
  });
}
