// The rules of a round of five riddles.
import { z } from "zod";
import { type Asked, afterMove, ask, askedSchema, isOpen, type Move } from "./asked.ts";
import type { Riddle } from "./riddles.ts";

export const RIDDLES_A_ROUND = 5;
const POINTS_TO_ESCAPE = 4;

export const roundSchema = z.object({
  version: z.literal(1),
  riddles: z.array(askedSchema).length(RIDDLES_A_ROUND),
});
export type Round = z.infer<typeof roundSchema>;

export function newRound(riddles: Riddle[]): Round {
  return { version: 1, riddles: riddles.map(ask) };
}

/** Undefined once the round is over. */
export function currentRiddle(round: Round): Asked | undefined {
  return round.riddles.find(isOpen);
}

export function scoreOf(round: Round): number {
  return round.riddles.filter((riddle) => riddle.solved).length;
}

export function hasEscaped(round: Round): boolean {
  return scoreOf(round) >= POINTS_TO_ESCAPE;
}

export function applyAnswer(round: Round, move: Move): Round {
  const current = currentRiddle(round);
  return {
    ...round,
    riddles: round.riddles.map((riddle) => (riddle === current ? afterMove(riddle, move) : riddle)),
  };
}
