// The rules of a round of five riddles, and of a run, which goes from easy to hard until three are missed.
import { Random, seedSchema, z } from "../api/index.ts";
import { type Asked, afterMove, ask, askedSchema, fateOf, fateSchema, isOpen, type Move } from "./asked.ts";
import { nameOf, RIDDLES, type Riddle, riddleNamed } from "./riddles.ts";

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

/** Gives the riddle that is being asked, or undefined once the round is over. */
export function currentRiddle(round: Round): Asked | undefined {
  return round.riddles.find(isOpen);
}

export function isOver(round: Round): boolean {
  return !round.riddles.some(isOpen);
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

export const MISSES_A_RUN = 3;
/** The grade of each riddle, until the top grade begins. */
const CLIMB = [1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3];

/** A riddle that beat the player, by its answer, and how many were asked before it. */
const grudgeSchema = z.object({ place: z.int(), answer: z.string() });
export const grudgesSchema = z.array(grudgeSchema);
export type Grudge = z.infer<typeof grudgeSchema>;

export const runSchema = z.object({
  version: z.literal(1),
  mode: z.literal("run"),
  seed: seedSchema,
  /** These riddles came before the current one. Each is named by its answer. */
  past: z.array(z.string()),
  solved: z.int(),
  riddle: askedSchema,
  previous: fateSchema.optional(),
  /** The day's earlier runs missed these. Each is asked again at its place, so starting afresh dodges none. */
  owed: grudgesSchema,
  /** This run has missed these. */
  missed: grudgesSchema,
});
export type Run = z.infer<typeof runSchema>;

export function newRun(random: Random, owed: Grudge[]): Run {
  const riddle = ask(nextRiddle([], owed, random));
  return { version: 1, mode: "run", seed: random.seed, past: [], solved: 0, riddle, owed, missed: [] };
}

export function isRunOver(run: Run): boolean {
  return !isOpen(run.riddle);
}

/** Gollum ran out of riddles before the player ran out of misses. */
export function hasOutlasted(run: Run): boolean {
  return isRunOver(run) && run.missed.length < MISSES_A_RUN;
}

export function isOwed(run: Run): boolean {
  return run.owed.some(({ answer }) => answer === nameOf(run.riddle));
}

export function applyRunAnswer(run: Run, move: Move): Run {
  const riddle = afterMove(run.riddle, move);
  if (isOpen(riddle)) return { ...run, riddle };
  const solved = run.solved + Number(riddle.solved);
  const missed = riddle.solved ? run.missed : [...run.missed, currentGrudge(run)];
  const past = [...run.past, nameOf(riddle)];
  if (missed.length >= MISSES_A_RUN || unaskedAfter(past).length === 0)
    return { ...run, riddle, solved, missed };
  const random = new Random(run.seed);
  const next = ask(nextRiddle(past, run.owed, random));
  return { ...run, seed: random.seed, past, solved, missed, riddle: next, previous: fateOf(riddle) };
}

/**
 * Gives what the next run would owe if this one stopped now: the three furthest riddles that are unsolved, the one on
 * the screen among them. To get further than before, a player must solve one of them.
 */
export function grudgesAfter(run: Run): Grudge[] {
  const unreached = run.owed.filter(({ place }) => place > run.past.length);
  const open = isRunOver(run) ? [] : [currentGrudge(run)];
  return [...run.missed, ...open, ...unreached].slice(-MISSES_A_RUN);
}

function currentGrudge(run: Run): Grudge {
  return { place: run.past.length, answer: nameOf(run.riddle) };
}

function unaskedAfter(past: string[]): Riddle[] {
  const asked = new Set(past);
  return RIDDLES.filter((riddle) => !asked.has(nameOf(riddle)));
}

/** When a grade is used up, the hardest that is left follows. */
function nextRiddle(past: string[], owed: Grudge[], random: Random): Riddle {
  const due = riddleNamed(owed.find(({ place }) => place === past.length)?.answer);
  if (due && !past.includes(nameOf(due))) return due;
  const unasked = unaskedAfter(past);
  const free = unasked.filter((each) => !owed.some(({ answer }) => answer === nameOf(each)));
  const left = free.length > 0 ? free : unasked;
  const grade = CLIMB[past.length] ?? Math.max(...left.map((riddle) => riddle.grade));
  return random.pick(left.filter((riddle) => riddle.grade === grade));
}
