// Changes to a world's records that are not stored yet, laid over the records that they started from.

import type { ScoreRow } from "../../store/tables.ts";
import { WORLD_LIMITS } from "./limits.ts";
import type { WorldRow } from "./tables.ts";

export type WorldRecord = Omit<WorldRow, "world" | "key">;

export interface WorldScore {
  row: ScoreRow;
  /** How many rows its board shows. */
  shown: number;
}

export class WorldDraft {
  /** This has each key that was changed, with all that it now holds. */
  readonly changed = new Map<string, WorldRecord[]>();
  readonly scores: WorldScore[] = [];

  constructor(private readonly before: (key: string) => WorldRecord[]) {}

  /** Gives the newest first. Only a key of traces has more than one. */
  get(key: string): WorldRecord[] {
    return this.changed.get(key) ?? this.before(key);
  }

  set(key: string, record: WorldRecord): void {
    if (this.get(key)[0]?.state !== record.state) this.changed.set(key, [record]);
  }

  /** The trace takes the place of the same player's last one. */
  addTrace(key: string, record: WorldRecord): void {
    const traces = this.get(key);
    const newest = { ...record, saved_at: Math.max(record.saved_at, (traces[0]?.saved_at ?? 0) + 1) };
    const others = traces.filter(({ player }) => player !== record.player);
    this.changed.set(key, [newest, ...others].slice(0, WORLD_LIMITS.mostTraces));
  }

  /** Takes on the changes of a draft that was laid over this one. */
  absorb({ changed, scores }: WorldDraft): void {
    for (const [key, records] of changed) this.changed.set(key, records);
    this.scores.push(...scores);
  }
}
