// A player's tries at the daily challenges: how they stand today, and their streaks.
import { DAY_MS } from "../../config/limits.ts";
import type { Game } from "../../games/api/game.ts";
import { dayOf } from "../../games/api/leaderboard.ts";
import { type BoardKey, decodeKey, encodeKey } from "../../runtime/board-key.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { count } from "../../terminal/text.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { timeToMidnight } from "./deal.ts";

/** Maps each day on which a player tried a challenge to the summary of that try. */
export type Tries = Map<string, string>;

/** The state is `unknown` while the database is down. */
export type DailyState = "open" | "begun" | "done" | "unknown";

export interface DailySummary {
  games: { title: string; state: DailyState }[];
  /** The time until midnight UTC, as "5 h" or "12 min". */
  next: string;
}

/** Gives the player's tries whose key is `like` the pattern, and all that still wait in the outbox. It rejects in an outage. */
async function triesLike(
  { services: { store }, player }: ArcadeSession,
  like: BoardKey,
): Promise<(BoardKey & { summary: string })[]> {
  const waiting = [...store.outbox.results.keys()].flatMap(({ score, summary }) =>
    score.player === player.id ? { ...score, summary } : [],
  );
  const stored = await store.connection.run((db) =>
    db
      .selectFrom("results")
      .select(["board", "summary"])
      .where("player", "=", player.id)
      .where("summary", "is not", null)
      .where("board", "like", encodeKey(like))
      .execute(),
  );
  return [...waiting, ...stored].map(({ board, summary }) => ({
    ...decodeKey(board),
    summary: summary ?? "",
  }));
}

export async function triesOf(session: ArcadeSession, board: string): Promise<Tries> {
  const tries = await triesLike(session, { board, day: "%" });
  return new Map(
    tries.flatMap((each) => (each.board === board && each.day ? [[each.day, each.summary]] : [])),
  );
}

/** Gives the player's latest tries, or undefined in an outage. Someone of whom nothing is stored costs no query. */
export async function triedToday(session: ArcadeSession): Promise<BoardKey[] | undefined> {
  const { catalogue, clock } = session.services;
  if (catalogue.dailies.length === 0 || !session.player.isStored) return [];
  return unlessOutage(triesLike(session, { board: "%", day: dayOf(clock.now()) }));
}

/** A lobby may stay open past midnight, so only those of `tries` count that are still today's. */
export function dailiesOf({ services, player }: ArcadeSession, tries: BoardKey[] | undefined): DailySummary {
  const now = services.clock.now();
  const tried = tries?.filter(({ day }) => day === dayOf(now)).map(({ board }) => board);
  function stateOf(game: Game): DailyState {
    if (player.hasRoundOf(game.id)) return "begun";
    return tried ? (tried.includes(game.boards[0]?.id ?? game.id) ? "done" : "open") : "unknown";
  }
  const games = services.catalogue.dailies.map((game) => ({
    title: game.title.replace(/^Daily /, ""),
    state: stateOf(game),
  }));
  return { games, next: timeToMidnight(now) };
}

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
