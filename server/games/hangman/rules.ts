// Hangman's rules. A round is its word and the guesses so far, and all else follows from those. A run is round
// after round on one gallows.
import { Complaint, z } from "../api/index.ts";
import { GRADED, type Grade, type Secret } from "./words.ts";

const letters = z.string().regex(/^[A-Z]+$/);

export const roundSchema = z.object({
  version: z.literal(1),
  word: letters,
  category: z.string(),
  guesses: z.array(letters),
});
export type Round = z.infer<typeof roundSchema>;

export const ATTEMPTS = 7;
export const POINTS = { letter: 25, win: 200, earlyWord: 500 };
const MOST_LETTERS_FOR_BONUS = 3;

export function newRound(secret: Secret): Round {
  return { version: 1, ...secret, guesses: [] };
}

export function readGuess(round: Round, line: string): string | Complaint {
  const guess = line.replaceAll(" ", "").toUpperCase();
  const { length } = round.word;
  if (!/^[A-Z]+$/.test(guess)) return new Complaint("Type one letter from A to Z, or the whole word.");
  if (guess.length !== 1 && guess.length !== length) {
    return new Complaint(`Type one letter, or a word of ${length} letters.`);
  }
  return round.guesses.includes(guess) ? new Complaint(`You already tried ${guess}. Try another.`) : guess;
}

export function applyGuess(round: Round, guess: string): Round {
  return { ...round, guesses: [...round.guesses, guess] };
}

export function isRight({ word }: Round, guess: string): boolean {
  return guess.length === 1 ? word.includes(guess) : guess === word;
}

export function wrongGuesses(round: Round): string[] {
  return round.guesses.filter((guess) => !isRight(round, guess));
}

export function rightLetters(round: Round): string[] {
  return round.guesses.filter((guess) => guess.length === 1 && isRight(round, guess));
}

export function attemptsLeft(round: Round): number {
  return ATTEMPTS - wrongGuesses(round).length;
}

export function isWon({ word, guesses }: Round): boolean {
  return guesses.includes(word) || [...word].every((letter) => guesses.includes(letter));
}

export function isOver(round: Round): boolean {
  return isWon(round) || attemptsLeft(round) <= 0;
}

export function earnedBonus(round: Round): boolean {
  return round.guesses.includes(round.word) && rightLetters(round).length <= MOST_LETTERS_FOR_BONUS;
}

export function scoreOf(round: Round): number {
  const bonuses = (isWon(round) ? POINTS.win : 0) + (earnedBonus(round) ? POINTS.earlyWord : 0);
  return rightLetters(round).length * POINTS.letter + bonuses;
}

export const runSchema = z.object({
  version: z.literal(1),
  mode: z.literal("run"),
  solved: z.int().min(0),
  /** These are the latest of the solved words, with the newest last. */
  recent: z.array(z.string()),
  /** So many attempts were left when the current word began. */
  attempts: z.int().min(1).max(ATTEMPTS),
  /** The last solved word gave so many attempts back. */
  regained: z.int(),
  current: roundSchema,
});
export type Run = z.infer<typeof runSchema>;

/** Picks one of the words. */
export type Deal = (words: readonly Secret[]) => Secret;

const ATTEMPTS_BACK = 2;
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
