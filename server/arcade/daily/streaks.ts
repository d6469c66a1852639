// Streaks: the days in a row on which a player has tried a daily challenge.

import { DAY_MS } from "../../config/limits.ts";
import { dayOf } from "../../games/api/leaderboard.ts";
import { count } from "../../terminal/text.ts";
import type { Tries } from "./queries.ts";

/** Counts the days in a row, up to `day` or else up to the day before. */
export function streakText(tries: Pick<Tries, "has">, day: string): string {
  const last = Date.parse(day) - (tries.has(day) ? 0 : DAY_MS);
  let streak = 0;
  while (tries.has(dayOf(last - streak * DAY_MS))) streak++;
  return count(streak, "day");
}

/** Gives the most days in a row that there ever were. */
export function longestStreak(days: Set<string>): number {
  const ending = new Map<string, number>();
  for (const day of [...days].sort()) ending.set(day, (ending.get(dayOf(Date.parse(day) - DAY_MS)) ?? 0) + 1);
  return Math.max(0, ...ending.values());
}
