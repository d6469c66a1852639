// What all visits on one server share. A game reaches none of it, except through `Io`.
import { LIMITS } from "../config/limits.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Bus } from "../runtime/bus.ts";
import type { Clock } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import type { Store } from "../store/store.ts";
import type { LobbyLife } from "./lobby/life.ts";
import { Quota } from "./quota.ts";
import type { Worlds } from "./worlds/worlds.ts";

export interface Services {
  /** Undefined for Termcade's own. */
  title: string | undefined;
  catalogue: Catalogue;
  store: Store;
  bus: Bus;
  log: Log;
  clock: Clock;
  life: LobbyLife;
  worlds: Worlds;
  /** 128 random bits, as four 32-bit integers. */
  seed(): number[];
  /** When this server started, or its database last came back. */
  steadySince(): number;
  quotas: Record<"newRounds" | "codeTriesOfPlayer" | "codeTriesOfAddress", Quota>;
}

export function createQuotas(clock: Clock): Services["quotas"] {
  const { newRounds, codeGuesses } = LIMITS;
  return {
    newRounds: new Quota(newRounds.perAddress, newRounds.windowMs, clock),
    codeTriesOfPlayer: new Quota(codeGuesses.perPlayer, codeGuesses.windowMs, clock),
    codeTriesOfAddress: new Quota(codeGuesses.perAddress, codeGuesses.windowMs, clock),
  };
}
