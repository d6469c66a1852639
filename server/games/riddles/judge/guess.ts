// Finds the one thing that a line names. Nothing here sees the answer, so a refusal can tell nothing about it.
import { isSameWord } from "./spelling.ts";
import { CHATTER, DENIALS, isDescriber, isThing, LINKS, MEASURES } from "./vocabulary.ts";

export interface Guess {
  /** The thing's name, without what was said around it. The last word is the thing itself. */
  words: string[];
  /** What stood across an "of": the candle in "the wick of a candle", the cloud in "a cloud of smoke". */
  beside?: string;
}

export type Refusal = "nothing" | "long" | "list" | "unclear" | "denial" | "stuck";

const LONGEST_NAME = 30;
const MOST_WORDS = 14;
const STUCK =
  /^(?:i )?(?:dont know|do not know|dunno|idk|(?:have )?no (?:idea|clue)|(?:im |am )?(?:not sure|stuck)|hint|clue)$/;
const SEPARATOR = /[,;:/\\|&+?!.。、()]| - |\b(?:or|and|but|else|plus|versus|vs)\b/;
const AND = /[&+]|(?<=\p{L}) n (?=\p{L})/gu;
const HESITATION = /^(?:u+[mh]+|e+r+m*|h+m+|wait|now|then|so|ok|okay)$/;
/** Turns of speech whose words could be taken for answers or denials. */
const ASIDES =
  /^well\b(?=[ ,.]+(?!or\b|and\b|of\b|in\b|with\b|for\b)\p{L})|^(?:oh )?no[,.!]|\b(?:i mean|you mean|(?:it|that|i) will|will be|of course|isnt it|is it not|(?:has|have|got) to be|can it be)\b|\b(?:because|since|cos|as in)\b.*/gu;

export function wordsIn(text: string): string[] {
  return plain(text).match(/[\p{L}\p{M}\d]+/gu) ?? [];
}

/** Without capitals, apostrophes, or the accents of Latin letters. */
function plain(text: string): string {
  const bare = text.toLowerCase().normalize("NFD");
  return bare.replace(/(?<=[a-z])\p{M}+|['‘’`]/gu, "").normalize("NFC");
}

export function guessIn(line: string): Guess | Refusal {
  if (STUCK.test(wordsIn(line).join(" "))) return "stuck";
  if (isOnlyWell(wordsIn(line))) return { words: ["well"] };
  const said = plain(line).replace(/\b0\b/, "zero").replace(AND, " and ").replace(ASIDES, " ");
  const all = wordsIn(said);
  if (all.length > MOST_WORDS) return "long";
  if (all.some((word) => DENIALS.has(word))) return "denial";
  const whole = wholeNameIn(all);
  // "Needle and thread" is one thing.
  if (whole?.words.includes("and")) return whole;
  const guesses = said.split(SEPARATOR).flatMap(guessesIn);
  // The first of "a tall, white candle" is no guess.
  const named = guesses.filter(
    ({ words }, index) =>
      index === guesses.length - 1 ||
      all.includes("or") ||
      words.some((word) => isThing(word) || !isDescriber(word)),
  );
  const [guess] = named;
  if (!guess) return "nothing";
  const name = guess.words.join(" ");
  if (named.some(({ words }) => !isSameWord(words.join(" "), name))) return "list";
  if (name.length > LONGEST_NAME || /\p{M}{4}/u.test(name)) return "long";
  const nouns = guess.words.slice(0, -1).filter((word) => !isDescriber(word));
  // With nothing between its words, a list cannot be told from a description: "people I haven't met".
  return nouns.length > 1 && !isThing(name) ? "unclear" : guess;
}

/** "Well, precious" names a well, whereas "well, a candle" and "well, um" only begin with the word. */
function isOnlyWell([first, ...rest]: string[]): boolean {
  return first === "well" && rest.every((word) => CHATTER.has(word) && !HESITATION.test(word));
}

/** Looks for a name that is known as it stands, with its small words. */
function wholeNameIn(all: string[]): Guess | undefined {
  const start = all.findIndex((word) => !CHATTER.has(word));
  const words = all.slice(start, all.findLastIndex((word) => !CHATTER.has(word)) + 1);
  return start >= 0 && isThing(words.join(" ")) ? { words } : undefined;
}

/** Gives one guess, or none if the clause is only chatter. */
function guessesIn(clause: string): Guess[] {
  const all = wordsIn(clause);
  const whole = wholeNameIn(all);
  if (whole) return [whole];
  const start = all.findIndex((word) => !CHATTER.has(word) && !LINKS.has(word));
  if (start < 0) return [];
  const link = all.findIndex((word, index) => index > start && LINKS.has(word));
  const words = all.slice(start, link < 0 ? undefined : link).filter((word) => !CHATTER.has(word));
  const [after] = all[link] === "of" ? guessesIn(all.slice(link + 1).join(" ")) : [];
  const last = words.at(-1) ?? "";
  if (after && (MEASURES.has(last) || MEASURES.has(last.slice(0, -1))))
    return [{ words: after.words, beside: last }];
  // "Snow falling" is snow.
  if (words.length > 1 && /...ing$/.test(last) && !isThing(last)) words.pop();
  return /\p{L}/u.test(words.join("")) ? [{ words, beside: after?.words.join(" ") }] : [];
}
