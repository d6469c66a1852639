// The one way to the database. It knows when that is down, fails at once meanwhile, and keeps trying.
import { randomUUID } from "node:crypto";
import { PostgresAdapter, type RawBuilder, sql } from "kysely";
import pLimit, { type LimitFunction } from "p-limit";
import { LIMITS } from "../config/limits.ts";
import { messageOf } from "../config/operator-error.ts";
import { type Clock, sleep } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import { Outage } from "../runtime/outage.ts";
import { type Runtime, Scope } from "../runtime/scope.ts";
import { markOf } from "../runtime/tokens.ts";
import { COLUMNS, type Db, type Engine } from "./tables.ts";

/** A transaction that holds the erasure lock. Only `Connection` opens one. */
export type Guarded = Db & { readonly guarded: true };

/**
 * The guard keeps a write about a player from crossing with their erasure or with a ban. Writers share this lock, and
 * whoever forgets a player or changes a ban takes it alone. It can be any number that no other advisory lock has.
 */
const ERASURE_LOCK = sql.lit(7_263_548_101);
const SHARED_LOCK = sql`pg_advisory_xact_lock_shared(${ERASURE_LOCK})`;
const EXCLUSIVE_LOCK = sql`pg_advisory_xact_lock(${ERASURE_LOCK})`;

/** The database works, but will not take this value. Trying again would not help. */
export class RowRejected extends Error {}

export class Connection {
  up = false;
  /** How many outages there have been. */
  errors = 0;
  /** This is called when a database that was down at the start turns out to be one that must be refused. */
  onRefused: (error: unknown) => void = () => {};
  private prepared = false;
  /** Work waits here, not in the pool, so that a busy database is never mistaken for a hung one. */
  private readonly queue: LimitFunction;
  private backAt = Number.NEGATIVE_INFINITY;
  /** The store's timers and subscriptions belong to this scope, which closes with the connection. */
  readonly scope: Scope;
  /** Stored times are read from this clock. */
  readonly clock: Clock;
  private readonly log: Log;

  constructor(
    private readonly engine: Engine,
    runtime: Runtime,
  ) {
    this.clock = runtime.clock;
    this.log = runtime.log;
    this.queue = pLimit(engine.connections);
    this.scope = new Scope(runtime, (error) => this.log.error({ err: error }, "The store's upkeep failed"));
  }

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
    return this.queue(async () => {
      const outagesBefore = this.errors;
      try {
        if (this.up) return await work(this.engine.db);
      } catch (error) {
        const fault = this.engine.faultOf(error);
        if (fault !== "outage") throw fault === "rejected" ? new RowRejected(messageOf(error)) : error;
        // A query that hung in an outage may fail only after that is over, which is no new outage.
        if (this.up && this.errors === outagesBefore) this.beginOutage(error);
      }
      throw new Outage();
    });
  }

  /**
   * Runs `work` in a transaction that stores something about these players. Until it ends, nobody is forgotten
   * and no ban changes. If all of the players have been forgotten, `work` is not run and the result is undefined.
   * If only some have, `work` must write nothing about those, which it is given. It rejects as `run` does.
   */
  transactionAbout<Result>(
    players: string[],
    work: (transaction: Guarded, forgotten: Set<string>) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.transaction(SHARED_LOCK, async (transaction) => {
      const forgotten = await readForgotten(transaction, [...new Set(players)]);
      const nobodyLeft = forgotten.size > 0 && players.every((player) => forgotten.has(player));
      return nobodyLeft ? undefined : work(transaction, forgotten);
    });
  }

  /** Waits for the transactions about players that are under way, and holds off new ones until `work` is done. */
  exclusiveTransaction<Result>(work: (transaction: Guarded) => Promise<Result>): Promise<Result> {
    return this.transaction(EXCLUSIVE_LOCK, work);
  }

  /** Just after an outage, waits until the other servers have had time to write what they held back. */
  async settled(): Promise<void> {
    const left = this.backAt + 2 * LIMITS.databaseRetryMs - this.clock.now();
    if (left > 0) await sleep(this.clock, left);
  }

  async close(): Promise<void> {
    this.scope.close();
    this.up = false;
    await this.engine.close();
  }

  private transaction<Result>(
    lock: RawBuilder<unknown>,
    work: (transaction: Guarded) => Promise<Result>,
  ): Promise<Result> {
    return this.run((db) =>
      db.transaction().execute(async (transaction: Db) => {
        await takeLock(transaction, lock);
        return work(transaction as Guarded);
      }),
    );
  }

  private beginOutage(error: unknown): void {
    this.up = false;
    this.errors++;
    this.log.error({ err: error }, "The database is not answering. Games go on, and writes wait");
    this.tryAgain();
  }

  private tryAgain(): void {
    this.scope.after(LIMITS.databaseRetryMs, () => this.recover().catch(this.onRefused));
  }

  private async recover(): Promise<void> {
    const { engine } = this;
    try {
      await engine.reconnect();
      if (!this.prepared) await engine.prepare();
      this.prepared = true;
      await probe(engine.db);
    } catch (error) {
      if (!this.prepared && !(error instanceof Outage) && !this.scope.closed) throw error;
      return this.tryAgain();
    }
    if (this.scope.closed) return;
    this.up = true;
    this.backAt = this.clock.now();
    this.log.info("The database is back");
  }
}

/** Makes a real write, and claims the right to write to every table, since a database that is read-only or locked answers reads. */
function probe(db: Db): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    for (const table of Object.keys(COLUMNS))
      await sql`delete from ${sql.table(table)} where 1 = 0`.execute(transaction);
    const name = `probe-${randomUUID()}`;
    await transaction.insertInto("secrets").values({ name, value: "" }).execute();
    await transaction.deleteFrom("secrets").where("name", "=", name).execute();
  });
}

/** Gives those of the players who have been forgotten. */
export async function readForgotten(transaction: Guarded, players: string[]): Promise<Set<string>> {
  if (players.length === 0) return new Set();
  const rows = await transaction
    .selectFrom("forgotten")
    .select("mark")
    .where("mark", "in", players.map(markOf))
    .execute();
  const marks = new Set(rows.map((row) => row.mark));
  return new Set(marks.size > 0 ? players.filter((player) => marks.has(markOf(player))) : []);
}

/** Takes one of PostgreSQL's advisory locks. SQLite needs none, since it runs one transaction at a time. */
export async function takeLock(transaction: Db, lock: RawBuilder<unknown>): Promise<void> {
  if (transaction.getExecutor().adapter instanceof PostgresAdapter)
    await sql`select ${lock}`.execute(transaction);
}
