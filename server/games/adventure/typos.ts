// Guesses the word that a typo was meant to be.
import { distance } from "fastest-levenshtein";
import { isEnglishWord } from "../api/index.ts";

const KEYBOARD = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/** From this length, two slips still leave a word recognisable. */
const LONG = 7;

/** These are words, but a player who begins a command with one has mistyped a verb. */
const LIKELIER_SLIPS = ["tale", "tack", "took", "loo", "loom", "pen", "sough"];

/** Says whether a word that looks like a slip is a word in its own right: "easy" is no slip for "east". */
export function isOwnWord(typed: string, meant: string): boolean {
  const isInflected = ["s", "es", "d", "ed"].some((ending) => typed === meant + ending);
  return !isInflected && !LIKELIER_SLIPS.includes(typed) && isEnglishWord(typed);
}

/** The likeliest of `known`, and on a tie the first. */
export function guessWord(typed: string, known: Iterable<string>): string | undefined {
  if (typed.length < 3) return undefined;
  let best: string | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const word of known) {
    const cost = Math.abs(word.length - typed.length) > 2 ? undefined : costOfSlip(typed, word);
    if (cost !== undefined && cost < lowest) [best, lowest] = [word, cost];
  }
  return best;
}

/** Undefined unless fingers or spelling explain the difference: "bake" is not a slip for "take". */
function costOfSlip(typed: string, word: string): number | undefined {
  const edits = distance(typed, word);
  if (edits > 2 || word.length < 3) return undefined;
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  const [wrong = "", right = ""] = [typed[at], word[at]];
  if (typed.slice(0, at) + right + wrong + typed.slice(at + 2) === word && typed[at + 1] === right) return 0;
  if (edits === 2) return typed.length >= LONG && typed.slice(0, 2) === word.slice(0, 2) ? 3 : undefined;
  if (typed.length !== word.length) return at !== 0 || typed.length > 4 ? 1 : undefined;
  return typed.length >= LONG || (typed.length > 3 && areConfused(wrong, right)) ? 2 : undefined;
}

function areConfused(one: string, other: string): boolean {
  if (["aeiouy", "csk"].some((alike) => alike.includes(one) && alike.includes(other))) return true;
  return KEYBOARD.some((row) => row.includes(one + other) || row.includes(other + one));
}
