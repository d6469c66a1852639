// The rows in which a game's scores and endings are stored.
import type { Game } from "../games/api/game.ts";
import { boardKey, dayOf, type Ending, type Score } from "../games/api/leaderboard.ts";
import type { EndingRow, ScoreRow } from "../store/tables.ts";

/** `day` matters only to a daily board. */
export function scoreRow(
  { board, score, details = {} }: Score,
  { player, name }: Pick<ScoreRow, "player" | "name">,
  recorded_at: number,
  day = dayOf(recorded_at),
): ScoreRow {
  const merit = board.merit(score, details);
  if (!Number.isFinite(merit) || !Number.isFinite(score)) throw new Error(`Bad score for ${board.id}`);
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

/** Gives what a player's record keeps of a round. */
export function endingRow({ id }: Pick<Game, "id">, { won }: Ending): Pick<EndingRow, "game" | "won"> {
  return { game: id, won: won === undefined ? null : won ? 1 : 0 };
}
