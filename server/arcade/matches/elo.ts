// Elo's rule, and the limits that keep a rating from being farmed.
import { MOST_AHEAD, type Rating, type Verdict } from "../../games/api/rating.ts";
import { MATCH_LIMITS } from "./limits.ts";

/** One side of a match, with what they had won before it. */
export interface Side {
  player: string;
  rating: number;
  newcomer: boolean;
  aheadOfRival: number;
  aheadOfNewcomers: number;
}

/** Works out what `verdict` does to the rating of `side`. */
export function rate(side: Side, rival: Side, verdict: Verdict): Pick<Rating, "limit"> & { change: number } {
  if (verdict === "void") return { change: 0, limit: "void" };
  const gains = verdict === "draw" ? side.rating < rival.rating : verdict.loser === rival.player;
  const [gainer, payer] = gains ? [side, rival] : [rival, side];
  const expected = 1 / (1 + 10 ** ((payer.rating - gainer.rating) / 400));
  const due = Math.round(MATCH_LIMITS.stake * ((verdict === "draw" ? 0.5 : 1) - expected));
  const paid = Math.min(due, Math.max(0, MOST_AHEAD - gainer.aheadOfRival));
  const limit = paid < due ? "same-rival" : undefined;
  if (!gains) return { change: 0 - paid, limit };
  if (verdict !== "draw" && verdict.early) return { change: 0, limit: "early" };
  const room = rival.newcomer ? Math.max(0, MOST_AHEAD - side.aheadOfNewcomers) : paid;
  return room < paid ? { change: room, limit: "newcomers" } : { change: paid, limit };
}
