// Writes that wait for the database: gathered into batches, kept through an outage, and bounded.
import { LIMITS } from "../config/limits.ts";
import type { Connection } from "./connection.ts";
import type { Db, ProfileRow, RoundRow } from "./tables.ts";
import { type Recording, type Result, writeProfiles, writeResult, writeRounds } from "./writes.ts";

/** What a killed server can lose. */
const GATHER_MS = 100;
/** Building a larger statement would hold up keystrokes. */
const BATCH_ROWS = 100;

export function slotOf({ player, game }: Pick<RoundRow, "player" | "game">): string {
  return `${player}/${game}`;
}

export class Outbox {
  /** Called with a save that was refused as stale. */
  onStale: (row: RoundRow) => void = () => {};
  readonly profiles = new Map<string, ProfileRow>();
  readonly rounds = new Map<string, RoundRow>();
  readonly results = new Map<Result, (recording: Recording) => void>();
  private timer: NodeJS.Timeout | undefined;
  private writing: Promise<void> | undefined;
  private closed = false;

  constructor(private readonly connection: Connection) {}

  get empty(): boolean {
    return this.profiles.size + this.rounds.size + this.results.size === 0;
  }

  saveProfile(row: ProfileRow): void {
    this.keep(this.profiles, `${row.player}/${row.key}`, row);
  }

  saveRound(row: RoundRow): void {
    this.keep(this.rounds, slotOf(row), row);
  }

  /** Resolves once committed, however long that takes. Undefined when the queue is full. */
  record(result: Result): Promise<Recording> | undefined {
    this.saveRound(result.round);
    if (this.results.size >= LIMITS.waitingScores) return undefined;
    const recorded = new Promise<Recording>((resolve) => this.results.set(result, resolve));
    void this.flush();
    return recorded;
  }

  /** Tries to write everything that is waiting now. What fails stays, and is tried again. */
  async flush(): Promise<void> {
    await this.writing;
    this.writing ??= this.write()
      .catch(() => {})
      .finally(() => {
        this.writing = undefined;
        this.schedule();
      });
    await this.writing;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private keep<Row>(rows: Map<string, Row>, key: string, row: Row): void {
    if (rows.has(key) || rows.size < LIMITS.waitingSaves) rows.set(key, row);
    this.schedule();
  }

  private schedule(): void {
    if (this.empty || this.closed) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.flush();
    }, GATHER_MS);
  }

  /** Results go before rounds: a round's end must never be stored without its score. */
  private async write(): Promise<void> {
    if (!this.connection.up) return;
    const [profiles, results, rounds] = [[...this.profiles], [...this.results], [...this.rounds]];
    await this.inBatches(this.profiles, profiles, writeProfiles);
    for (const [result, resolve] of results) {
      resolve(await this.connection.run((db) => writeResult(db, result)));
      this.results.delete(result);
    }
    await this.inBatches(this.rounds, rounds, async (db, rows) => {
      for (const row of await writeRounds(db, rows)) this.onStale(row);
    });
  }

  private async inBatches<Row>(
    waiting: Map<string, Row>,
    entries: [string, Row][],
    write: (db: Db, rows: Row[]) => Promise<void>,
  ): Promise<void> {
    for (let start = 0; start < entries.length; start += BATCH_ROWS) {
      // In one order, so that two servers never lock the same rows against each other.
      const batch = entries.slice(start, start + BATCH_ROWS).sort(([a], [b]) => (a < b ? -1 : 1));
      const rows = batch.map(([, row]) => row);
      await this.connection.run((db) => write(db, rows));
      for (const [key, row] of batch) if (waiting.get(key) === row) waiting.delete(key);
    }
  }
}
