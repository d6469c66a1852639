// The days on which a player has tried a daily challenge.
import { DAY_MS } from "../config/limits.ts";
import { type Board, boardKey, dayOf } from "../games/api/leaderboard.ts";
import { count } from "../terminal/text.ts";
import type { Visit } from "./visit.ts";

/** By day, the summary of that try. */
export type Tries = Map<string, string>;

/** Rejects in an outage. */
export async function triesAt({ services, player }: Visit, board: Board): Promise<Tries> {
  const prefix = boardKey(board, "");
  const results = await services.store.players.dailyTries(player.id, prefix);
  return new Map(results.map((result) => [result.board.slice(prefix.length), result.summary ?? ""]));
}

/** Days in a row, up to `day` or else up to the day before. */
export function streakText(tries: Pick<Tries, "has">, day: string): string {
  const last = Date.parse(day) - (tries.has(day) ? 0 : DAY_MS);
  let streak = 0;
  while (tries.has(dayOf(last - streak * DAY_MS))) streak++;
  return count(streak, "day");
}

/** The most days in a row that there ever were. */
export function longestStreak(days: Set<string>): number {
  const ending = new Map<string, number>();
  for (const day of [...days].sort()) ending.set(day, (ending.get(dayOf(Date.parse(day) - DAY_MS)) ?? 0) + 1);
  return Math.max(0, ...ending.values());
}
