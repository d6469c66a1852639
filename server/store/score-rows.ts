// Where else a score's row belongs: on the board of its week, and under a hidden key while its name is banned.
import { DAY_MS } from "../config/limits.ts";
import { decodeKey, encodeKey, weekOf } from "../runtime/board-key.ts";
import type { ScoreRow } from "./tables.ts";

export function hiddenKey(key: string, hidden = true): string {
  return encodeKey({ ...decodeKey(key), hidden });
}

/** A daily try that was finished after midnight bears the date of its board. */
export function dateOf({ board, recorded_at }: ScoreRow): number {
  const { day } = decodeKey(board);
  return day ? Math.min(recorded_at, Date.parse(day) + DAY_MS - 1) : recorded_at;
}

/** Gives the same score, on the board of its week. */
export function weeklyRow(row: ScoreRow): ScoreRow {
  const date = dateOf(row);
  const key = { ...decodeKey(row.board), day: undefined, week: weekOf(date) };
  return { ...row, board: encodeKey(key), recorded_at: date };
}
