// One round after another: begin, play, score, and ask whether to play again.
import type { View } from "../../terminal/blocks.ts";
import type { GameIo } from "./io.ts";
import type { Board, Score } from "./leaderboard.ts";
import { outcomeLine } from "./leaderboard-screen.ts";
import { chooseWayOn } from "./menus.ts";

export interface RoundPlan<Round> {
  board: Board;
  /** Makes a new round. It may ask the player something first. */
  deal(): Round | Promise<Round>;
  /** Plays to the end, and saves after each move. */
  playRound(round: Round): Promise<Round>;
  /** Undefined for a round that does not go on the board. */
  score(round: Round): Omit<Score, "board"> | undefined;
  /** For the player's record. */
  won?(round: Round): boolean;
  ending(round: Round, name: string): View;
  /** Another mode, offered as D after each round. It plays in place of further rounds. */
  other?: { label: string; play(): Promise<void> };
}

/** Plays the `saved` round or a new one, and more until the player has had enough. */
export async function playRounds<Round>(
  io: GameIo<unknown>,
  saved: Round | undefined,
  plan: RoundPlan<Round>,
): Promise<void> {
  const { board, other } = plan;
  for (let round = saved; ; round = undefined) {
    const start = round ?? (await plan.deal());
    if (round === undefined) io.begin(start);
    const ended = await plan.playRound(start);
    const [ending, score] = [plan.ending(ended, io.name), plan.score(ended)];
    const won = plan.won?.(ended);
    if (!score) io.discard({ won });
    const news = score ? [outcomeLine(await io.finish({ board, won, ...score }), board)] : [];
    const next = await chooseWayOn(io, (display) => [...ending(display), ...news], board, other?.label);
    if (next === "other") return other?.play();
    if (next === "exit") return;
  }
}
