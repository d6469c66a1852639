// What all sessions on one server share. A game reaches none of it, except through `Io`.

import { LIMITS } from "../config/limits.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Clock } from "../runtime/clock.ts";
import type { Runtime } from "../runtime/scope.ts";
import type { Store } from "../store/store.ts";
import { Dailies } from "./daily/deal.ts";
import { LobbyLife } from "./lobby/life.ts";
import { watchSteadiness } from "./matches/matches.ts";
import type { Population } from "./worlds/population.ts";
import type { StoredWorld } from "./worlds/stored-world.ts";

export interface Services extends Runtime {
  /** This is undefined for Termcade's own. */
  title: string | undefined;
  catalogue: Catalogue;
  store: Store;
  life: LobbyLife;
  dailies: Dailies;
  /** These hold each game's shared world, by the game's id, from when its first player opens it. */
  storedWorlds: Map<string, StoredWorld>;
  populations: Map<string, Population>;
  /** Gives 128 random bits, as four 32-bit integers. */
  seed(): number[];
  /** When this server started, or its database last came back. */
  steadySince: () => number;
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
    storedWorlds: new Map(),
    populations: new Map(),
    steadySince: watchSteadiness(store.connection, clock),
    quotas: {
      newRounds: new Quota(newRounds.perAddress, newRounds.windowMs, clock),
      codeTriesOfPlayer: new Quota(codeGuesses.perPlayer, codeGuesses.windowMs, clock),
      codeTriesOfAddress: new Quota(codeGuesses.perAddress, codeGuesses.windowMs, clock),
    },
  };
}

/** A quota says how often each address or player may do something. It answers at once, because `io.begin` cannot wait. */
class Quota {
  private readonly used = new Map<string, number>();
  private windowEnd = 0;

  /** All counts start afresh every `windowMs`. */
  constructor(
    private readonly most: number,
    private readonly windowMs: number,
    private readonly clock: Clock,
  ) {}

  /** Counts one use. Returns false if there have been too many. */
  spend(key: string): boolean {
    const now = this.clock.now();
    if (now >= this.windowEnd) {
      this.used.clear();
      this.windowEnd = now + this.windowMs;
    }
    const used = (this.used.get(key) ?? 0) + 1;
    this.used.set(key, used);
    return used <= this.most;
  }
}
