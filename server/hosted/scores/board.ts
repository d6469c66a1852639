// A hosted program's leaderboard.
import type { Board } from "../../games/api/leaderboard.ts";
import type { ProgramSpec } from "../spec.ts";

/** Three decimals are enough for a time in milliseconds. */
const DECIMALS = 3;
/** In thousandths, a score up to this is a whole number that is stored exactly. */
export const LARGEST_SCORE = 1e12;

const thousandths = (score: number): number => Math.round(score * 10 ** DECIMALS) || 0;

export function rounded(score: number): number {
  return thousandths(score) / 10 ** DECIMALS;
}

export function boardOf({ id, title, board }: Pick<ProgramSpec, "id" | "title" | "board">): Board {
  const merit = (score: number): number => thousandths(board === "fewest" ? -score : score);
  return { id, title, shown: 10, heading: "Score", mostDecimals: DECIMALS, merit };
}
