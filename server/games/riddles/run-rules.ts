// The rules of a run: riddles from easy to hard, until three are missed.
import { z } from "zod";
import { Random, seedSchema } from "../api/index.ts";
import { afterMove, ask, askedSchema, fateOf, fateSchema, isOpen, type Move } from "./asked.ts";
import { nameOf, RIDDLES, type Riddle, riddleNamed } from "./riddles.ts";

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
  /** Those before the current one, by their answers. */
  past: z.array(z.string()),
  solved: z.int(),
  riddle: askedSchema,
  previous: fateSchema.optional(),
  /** From the day's earlier runs. Each is asked again at its place, so starting afresh dodges none. */
  owed: grudgesSchema,
  /** What this run has missed. */
  missed: grudgesSchema,
});
export type Run = z.infer<typeof runSchema>;

export function newRun(random: Random, owed: Grudge[]): Run {
  const riddle = ask(nextRiddle([], owed, random));
  return { version: 1, mode: "run", seed: random.seed, past: [], solved: 0, riddle, owed, missed: [] };
}

export function isOver(run: Run): boolean {
  return !isOpen(run.riddle);
}

/** Gollum ran out of riddles before the player ran out of misses. */
export function hasOutlasted(run: Run): boolean {
  return isOver(run) && run.missed.length < MISSES_A_RUN;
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
  const exhausted = RIDDLES.every((each) => past.includes(nameOf(each)));
  if (missed.length >= MISSES_A_RUN || exhausted) return { ...run, riddle, solved, missed };
  const random = new Random(run.seed);
  const next = ask(nextRiddle(past, run.owed, random));
  return { ...run, seed: random.seed, past, solved, missed, riddle: next, previous: fateOf(riddle) };
}

/**
 * What the next run would owe if this one stopped now: the three furthest riddles that are unsolved, the one on
 * the screen among them. To get further than before, a player must solve one of them.
 */
export function grudgesAfter(run: Run): Grudge[] {
  const unreached = run.owed.filter(({ place }) => place > run.past.length);
  const open = isOver(run) ? [] : [currentGrudge(run)];
  return [...run.missed, ...open, ...unreached].slice(-MISSES_A_RUN);
}

function currentGrudge(run: Run): Grudge {
  return { place: run.past.length, answer: nameOf(run.riddle) };
}

/** When a grade is used up, the hardest that is left follows. */
function nextRiddle(past: string[], owed: Grudge[], random: Random): Riddle {
  const due = riddleNamed(owed.find(({ place }) => place === past.length)?.answer);
  if (due && !past.includes(nameOf(due))) return due;
  const unasked = RIDDLES.filter((each) => !past.includes(nameOf(each)));
  const free = unasked.filter((each) => !owed.some(({ answer }) => answer === nameOf(each)));
  const left = free.length > 0 ? free : unasked;
  const grade = CLIMB[past.length] ?? Math.max(...left.map((riddle) => riddle.grade));
  return random.pick(left.filter((riddle) => riddle.grade === grade));
}
