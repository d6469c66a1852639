// Makes a daily challenge out of a game: one round for everyone, and one try at it.
import type { Game } from "./game.ts";
import { arcadeOf, type Challenge } from "./io.ts";

export const DAILY_RULES =
  "Everyone gets the same round, and a new one comes at midnight UTC. Your first try counts, even if you " +
  "quit it, on the board of the day on which you began. Play on days in a row to build a streak.";

/**
 * Makes a game's daily challenge, in which everyone gets the same round each UTC day, and one try at it.
 * @param game Lends the challenge its id, title, rules and schema.
 * @param challenge Says how the day's round is dealt, played and scored.
 * @returns A game with the id `daily-ID`. Export it from the game's module as `daily`.
 */
export function dailyOf<Round>(
  game: Pick<Game<Round>, "id" | "title" | "rules" | "schema">,
  challenge: Challenge<Round>,
): Game<Round> {
  if (!challenge.deal && !challenge.rotation)
    throw new Error(`The daily challenge of ${game.id} needs a deal or a rotation`);
  const id = `daily-${game.id}`;
  const title = `Daily ${game.title.replace(/^The /, "")}`;
  const board = { ...challenge.board, id, title, daily: true };
  return {
    id,
    title,
    tagline: "one try, the same for everyone",
    background: [],
    rules: [DAILY_RULES, ...game.rules],
    farewell: "There is a new challenge every day at midnight UTC.",
    boards: [board],
    schema: game.schema,
    binding: true,
    play: (io, saved) => arcadeOf(io).playDaily(board, challenge, saved),
  };
}
