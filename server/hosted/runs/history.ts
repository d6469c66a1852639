// Writes counts, crashes and recordings to the store, in the background. No run ever waits for that.
import pLimit from "p-limit";
import { DAY_MS } from "../../config/limits.ts";
import { within } from "../../runtime/clock.ts";
import { Outage } from "../../runtime/outage.ts";
import type { Scope } from "../../runtime/scope.ts";
import { idOf, newToken } from "../../runtime/tokens.ts";
import type { Store } from "../../store/store.ts";
import type { Crash } from "./crash.ts";
import { RUN_LIMITS } from "./limits.ts";
import { saveCount, saveCrash, saveRecordingPart, trimRecordings } from "./queries.ts";
import type { RecorderOutput } from "./recorder.ts";
import type { RecordingRow, RunCountRow } from "./tables.ts";

/** A run, with its entry and its player. `player` is an id, and never a token. */
export type RunIdentity = Pick<RecordingRow, "id" | "entry" | "player">;

export interface OpenRecording extends RecorderOutput {
  close(outcome: RecordingRow["outcome"]): void;
}

/** A program's recordings are measured against its limit after this share of it has been added. */
const TRIM_SHARE = 1 / 50;

export function newRun(entry: string, playerToken: string): RunIdentity {
  return { id: idOf(newToken()), entry, player: idOf(playerToken) };
}

export class RunHistory {
  private readonly server = newToken();
  /** The row of each entry's latest day, by the entry's id. */
  private readonly counts = new Map<string, RunCountRow>();
  private readonly addedSinceTrim = new Map<string, number>();
  /** The writes that wait, by the row that each stores, so that many changes to a row make one write. */
  private readonly due = new Map<object, () => Promise<void>>();
  private readonly inOrder = pLimit(1);
  private waitingBytes = 0;
  private scheduled = false;

  /** Counts and crashes are kept only if there is an owner to see them. */
  constructor(
    private readonly store: Store,
    private readonly scope: Scope,
    private readonly hasOwner: boolean,
  ) {}

  started(entry: string): void {
    this.count(entry, "runs");
  }

  crashed(run: RunIdentity, crash: Crash): void {
    this.count(run.entry, "crashes");
    if (!this.hasOwner || this.isFull) return;
    const row = { ...run, ...crash, crashed_at: this.now };
    this.writeSoon(row, () => saveCrash(this.store.connection, row));
  }

  /** Returns undefined while too much is waiting for the database. */
  record(run: RunIdentity): OpenRecording | undefined {
    if (this.isFull) return undefined;
    const row: RecordingRow = { ...run, started_at: this.now, ms: 0, bytes: 0, outcome: "open" };
    let [waiting, part] = ["", 0];
    /** A part whose commit went unconfirmed is written again exactly as it was. */
    let sealed: string | undefined;
    const save = async (): Promise<void> => {
      const isRetry = sealed !== undefined;
      if (sealed === undefined) [sealed, waiting] = [waiting, ""];
      const bytes = Buffer.byteLength(sealed);
      await saveRecordingPart(this.store.connection, { ...row }, part, sealed).catch((error: unknown) => {
        if (error instanceof Outage) throw error;
        this.scope.runtime.log.error({ err: error }, "A part of a recording could not be stored");
      });
      this.waitingBytes -= bytes;
      sealed = undefined;
      await this.trim(run.entry, bytes + (part++ === 0 ? RUN_LIMITS.smallestRecordingBytes : 0));
      // More lines may have come during the outage.
      if (isRetry) await save();
    };
    return {
      hasRoom: (bytes) => this.waitingBytes + bytes <= RUN_LIMITS.waiting.bytes,
      write: (line, ms) => {
        const bytes = Buffer.byteLength(line);
        waiting += line;
        this.waitingBytes += bytes;
        Object.assign(row, { ms, bytes: row.bytes + bytes });
        this.writeSoon(row, save);
      },
      close: (outcome) => {
        row.outcome = outcome;
        this.writeSoon(row, save);
      },
    };
  }

  /** Writes what is waiting, or in an outage keeps it for the next time. It never rejects. */
  flush(): Promise<void> {
    return this.inOrder(async () => {
      // What becomes due meanwhile is left for the next time, so that a busy run cannot keep this going.
      for (const [key, write] of new Map(this.due)) {
        this.due.delete(key);
        try {
          await write();
        } catch (error) {
          if (error instanceof Outage) return this.writeSoon(key, write);
          this.scope.runtime.log.error({ err: error }, "A run could not be stored");
        }
      }
    });
  }

  /** Lets a page show what has just happened, unless the database is slow. */
  async catchUp(): Promise<void> {
    await within(RUN_LIMITS.catchUpMs, this.flush());
  }

  /** It is called after every run has ended. */
  async close(): Promise<void> {
    await within(RUN_LIMITS.lastWritesMs, this.flush());
    if (this.due.size > 0)
      this.scope.runtime.log.error(
        { writes: this.due.size },
        "Stopping with runs that the database never took",
      );
  }

  private get now(): number {
    return this.scope.runtime.clock.now();
  }

  private get isFull(): boolean {
    return this.due.size >= RUN_LIMITS.waiting.writes || this.waitingBytes >= RUN_LIMITS.waiting.bytes;
  }

  private count(entry: string, column: "runs" | "crashes"): void {
    if (!this.hasOwner) return;
    const day = this.now - (this.now % DAY_MS);
    const latest = this.counts.get(entry);
    const row =
      latest && latest.day >= day ? latest : { day, entry, server: this.server, runs: 0, crashes: 0 };
    this.counts.set(entry, row);
    row[column]++;
    this.writeSoon(row, () => saveCount(this.store.connection, row));
  }

  private async trim(entry: string, bytes: number): Promise<void> {
    const added = (this.addedSinceTrim.get(entry) ?? Number.POSITIVE_INFINITY) + bytes;
    this.addedSinceTrim.set(entry, added);
    if (added < RUN_LIMITS.programBytes * TRIM_SHARE) return;
    await trimRecordings(this.store.connection, entry);
    this.addedSinceTrim.set(entry, 0);
  }

  private writeSoon(key: object, write: () => Promise<void>): void {
    this.due.set(key, write);
    if (this.scheduled) return;
    this.scheduled = true;
    this.scope.after(RUN_LIMITS.writeMs, () => {
      this.scheduled = false;
      return this.flush();
    });
  }
}
