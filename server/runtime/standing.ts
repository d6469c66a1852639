// A leaderboard's rows, as the store reads them and games show them.

export type Details = Record<string, string | number>;

/** One row of a leaderboard. */
export interface Entry {
  /** Past `LIMITS.highestRank` it stays at one more than that. */
  rank: number;
  player: string;
  name: string;
  /** Tells apart two players who are shown under one name. */
  tag?: string;
  score: number;
  details: Details;
  recordedAt: number;
}

/** A leaderboard as one player sees it. */
export interface Standing {
  /** The rows that the board shows, from the top. */
  entries: Entry[];
  /** The asking player's entry, wherever it ranks. */
  own?: Entry;
}
