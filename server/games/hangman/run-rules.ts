// The rules of a run: word after word on one gallows.
import { z } from "zod";
import { ATTEMPTS, applyGuess, isWon, newRound, roundSchema, wrongGuesses } from "./rules.ts";
import { GRADED, type Grade, type Secret } from "./words.ts";

export const runSchema = z.object({
  version: z.literal(1),
  mode: z.literal("run"),
  solved: z.int().min(0),
  /** The latest of the solved words, the newest last. */
  recent: z.array(z.string()),
  /** What was left when the current word began. */
  attempts: z.int().min(1).max(ATTEMPTS),
  /** How many the last solved word gave back. */
  regained: z.int(),
  current: roundSchema,
});
export type Run = z.infer<typeof runSchema>;

/** Picks one of the words. */
export type Deal = (words: readonly Secret[]) => Secret;

export const ATTEMPTS_BACK = 2;
export const HINTED_WORDS = 8;
/** Each grade lasts until this many words are solved, and after that all are fiendish. */
const STAGES: [Grade, number][] = [
  ["easy", 3],
  ["tricky", 6],
  ["hard", 12],
];
/** A run has no end, but a saved one must. Every grade has more words than this. */
const WORDS_KEPT = 100;

export function newRun(deal: Deal): Run {
  const current = newRound(deal(GRADED[gradeAfter(0)]));
  return { version: 1, mode: "run", solved: 0, recent: [], attempts: ATTEMPTS, regained: 0, current };
}

export function gradeAfter(solved: number): Grade {
  return STAGES.find(([, until]) => solved < until)?.[0] ?? "fiendish";
}

export function hasHint({ solved }: Run): boolean {
  return solved < HINTED_WORDS;
}

export function attemptsInRun({ attempts, current }: Run): number {
  return attempts - wrongGuesses(current).length;
}

export function isRunOver(run: Run): boolean {
  return attemptsInRun(run) <= 0;
}

/** The guess that solves a word deals the next one too, so that no reload can deal it again. */
export function guessInRun(run: Run, guess: string, deal: Deal): Run {
  const played = { ...run, current: applyGuess(run.current, guess) };
  if (!isWon(played.current)) return played;
  const solved = run.solved + 1;
  const recent = [...run.recent, run.current.word].slice(-WORDS_KEPT);
  const left = attemptsInRun(played);
  const regained = Math.min(ATTEMPTS_BACK, ATTEMPTS - left);
  const current = newRound(deal(GRADED[gradeAfter(solved)].filter(({ word }) => !recent.includes(word))));
  return { ...run, solved, recent, attempts: left + regained, regained, current };
}
