// What a game knows of ratings. The arcade works them out.

/** The Elo rating with which a player starts. */
export const FIRST_RATING = 1200;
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
