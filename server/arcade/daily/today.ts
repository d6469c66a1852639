// How a player stands with today's challenges, and the lobby's words for that.
import { DAY_MS } from "../../config/limits.ts";
import type { Game } from "../../games/api/game.ts";
import { dayOf } from "../../games/api/leaderboard.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import type { ArcadeSession } from "../arcade-session.ts";

/** The state is `unknown` while the database is down. */
export type DailyState = "open" | "begun" | "done" | "unknown";

export interface DailySummary {
  games: { title: string; state: DailyState }[];
  /** The time until midnight UTC, as "5 h" or "12 min". */
  next: string;
}

const MINUTE_MS = 60_000;
const NONE: string[] = [];

/** Gives the ids of the boards that the player has tried today. Someone of whom nothing is stored costs no query. */
export async function triedToday({ services, player }: ArcadeSession): Promise<string[] | undefined> {
  const { catalogue, clock, dailies } = services;
  if (catalogue.dailies.length === 0 || !player.isStored) return NONE;
  return unlessOutage(dailies.triedOn(dayOf(clock.now()), player.id, catalogue.dailies.map(boardIdOf)));
}

export function dailiesOf({ services, player }: ArcadeSession, tried: string[] | undefined): DailySummary {
  const now = services.clock.now();
  function stateOf(game: Game): DailyState {
    if (player.hasRoundOf(game.id)) return "begun";
    return tried ? (tried.includes(boardIdOf(game)) ? "done" : "open") : "unknown";
  }
  const games = services.catalogue.dailies.map((game) => ({
    title: game.title.replace(/^Daily |'s .*/g, ""),
    state: stateOf(game),
  }));
  return { games, next: timeToMidnight(now) };
}

export function timeToMidnight(now: number): string {
  const minutes = Math.ceil((DAY_MS - (now % DAY_MS)) / MINUTE_MS);
  return minutes < 90 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

function boardIdOf({ id, boards: [board] }: Game): string {
  return board?.id ?? id;
}
