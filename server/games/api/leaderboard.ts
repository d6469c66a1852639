// How a game describes a leaderboard.

import { encodeKey, weekOf } from "../../runtime/board-key.ts";
import type { Details, Standing } from "../../runtime/standing.ts";

/** Describes a leaderboard, which has one row for each player and name: their best. */
export interface Board {
  /** Names the board in `/api/scores/:board` and in stored data, so it never changes. */
  id: string;
  /** The heading over the board. */
  title: string;
  /** How many rows the board shows. */
  shown: number;
  /** The heading over the score. */
  heading: string;
  /** A score is shown with exactly this many digits after the point. */
  decimals?: number;
  /** A score is shown with up to this many digits after the point. It wins over `decimals`. */
  mostDecimals?: number;
  /** Gives some of a score's details a column of their own. It maps each one's key to its heading. */
  columns?: Record<string, string>;
  /** If true, the board starts empty on each UTC day. */
  daily?: boolean;
  /** If true, the lobby lists this board after the others, so that adding it renumbers none of them. */
  late?: boolean;
  /** If true, the score can fall as well as rise, so the player's record does not call it a best. */
  rating?: boolean;
  /**
   * Orders the rows, by a number that is higher for the better score. It is stored, so its rule never
   * changes.
   */
  merit(score: number, details: Details): number;
}

/** How a round ended, for the player's record. */
export interface Ending {
  /** Whether the player won. Leave it out where a round is neither won nor lost. */
  won?: boolean | undefined;
}

/** A round's result, as it goes on a leaderboard. */
export interface Score extends Ending {
  /** The leaderboard, which must be one of the game's `boards`. */
  board: Board;
  /** The number that the board shows. */
  score: number;
  /** Further facts about the round, for the board's `columns` and `merit`. */
  details?: Details;
}

/**
 * What became of a score: it was `recorded`, it is `waiting` for the database, or it was `dropped`. A dropped
 * score has no `reason` if too many were waiting. A recorded one has `until` if the host throws the database away.
 */
export type Outcome =
  | { status: "recorded"; personalRecord: boolean; standing: Standing | undefined; until?: string }
  | { status: "waiting" }
  | { status: "dropped"; reason?: "already" | "rejected" | "banned" };

/**
 * Which scores a board shows: "all" (for a daily board, the day's), or those of the "week", which begins on
 * Monday in UTC.
 */
export type Period = "all" | "week";

/** A board's `merit` that puts the highest score first. */
export const most = (score: number): number => score;
/** A board's `merit` that puts the lowest score first. */
export const fewest = (score: number): number => -score;

/** Gives the UTC day of a time, in the form 2026-12-25. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Gives the name under which a board's rows are stored. */
export function boardKey(board: Board, day: string, period: Period = "all"): string {
  if (period === "week") return encodeKey({ board: board.id, week: weekOf(Date.parse(day)) });
  return encodeKey({ board: board.id, day: board.daily ? day : undefined });
}

export function scoreText(board: Board, score: number): string {
  if (board.mostDecimals) return String(Number(score.toFixed(board.mostDecimals)));
  return score.toFixed(board.decimals ?? 0);
}
