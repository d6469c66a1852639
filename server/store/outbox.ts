// Writes that wait for the database: gathered into batches, kept through an outage, and bounded. A row that
// cannot be written is set aside, so that it holds up no other. Each write is safe to repeat, since a commit may go
// unconfirmed.

import { LIMITS } from "../config/limits.ts";
import type { Log } from "../runtime/log.ts";
import { Outage, unlessOutage } from "../runtime/outage.ts";
import { type Connection, type Guarded, RowRejected } from "./connection.ts";
import { insertNew, upsert } from "./inserts.ts";
import { type Recording, type Result, writeResult, writeRounds } from "./round-writes.ts";
import type { EndingRow, ProfileRow, RoundRow } from "./tables.ts";

interface Waiting<Row> {
  key: string;
  row: Row;
  /** Tells the row's owner that the database would not take it. */
  onRejected(): void;
}

/** This holds the latest row for each player and key, up to a bounded number. */
class WaitingRows<Row extends { player: string }> {
  size = 0;
  private readonly byPlayer = new Map<string, Map<string, Waiting<Row>>>();

  all(): Waiting<Row>[] {
    return [...this.byPlayer.values()].flatMap((entries) => [...entries.values()]);
  }

  of(player: string): Row[] {
    return Array.from(this.byPlayer.get(player)?.values() ?? [], (entry) => entry.row);
  }

  put(entry: Waiting<Row>): void {
    const entries = this.byPlayer.get(entry.row.player) ?? new Map<string, Waiting<Row>>();
    if (!entries.has(entry.key)) {
      if (this.size >= LIMITS.waitingSaves) return;
      this.size++;
    }
    this.byPlayer.set(entry.row.player, entries.set(entry.key, entry));
  }

  /** Leaves a newer row under the same key where it is. */
  remove(key: string, row: Row): void {
    const entries = this.byPlayer.get(row.player);
    if (entries?.get(key)?.row !== row) return;
    entries.delete(key);
    this.size--;
    if (entries.size === 0) this.byPlayer.delete(row.player);
  }
}

/** Writes are gathered for this long, which is what a killed server can lose. */
const GATHER_MS = 100;
/** Building a larger statement would hold up keystrokes. */
const BATCH_ROWS = 100;

export class Outbox {
  /** This is called with a save that was not written, because its round is over or has another holder. */
  onStale: (row: RoundRow) => void = () => {};
  /** This is called with each round that a written score has ended. */
  onScored: (row: RoundRow) => void = () => {};
  readonly profiles = new WaitingRows<ProfileRow>();
  readonly rounds = new WaitingRows<RoundRow>();
  private readonly endings = new WaitingRows<EndingRow>();
  readonly results = new Map<Result, (recording: Recording) => void>();
  private flushIsDue = false;
  private writing: Promise<void> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly log: Log,
  ) {}

  get empty(): boolean {
    return this.profiles.size + this.rounds.size + this.results.size + this.endings.size === 0;
  }

  saveProfile(row: ProfileRow, onRejected: () => void): void {
    this.profiles.put({ key: row.key, row, onRejected });
    this.schedule();
  }

  saveRound(row: RoundRow, onRejected: () => void = () => {}): void {
    this.rounds.put({ key: row.game, row, onRejected });
    this.schedule();
  }

  saveEnding(row: EndingRow): void {
    this.endings.put({ key: row.round, row, onRejected: () => {} });
    this.schedule();
  }

  /** Resolves once the result is written or set aside, however long that takes. Gives undefined when the queue is full. */
  record(result: Result): Promise<Recording> | undefined {
    if (result.round) this.saveRound(result.round);
    if (this.results.size >= LIMITS.waitingScores) return undefined;
    const recorded = new Promise<Recording>((resolve) => this.results.set(result, resolve));
    void this.flush();
    return recorded;
  }

  /** Tries to write everything that is waiting now. In an outage it stays, and is tried again. */
  async flush(): Promise<void> {
    await this.writing;
    this.writing ??= unlessOutage(this.write()).finally(() => {
      this.writing = undefined;
      this.schedule();
    });
    await this.writing;
  }

  private schedule(): void {
    if (this.empty || this.flushIsDue) return;
    this.flushIsDue = true;
    this.connection.scope.after(GATHER_MS, () => {
      this.flushIsDue = false;
      return this.flush();
    });
  }

  /** Endings and results go before rounds: a round's end must never be stored without its score. */
  private async write(): Promise<void> {
    if (!this.connection.up) return;
    const [profiles, results, rounds] = [this.profiles.all(), [...this.results], this.rounds.all()];
    await this.inBatches(this.endings, this.endings.all(), (db, rows) =>
      insertNew(db, "endings", rows).execute(),
    );
    await this.inBatches(this.profiles, profiles, (db, rows) =>
      upsert(db, "profiles", ["player", "key"], rows).execute(),
    );
    for (const [result, resolve] of results) {
      resolve(await this.writeResult(result));
      this.results.delete(result);
    }
    await this.inBatches(this.rounds, rounds, async (db, rows) => {
      for (const row of await writeRounds(db, rows)) this.onStale(row);
    });
  }

  private async writeResult(result: Result): Promise<Recording> {
    try {
      const written = await this.connection.transactionAbout([result.score.player], (transaction) =>
        writeResult(transaction, result),
      );
      for (const row of written?.ended ?? []) this.onScored(row);
      return written?.recording ?? "forgotten";
    } catch (error) {
      if (error instanceof Outage) throw error;
      this.logSetAside(error, { score: result.score });
      return "rejected";
    }
  }

  private async inBatches<Row extends { player: string }>(
    waiting: WaitingRows<Row>,
    entries: Waiting<Row>[],
    write: (transaction: Guarded, rows: Row[]) => Promise<unknown>,
    size = BATCH_ROWS,
  ): Promise<void> {
    for (let start = 0; start < entries.length; start += size) {
      // Rows are written in one order, so that two servers never lock the same rows against each other.
      const batch = entries
        .slice(start, start + size)
        .sort((a, b) => (a.row.player + a.key < b.row.player + b.key ? -1 : 1));
      try {
        const players = batch.map(({ row }) => row.player);
        await this.connection.transactionAbout(players, (transaction, forgotten) => {
          const rows = batch.flatMap(({ row }) => (forgotten.has(row.player) ? [] : [row]));
          return write(transaction, rows);
        });
      } catch (error) {
        if (error instanceof Outage) throw error;
        const [only, ...others] = batch;
        if (only && others.length === 0) {
          this.logSetAside(error, { player: only.row.player, key: only.key });
          only.onRejected();
        } else await this.inBatches(waiting, batch, write, 1);
      }
      for (const { key, row } of batch) waiting.remove(key, row);
    }
  }

  private logSetAside(error: unknown, facts: object): void {
    const message =
      error instanceof RowRejected ? "The database rejected a row" : "A bug kept a row from being written";
    this.log.error({ err: error, ...facts }, `${message}. It was set aside`);
  }
}
