// Says how near a guess is to a riddle's answer.
import { distance } from "fastest-levenshtein";
import { isEnglishWord } from "../../api/index.ts";
import { KINDS } from "../book/kinds.ts";
import { type Guess, wordsIn } from "./guess.ts";
import { formsOf, isFormOf, isOneSlipFrom, isSameWord, joined } from "./spelling.ts";
import { isDescriber, isThing } from "./vocabulary.ts";

export interface Solution {
  lines: readonly string[];
  answers: readonly string[];
  close: readonly string[];
}

/**
 * `wordy` ends in the answer, but may be something else: "cricket bat". `pair` is two things side by side, which
 * may be a list or the name of a third. Its words are not judged, so it is never two guesses for the price of one.
 */
export type Verdict = "right" | "close" | "wordy" | "pair" | "wrong";

/** A slip is not looked for in a shorter close answer, since too many other words are one slip from it. */
const SHORTEST_CLOSE_SLIP = 6;
/** A word as long as this can still be told after two slips, as when it is spelt by ear. */
const SHORTEST_WITH_TWO_SLIPS = 7;

export function verdictOn({ words, beside }: Guess, solution: Solution): Verdict {
  const name = words.join(" ");
  const whole = verdictOnName(name, solution);
  if (whole !== "wrong") return whole;

  const fitting = [...solution.lines.flatMap(wordsIn), ...(KINDS.get(solution.answers[0] ?? "") ?? [])];
  const describes = (word: string): boolean =>
    isDescriber(word) || fitting.some((each) => isSameWord(each, word));
  const [first = "", second = ""] = words;
  if (second && words.every((word) => isAmong(word, solution.answers))) return "right";
  if (words.length === 2 && words.every(isThing) && !describes(first) && !isThing(name)) return "pair";

  for (let start = 1; start < words.length; start++) {
    const ending = verdictOnName(words.slice(start).join(" "), solution);
    if (ending === "close") return ending;
    if (ending === "right")
      return words.slice(0, start).every(describes) && !isThing(name) ? ending : "wordy";
  }
  // The answer's part or product: "snail trail", "the wick of a candle", "moonbeam".
  const related = second ? [words.at(-2), beside] : [beside, ...stemsOf(first)];
  return related.some((word) => word && isAmong(word, solution.answers)) ? "close" : "wrong";
}

function verdictOnName(name: string, { answers, close }: Solution): "right" | "close" | "wrong" {
  if (isAmong(name, answers)) return "right";
  if (close.some((each) => isSameWord(each, name))) return "close";
  const typed = joined(name);
  if (typed.length < 3 || /\d/.test(typed) || isThing(typed)) return "wrong";
  const isSlipOf = (word: string): boolean => formsOf(word).some((form) => isOneSlipFrom(typed, form));
  const isMisspelt = (word: string): boolean =>
    name.length >= SHORTEST_WITH_TWO_SLIPS &&
    name === typed &&
    typed[0] === word[0] &&
    distance(typed, joined(word)) <= 2;
  if (answers.some((word) => isSlipOf(word) || isMisspelt(word)) && !isEnglishWord(typed, true))
    return "right";
  return typed.length >= SHORTEST_CLOSE_SLIP && close.some(isSlipOf) ? "close" : "wrong";
}

function isAmong(name: string, answers: readonly string[]): boolean {
  return answers.some((answer) => isFormOf(answer, name));
}

/** Gives the words that a longer one is made from: "rust" of "rusty", "candle" and "light" of "candlelight". */
function stemsOf(word: string): string[] {
  const stem = /^(.{4,}?)(?:y|ed|ing)$/.exec(word)?.[1];
  const stems = stem ? [stem, `${stem}e`] : [];
  for (let cut = 3; cut <= word.length - 3; cut++) {
    const parts = [word.slice(0, cut), word.slice(cut)];
    if (parts.every((part) => isThing(part) || isDescriber(part))) stems.push(...parts);
  }
  return stems;
}
