// One riddle as it is played. It carries its text and its answers, so a new book breaks no saved round.
import { z } from "zod";
import { Complaint } from "../api/index.ts";
import { guessIn, type Refusal, wordsIn } from "./judge/guess.ts";
import { isSameWord } from "./judge/spelling.ts";
import { type Solution, verdictOn } from "./judge/verdict.ts";
import { type Riddle, riddleNamed } from "./riddles.ts";

export const ATTEMPTS = 3;
/** A known name of two words is judged, so without a limit a player could try such names for ever. */
export const FREE_PAIRS = 3;

export const askedSchema = z.object({
  lines: z.array(z.string()),
  answers: z.array(z.string()).min(1),
  wrong: z.array(z.string()),
  solved: z.boolean(),
  passed: z.boolean().optional(),
  /** How often two things side by side have been let off. */
  pairs: z.int().optional(),
});
export type Asked = z.infer<typeof askedSchema>;

export const fateSchema = z.enum(["solved", "passed", "missed"]);
export type Fate = z.infer<typeof fateSchema>;

export type Move = { kind: "right" | "pass" | "pair" } | { kind: "wrong"; guess: string };

const PASS = /^(?:i )?(?:pass|skip|give up)$/;
const REFUSALS: Record<Refusal, string> = {
  nothing: "Name the thing, precious. A word or two, in letters.",
  long: "Too long! Our ears ache. Name it in a word or two.",
  list: "One guess at a time, cheat! A list is no answer.",
  unclear: "So many words! Give us one name for one thing. No attempt lost.",
  denial: "Not what it isn't, precious. Say what it is.",
  stuck: "No hints! Guess, or type pass to give this one up.",
};

export function ask({ lines, answers }: Riddle): Asked {
  return { lines, answers, wrong: [], solved: false };
}

export function attemptsLeft(riddle: Asked): number {
  return ATTEMPTS - riddle.wrong.length;
}

export function isOpen(riddle: Asked): boolean {
  return !riddle.solved && !riddle.passed && attemptsLeft(riddle) > 0;
}

/** Of a riddle that is no longer open. */
export function fateOf(riddle: Asked): Fate {
  if (riddle.solved) return "solved";
  return riddle.passed ? "passed" : "missed";
}

/** A complaint costs nothing. `name` is the player's. */
export function readAnswer(riddle: Asked, line: string, name: string): Move | Complaint {
  if (PASS.test(wordsIn(line).join(" "))) return { kind: "pass" };
  const guess = guessIn(line);
  if (typeof guess === "string") return new Complaint(REFUSALS[guess]);
  const verdict = verdictOn(guess, solutionOf(riddle));
  if (verdict === "right") return { kind: "right" };
  const text = guess.words.join(" ");
  if (verdict === "close")
    return new Complaint(`Close, ${name}, sss! But "${text}" is not it. No attempt lost.`);
  if (verdict === "wordy")
    return new Complaint(`Close, ${name}, sss! Say it in fewer words. No attempt lost.`);
  if (riddle.wrong.some((wrong) => isSameWord(wrong, text))) {
    return new Complaint("It said that already. A new word!");
  }
  if (verdict === "pair" && (riddle.pairs ?? 0) < FREE_PAIRS) return { kind: "pair" };
  return { kind: "wrong", guess: text };
}

/** What the book has learnt since a round was saved counts in it too. */
function solutionOf({ lines, answers }: Asked): Solution {
  const today = riddleNamed(answers[0]);
  return { lines, answers: [...answers, ...(today?.answers ?? [])], close: today?.close ?? [] };
}

export function afterMove(riddle: Asked, move: Move): Asked {
  switch (move.kind) {
    case "right":
      return { ...riddle, solved: true };
    case "pass":
      return { ...riddle, passed: true };
    case "pair":
      return { ...riddle, pairs: (riddle.pairs ?? 0) + 1 };
    case "wrong":
      return { ...riddle, wrong: [...riddle.wrong, move.guess] };
  }
}
