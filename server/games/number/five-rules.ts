// Five numbers, one after the other, on one clock.
import { z } from "zod";
import type { Random } from "../api/index.ts";
import { applyGuess, LEVELS, newRound, roundSchema, type Timed } from "./rules.ts";

export const NUMBERS = 5;
const FIVE_RANGE = { level: "hard", low: 1, high: LEVELS.hard } as const;

export const fiveSchema = z.object({
  version: z.literal(1),
  mode: z.literal("five"),
  startedAt: z.number(),
  found: z.array(roundSchema).max(NUMBERS),
  /** Null once all are found. */
  current: roundSchema.nullable(),
});
export type Five = z.infer<typeof fiveSchema>;

export function newFive(random: Random, now: number): Five {
  return { version: 1, mode: "five", startedAt: now, found: [], current: newRound(FIVE_RANGE, random, now) };
}

/** The guess that finds a number chooses the next one too, so that no reload can choose it again. */
export function guessInFive(five: Five, guess: number, random: Random, now: number): Five {
  const current = five.current && applyGuess(five.current, guess, now);
  if (!current || current.wonAt === null) return { ...five, current };
  const found = [...five.found, current];
  return { ...five, found, current: found.length < NUMBERS ? newRound(FIVE_RANGE, random, now) : null };
}

/** The numbers found so far, timed and counted as one round. */
export function totalOf({ startedAt, found }: Five): Timed {
  const guessCount = found.reduce((sum, round) => sum + round.guessCount, 0);
  return { startedAt, wonAt: found.at(-1)?.wonAt ?? null, guessCount };
}
