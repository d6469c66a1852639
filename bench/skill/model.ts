// What a model of a player is.
import type { Random } from "../../server/games/api/index.ts";

/** Plays one try, which ends early if `givesUp` says so. A try may end with no score. */
export type Play<Round> = (givesUp?: (round: Round) => boolean) => { score?: number; cost: number };

/** Makes one person of a kind, who takes all their chances from `random`. */
export type Model<Round> = (random: Random) => Play<Round>;
