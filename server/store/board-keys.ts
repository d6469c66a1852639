// The keys under which `scores` holds a board. Each ranking has its own, so that one index serves them all.
//
//   hangman                    all time
//   daily-hangman:2026-12-25   one day of a daily board
//   hangman@2026-12-21         the week from that Monday, also of a daily board
//   !hangman                   the rows of any of those whose name is banned
import { DAY_MS } from "../config/limits.ts";
import { weekKey } from "../runtime/weeks.ts";
import type { ScoreRow } from "./tables.ts";

const DAY = /:(\d{4}-\d\d-\d\d)$/;

export function hiddenKey(key: string): string {
  return `!${key}`;
}

export function shownKey(key: string): string {
  return key.replace(/^!/, "");
}

/** A daily try that was finished after midnight bears the date of its board. */
export function dateOf({ board, recorded_at }: ScoreRow): number {
  const day = DAY.exec(board)?.[1];
  return day ? Math.min(recorded_at, Date.parse(day) + DAY_MS - 1) : recorded_at;
}

/** The same score, on the board of its week. */
export function weeklyRow(row: ScoreRow): ScoreRow {
  const date = dateOf(row);
  return { ...row, board: weekKey(row.board.replace(DAY, ""), date), recorded_at: date };
}
