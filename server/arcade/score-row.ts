// How a game's score is stored, whether it ends a round or comes from a move in a world.
import { boardKey, dayOf, type Score } from "../games/api/leaderboard.ts";
import type { ScoreRow } from "../store/tables.ts";

/** `day` matters only to a daily board. */
export function scoreRow(
  { board, score, details = {} }: Score,
  { player, name }: Pick<ScoreRow, "player" | "name">,
  recorded_at: number,
  day = dayOf(recorded_at),
): ScoreRow {
  const merit = board.merit(score, details);
  if (!Number.isSafeInteger(merit) || !Number.isFinite(score)) throw new Error(`Bad score for ${board.id}`);
  return {
    board: boardKey(board, day),
    player,
    name,
    merit,
    score,
    details: JSON.stringify(details),
    recorded_at,
  };
}
