// The riddles, read from the book. There each is a paragraph:
//
//   1 candle, taper      its grade, its answer, and the other answers that are right
//   ~ lamp, match        the answers that are close, and cost nothing
//   I wear my one hair   its lines, none wider than a phone
//
// Plurals need no listing, and "rain cloud" stands for "raincloud" too. Kinds of an answer are in book/kinds.ts.
import { FIENDISH } from "./book/fiendish.ts";
import { GENTLE } from "./book/gentle.ts";
import { HARD } from "./book/hard.ts";

export interface Riddle {
  /** From 1, the easiest, to 4. */
  grade: number;
  lines: string[];
  /** The first is the real one, and never changes. */
  answers: string[];
  close: string[];
}

function riddlesIn(chapter: string): Riddle[] {
  return chapter
    .trim()
    .split("\n\n")
    .map((paragraph) => {
      const [right = "", close = "", ...lines] = paragraph.split("\n");
      return {
        grade: Number(right[0]),
        lines,
        answers: right.slice(2).split(", "),
        close: close.slice(2).split(", "),
      };
    });
}

export const RIDDLES: readonly Riddle[] = [GENTLE, HARD, FIENDISH].flatMap(riddlesIn);

/** What a round of five is drawn from. */
export const EASY_RIDDLES: readonly Riddle[] = RIDDLES.filter(({ grade }) => grade <= 2);
export const DAILY_RIDDLES: readonly Riddle[] = RIDDLES.filter(({ grade }) => grade <= 3);

/** Gives a riddle's real answer, by which stored data names it. */
export function nameOf({ answers }: { answers: readonly string[] }): string {
  return answers[0] ?? "";
}

export function riddleNamed(name: string | undefined): Riddle | undefined {
  return RIDDLES.find((riddle) => nameOf(riddle) === name);
}
