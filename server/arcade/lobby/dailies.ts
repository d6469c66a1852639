// How a player stands with today's challenges, and the lobby's words for that.
import { DAY_MS } from "../../config/limits.ts";
import type { Game } from "../../games/api/game.ts";
import { boardKey, dayOf } from "../../games/api/leaderboard.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { triedAmong } from "../../store/lobby-reads.ts";
import type { Visit } from "../visit.ts";

/** `unknown`: the database is down. */
export type DailyState = "open" | "begun" | "done" | "unknown";

export interface Dailies {
  games: { title: string; state: DailyState }[];
  /** Until midnight UTC, as "5 h" or "12 min". */
  next: string;
}

const MINUTE_MS = 60_000;
const NONE: string[] = [];

/** The keys of today's boards that the player has tried. Someone of whom nothing is stored costs no query. */
export async function triedToday({ services, player }: Visit): Promise<string[] | undefined> {
  const { catalogue, clock, store } = services;
  if (catalogue.dailies.length === 0 || !player.isStored) return NONE;
  const keys = catalogue.dailies.map((game) => keyOf(game, clock.now()));
  return unlessOutage(triedAmong(store, player.id, keys));
}

export function dailiesOf({ services, player }: Visit, tried: string[] | undefined): Dailies {
  const now = services.clock.now();
  function stateOf(game: Game): DailyState {
    if (player.hasRoundOf(game.id)) return "begun";
    return tried ? (tried.length > 0 && tried.includes(keyOf(game, now)) ? "done" : "open") : "unknown";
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

function keyOf({ id, boards: [board] }: Game, now: number): string {
  return board ? boardKey(board, dayOf(now)) : id;
}
