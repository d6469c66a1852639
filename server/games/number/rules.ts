// The rules of Le Juste Prix: find one number, or five in a row, against the server's clock.
import { Complaint, type Random, wholeNumberIn, z } from "../api/index.ts";

export const LEVELS = { beginner: 100, medium: 500, hard: 1000, champion: 10_000 };
export const HIGHEST = 1_000_000;
const FASTEST_GUESSES_A_SECOND = 5;
/** Guesses are unlimited, but a saved round must not be. */
const GUESSES_KEPT = 100;
const CELLS_A_SIDE = 5;

export const roundSchema = z.object({
  version: z.literal(1),
  level: z.enum(["beginner", "medium", "hard", "champion", "own"]),
  low: z.int(),
  high: z.int(),
  secret: z.int(),
  startedAt: z.number(),
  wonAt: z.number().nullable(),
  guessCount: z.int(),
  recent: z.array(z.int()),
});
export type Round = z.infer<typeof roundSchema>;
export type Range = Pick<Round, "level" | "low" | "high">;
export type Timed = Pick<Round, "startedAt" | "wonAt" | "guessCount">;

export function newRound(range: Range, random: Random, now: number): Round {
  const secret = random.int(range.low, range.high);
  return { version: 1, ...range, secret, startedAt: now, wonAt: null, guessCount: 0, recent: [] };
}

export function verdictOn(round: Round, guess: number): string {
  return guess < round.secret ? "It's more" : "It's less";
}

export function readGuess(round: Round, line: string): number | Complaint {
  const guess = wholeNumberIn(line, round.low, round.high);
  if (guess === undefined)
    return new Complaint(`A whole number from ${round.low} to ${round.high}, s'il vous plaît.`);
  if (round.recent.includes(guess))
    return new Complaint(`You already tried ${guess}. ${verdictOn(round, guess)}!`);
  return guess;
}

export function applyGuess(round: Round, guess: number, now: number): Round {
  const recent = [...round.recent, guess].slice(-GUESSES_KEPT);
  return { ...round, recent, guessCount: round.guessCount + 1, wonAt: guess === round.secret ? now : null };
}

export function isFound({ wonAt }: Round): boolean {
  return wonAt !== null;
}

function elapsedMs({ startedAt, wonAt }: Timed): number {
  return Math.max(0, (wonAt ?? startedAt) - startedAt);
}

/** Gives the time that a round took, to a tenth of a second. */
export function secondsOf(round: Timed): number {
  return Math.round(elapsedMs(round) / 100) / 10;
}

export function isTooFast(round: Timed): boolean {
  return round.guessCount * 1000 > FASTEST_GUESSES_A_SECOND * elapsedMs(round);
}

/** Says which of the timeline's 11 cells a wrong guess falls in. The secret has cell 5. */
export function cellOf({ low, high, secret }: Pick<Round, "low" | "high" | "secret">, guess: number): number {
  if (guess < secret) return Math.floor(((guess - low) * CELLS_A_SIDE) / (secret - low));
  return 2 * CELLS_A_SIDE - Math.floor(((high - guess) * CELLS_A_SIDE) / (high - secret));
}

export const NUMBERS = 5;
const FIVE_RANGE = { level: "hard", low: 1, high: LEVELS.hard } as const;

export const fiveSchema = z.object({
  version: z.literal(1),
  mode: z.literal("five"),
  startedAt: z.number(),
  found: z.array(roundSchema).max(NUMBERS),
  /** This is null once all five are found. */
  current: roundSchema.nullable(),
});
export type Five = z.infer<typeof fiveSchema>;

export function newFive(random: Random, now: number): Five {
  return { version: 1, mode: "five", startedAt: now, found: [], current: newRound(FIVE_RANGE, random, now) };
}

/** The guess that finds a number chooses the next one too, so that no reload can choose it again. */
export function guessInFive(five: Five, guess: number, random: Random, now: number): Five {
  const current = five.current && applyGuess(five.current, guess, now);
  if (!current || !isFound(current)) return { ...five, current };
  const found = [...five.found, current];
  return { ...five, found, current: found.length < NUMBERS ? newRound(FIVE_RANGE, random, now) : null };
}

export function isAllFound({ current }: Five): boolean {
  return current === null;
}

/** Times and counts the numbers that were found so far as one round. */
export function totalOf({ startedAt, found }: Five): Timed {
  const guessCount = found.reduce((sum, round) => sum + round.guessCount, 0);
  return { startedAt, wonAt: found.at(-1)?.wonAt ?? null, guessCount };
}
