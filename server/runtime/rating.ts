// Elo ratings, and the limits that keep them from being farmed.

/** The Elo rating with which a player starts. */
export const FIRST_RATING = 1200;
/** Elo's K: the most that one match can move a rating. */
const STAKE = 32;
/**
 * The most points that a player can be ahead of one rival, and of all newcomers together. Three wins between
 * equals earn that many.
 */
export const MOST_AHEAD = 48;

/**
 * How a match ended. An `early` loss came before there was a contest: it costs the loser, and earns the winner
 * nothing. A `void` match changes nothing.
 */
export type Verdict = { loser: string; early?: boolean } | "draw" | "void";

/** Why a match moved a rating by less than Elo's rule would. */
export type RatingLimit = "void" | "early" | "same-rival" | "newcomers";

/** What a quick match does to one player's rating. */
export interface Rating {
  /** The rating when the match began. */
  before: number;
  /** The points gained or lost. It is undefined until the match has a verdict. */
  change?: number;
  /** The rule that made the change smaller, if one did. */
  limit?: RatingLimit;
}

/** One side of a match, with what they had won before it. */
export interface Side {
  player: string;
  rating: number;
  newcomer: boolean;
  aheadOfRival: number;
  aheadOfNewcomers: number;
}

/** What `verdict` does to the rating of `side`. */
export function rate(side: Side, rival: Side, verdict: Verdict): Pick<Rating, "limit"> & { change: number } {
  if (verdict === "void") return { change: 0, limit: "void" };
  const gains = verdict === "draw" ? side.rating < rival.rating : verdict.loser === rival.player;
  const [gainer, payer] = gains ? [side, rival] : [rival, side];
  const expected = 1 / (1 + 10 ** ((payer.rating - gainer.rating) / 400));
  const due = Math.round(STAKE * ((verdict === "draw" ? 0.5 : 1) - expected));
  const paid = Math.min(due, Math.max(0, MOST_AHEAD - gainer.aheadOfRival));
  const limit = paid < due ? "same-rival" : undefined;
  if (!gains) return { change: 0 - paid, limit };
  if (verdict !== "draw" && verdict.early) return { change: 0, limit: "early" };
  const room = rival.newcomer ? Math.max(0, MOST_AHEAD - side.aheadOfNewcomers) : paid;
  return room < paid ? { change: room, limit: "newcomers" } : { change: paid, limit };
}
