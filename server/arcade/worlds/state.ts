// A draft of changes to a world's records, and the world as one player's move sees it through that draft.

import type { ZodType } from "zod";
import type { Trace, WorldState } from "../../games/api/world.ts";
import { idOf, newToken } from "../../runtime/tokens.ts";
import { readJson } from "../../store/json.ts";
import type { ScoreRow } from "../../store/tables.ts";
import { scoreRow } from "../result-rows.ts";
import { WORLD_LIMITS } from "./limits.ts";
import type { WorldRow } from "./tables.ts";

/** Who makes a move, and when. */
export interface MoveContext {
  player: string;
  name: string;
  now: number;
  /** Whether others may be shown this name. */
  shows(name: string): boolean;
}

export function stateOf(draft: WorldDraft, context: MoveContext): WorldState {
  function read<Value>(schema: ZodType<Value>, key: string): Value | undefined {
    const [record] = draft.get(key);
    const value = record && readJson(record.state, schema);
    // To go on as if there were none would write over it.
    if (record && value === undefined) throw new Error(`The world's record ${key} does not fit its schema`);
    return value;
  }
  function write(key: string, player: string, value: unknown): void {
    draft.set(key, { player, name: "", saved_at: context.now, state: textOf(value) });
  }

  return {
    character: (schema, player, part = "") => read(schema, `character:${player}:${part}`),
    setCharacter: (player, value, part = "") => write(`character:${player}:${part}`, player, value),
    shared: (schema, key) => read(schema, `shared:${key}`),
    setShared: (key, value) => write(`shared:${key}`, "", value),
    traces<Value>(schema: ZodType<Value>, key: string): Trace<Value>[] {
      return draft.get(`traces:${key}`).flatMap(({ name, saved_at, state }) => {
        const value = readJson(state, schema);
        return value !== undefined && context.shows(name) ? [{ name, at: saved_at, value }] : [];
      });
    },
    leaveTrace(key, value) {
      const { player, name, now } = context;
      draft.addTrace(`traces:${key}`, { player, name, saved_at: now, state: textOf(value) });
    },
    score: (score) =>
      void draft.scores.push({ row: scoreRow(score, context, context.now), shown: score.board.shown }),
  };
}

function textOf(value: unknown): string {
  const text = JSON.stringify(value) as string | undefined;
  if (text !== undefined && text.length <= WORLD_LIMITS.largestRecord) return text;
  throw new Error(`A world's record must be JSON of at most ${WORLD_LIMITS.largestRecord} characters`);
}

export type WorldRecord = Omit<WorldRow, "world" | "key">;

export interface WorldScore {
  row: ScoreRow;
  /** How many rows its board shows. */
  shown: number;
}

/** A draft holds changes that are not stored yet, laid over the records that they started from. */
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

const PLAYER_ID = /\b[0-9a-f]{24}\b/g;

/** Gives the ids of the players that these changes mention. */
export function mentionedIn(changed: Map<string, WorldRecord[]>): string[] {
  const texts = [...changed].flatMap(([key, records]) => [key, ...records.map(({ state }) => state)]);
  return texts.join(" ").match(PLAYER_ID) ?? [];
}

/** Someone who has just been forgotten may still seem to be there, so the others' changes may mention them. */
export function dropForgotten(changed: Map<string, WorldRecord[]>, forgotten: Set<string>): void {
  for (const id of forgotten) {
    const nobody = idOf(newToken());
    const disown = (record: WorldRecord): WorldRecord => ({
      ...record,
      state: record.state.replaceAll(id, nobody),
    });
    for (const [key, records] of changed) {
      if (key.includes(id)) changed.delete(key);
      else changed.set(key, records.map(disown));
    }
  }
}
