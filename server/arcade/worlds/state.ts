// The stored world as one player's move sees it.

import type { ZodType } from "zod";
import { boardKey, dayOf } from "../../games/api/leaderboard.ts";
import type { Trace, WorldState } from "../../games/api/world.ts";
import { readJson } from "../../store/json.ts";
import type { WorldDraft } from "./draft.ts";
import { WORLD_LIMITS } from "./limits.ts";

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
    score({ board, score, details = {} }) {
      const { player, name, now } = context;
      const merit = board.merit(score, details);
      if (!Number.isSafeInteger(merit) || !Number.isFinite(score))
        throw new Error(`Bad score for ${board.id}`);
      const row = { player, name, merit, score, details: JSON.stringify(details), recorded_at: now };
      draft.scores.push({ row: { ...row, board: boardKey(board, dayOf(now)) }, shown: board.shown });
    },
  };
}

function textOf(value: unknown): string {
  const text = JSON.stringify(value) as string | undefined;
  if (text !== undefined && text.length <= WORLD_LIMITS.largestRecord) return text;
  throw new Error(`A world's record must be JSON of at most ${WORLD_LIMITS.largestRecord} characters`);
}
