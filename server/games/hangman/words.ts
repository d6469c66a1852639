// The words, by category: 5 to 10 letters, five or more of them different, and fit for any family.
import { EVERYDAY } from "./words/everyday.ts";
import { RARE } from "./words/rare.ts";
import { UNCOMMON } from "./words/uncommon.ts";

export interface Secret {
  word: string;
  category: string;
}

export type Grade = "easy" | "tricky" | "hard" | "fiendish";

/** The letters of English words, the commonest first. */
export const BY_FREQUENCY = "EARIOTNSLCUDPMHGBFYWKVXZJQ";
/** An everyday word is easy if guessing the commonest letters shows half of it for this many misses. */
const EASY_MISSES = 2;

/** What a single round is dealt from. */
export const EVERYDAY_WORDS: readonly Secret[] = secretsIn(EVERYDAY);

export const GRADED: Record<Grade, readonly Secret[]> = {
  easy: EVERYDAY_WORDS.filter(isEasy),
  tricky: EVERYDAY_WORDS.filter((secret) => !isEasy(secret)),
  hard: secretsIn(UNCOMMON),
  fiendish: secretsIn(RARE),
};
export const WORDS: readonly Secret[] = Object.values(GRADED).flat();

function secretsIn(byCategory: Record<string, string>): Secret[] {
  return Object.entries(byCategory).flatMap(([category, words]) =>
    words.split(/\s+/).map((word) => ({ word: word.toUpperCase(), category })),
  );
}

function isEasy({ word }: Secret): boolean {
  let [shown, misses] = [0, 0];
  for (const letter of BY_FREQUENCY) {
    const times = word.split(letter).length - 1;
    shown += times;
    if (times === 0) misses++;
    if (shown * 2 >= word.length || misses > EASY_MISSES) break;
  }
  return misses <= EASY_MISSES;
}
