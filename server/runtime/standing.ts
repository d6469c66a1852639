// A leaderboard's rows, as the store reads them and games show them.

/** Further facts about a score, by name. */
export type Details = Record<string, string | number>;

/** One row of a leaderboard. */
export interface Entry {
  /** The place on the board, from 1. Places past the highest that is counted all have the next number. */
  rank: number;
  /** The player's public id. */
  player: string;
  /** The name under which the score was made. */
  name: string;
  /** This tells apart two players who are shown under one name. */
  tag?: string;
  /** The number that the board shows. */
  score: number;
  /** The details that were recorded with the score. */
  details: Details;
  /** When the score was recorded, in milliseconds since 1970. */
  recordedAt: number;
}

/** A leaderboard as one player sees it. */
export interface Standing {
  /** The rows that the board shows, from the top. */
  entries: Entry[];
  /** The asking player's entry, wherever it ranks. */
  own?: Entry;
}

/** An entry as the HTTP API and the operator's export give it. */
export type ScoreJson = Record<string, string | number>;

export function scoreJson({ rank, name, tag, score, details, recordedAt }: Entry): ScoreJson {
  return { rank, name, score, date: new Date(recordedAt).toISOString(), ...details, ...(tag && { tag }) };
}
