// What all sessions on one server share. A game reaches none of it, except through `Io`.
import { LIMITS } from "../config/limits.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Bus } from "../runtime/bus.ts";
import type { Clock } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import type { Store } from "../store/store.ts";
import { Dailies } from "./daily/queries.ts";
import { LobbyLife } from "./lobby/life.ts";
import { Matches } from "./matches/matches.ts";
import { MatchQueue } from "./matches/queue.ts";
import { Ratings } from "./matches/ratings.ts";
import { watchSteadiness } from "./matches/steadiness.ts";
import { Quota } from "./quota.ts";
import { Worlds } from "./worlds/worlds.ts";

export interface Services {
  /** This is undefined for Termcade's own. */
  title: string | undefined;
  catalogue: Catalogue;
  store: Store;
  bus: Bus;
  log: Log;
  clock: Clock;
  life: LobbyLife;
  dailies: Dailies;
  matches: Matches;
  matchQueue: MatchQueue;
  ratings: Ratings;
  worlds: Worlds;
  /** 128 random bits, as four 32-bit integers. */
  seed(): number[];
  /** When this server started, or its database last came back. */
  steadySince(): number;
  quotas: Record<"newRounds" | "codeTriesOfPlayer" | "codeTriesOfAddress", Quota>;
}

/** What the arcade needs from the server that it runs on. */
export type ArcadeParts = Pick<Services, "title" | "catalogue" | "store" | "bus" | "log" | "clock" | "seed">;

export function createServices(parts: ArcadeParts): Services {
  const { store, clock } = parts;
  const { newRounds, codeGuesses } = LIMITS;
  return {
    ...parts,
    life: new LobbyLife(parts),
    dailies: new Dailies(store),
    matches: new Matches(store),
    matchQueue: new MatchQueue(store.connection),
    ratings: new Ratings(store.connection),
    worlds: new Worlds(store.connection, parts),
    steadySince: watchSteadiness(store.connection, clock),
    quotas: {
      newRounds: new Quota(newRounds.perAddress, newRounds.windowMs, clock),
      codeTriesOfPlayer: new Quota(codeGuesses.perPlayer, codeGuesses.windowMs, clock),
      codeTriesOfAddress: new Quota(codeGuesses.perAddress, codeGuesses.windowMs, clock),
    },
  };
}
