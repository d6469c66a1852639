// How a game describes a leaderboard.
import type { Details, Standing } from "../../runtime/standing.ts";
import { weekKey } from "../../runtime/weeks.ts";

export interface Board {
  /** In `/api/scores/:board`. It never changes. */
  id: string;
  title: string;
  /** How many rows it shows. */
  shown: number;
  /** The heading over the score. */
  heading: string;
  /** Digits after the point. */
  decimals?: number;
  /** In place of `decimals`: up to this many, with no zeros at the end. */
  mostDecimals?: number;
  /** Details that have a column of their own, by key and heading. */
  columns?: Record<string, string>;
  /** It starts empty on each UTC day. */
  daily?: boolean;
  /** It comes after the others in the lobby's list of boards, so that adding it changes none of their numbers. */
  late?: boolean;
  /** Its score can fall as well as rise, so the player's record does not call it a best. */
  rating?: boolean;
  /** A whole number that is higher for the better entry. It is stored, so it never changes either. */
  merit(score: number, details: Details): number;
}

/** How a round ended, for the player's record. */
export interface Ending {
  /** Leave it out where a round is neither won nor lost. */
  won?: boolean | undefined;
}

export interface Score extends Ending {
  board: Board;
  score: number;
  details?: Details;
}

/** What became of a score. One is `dropped` when too many are waiting for the database, or for its `reason`. */
export type Outcome =
  | { status: "recorded"; personalRecord: boolean; standing: Standing | undefined }
  | { status: "waiting" }
  | { status: "dropped"; reason?: "already" | "rejected" | "banned" };

/** A board as it always is, which for a daily one is a day's, or each player's best of a week, from Monday in UTC. */
export type Period = "all" | "week";

export const most = (score: number): number => score;
export const fewest = (score: number): number => -score;

/** The UTC day, as 2026-12-25. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The name under which a board's rows are stored. */
export function boardKey(board: Board, day: string, period: Period = "all"): string {
  if (period === "week") return weekKey(board.id, Date.parse(day));
  return board.daily ? `${board.id}:${day}` : board.id;
}

export function scoreText(board: Board, score: number): string {
  if (board.mostDecimals) return String(Number(score.toFixed(board.mostDecimals)));
  return score.toFixed(board.decimals ?? 0);
}
