// The tables of shared rounds and quick matches.
import { LIMITS } from "../../config/limits.ts";
import type { RatingLimit } from "../../games/api/rating.ts";
import type { Table } from "../../store/table.ts";

/** A round that two players share. */
export interface MatchRow {
  id: string;
  revision: number;
  state: string;
  saved_at: number;
}

/** A player who waits for a quick match. */
export interface QueueRow {
  board: string;
  /** This is empty in the row that a board's changes lock. */
  player: string;
  name: string;
  seen_at: number;
}

/** One player's side of a quick match. It is kept for good, since a rating is the sum of its changes. */
export interface PairingRow {
  invite: string;
  player: string;
  board: string;
  name: string;
  /** This is the rating before the match. */
  rating: number;
  /** This is 1 or 0. It is on this side, so that forgetting a throw-away rival does not hide what was won from them. */
  against_newcomer: number;
  paired_at: number;
  /** This is null until the match has a verdict. */
  change: number | null;
  limited_by: RatingLimit | null;
}

export const MATCHES: Table<MatchRow> = {
  columns: ["id", "revision", "state", "saved_at"],
  forget: [{ mentionedIn: "state" }],
  expires: { ms: LIMITS.savedRoundMs, after: "saved_at", key: ["id"] },
};

export const SEEKERS: Table<QueueRow> = {
  columns: ["board", "player", "name", "seen_at"],
  forget: [{ idIn: "player" }],
};

export const PAIRINGS: Table<PairingRow> = {
  columns: [
    "invite",
    "player",
    "board",
    "name",
    "rating",
    "against_newcomer",
    "paired_at",
    "change",
    "limited_by",
  ],
  forget: [{ idIn: "player" }],
};
