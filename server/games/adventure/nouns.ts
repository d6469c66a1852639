// Finds the thing that a noun phrase means.
import { ARTICLES, PREPOSITIONS } from "./grammar.ts";
import { guessWord } from "./typos.ts";
import { stem, wordsOf } from "./words.ts";

export interface Named {
  /** Such as ["brass cockerel", "rooster"]. Plurals, and adjectives from another of the names, match too. */
  readonly names: readonly string[];
}

export interface Found<Thing> {
  thing: Thing;
  /** Later things in the list that fit as well, for a game that would ask which. */
  others: Thing[];
  /** `whole`: every word fits. `partly`: the noun does, but some other word does not. `typo`: after a guess. */
  fit: "whole" | "partly" | "typo";
}

interface Index {
  /** Each name with no spaces, so that "glowworm" is "glow-worms". */
  names: Set<string>;
  /** The words that can stand for the thing: "jar" and "dawn" in "jar of dawn", but not "brass". */
  heads: Set<string>;
  words: Set<string>;
}

const EXACT = 100;
const WHOLE = 80;
const BY_LAST_WORD = 50;
const BY_ADJECTIVE = 40;
const BY_OTHER_WORD = 20;
/** More words than these are a sentence, whose end is not read. */
const MOST_WORDS = 12;

const indexes = new WeakMap<readonly string[], Index>();

/** On a tie the first in `things` wins, so put what matters most first. */
export function findNoun<Thing extends Named>(
  phrase: string,
  things: readonly Thing[],
): Found<Thing> | undefined {
  const typed = wordsOf(phrase).filter(isTelling).slice(0, MOST_WORDS);
  const found = bestFor(typed.map(stem), things);
  if (found?.fit === "whole") return found;
  const known = new Set(things.flatMap((thing) => [...indexOf(thing).words]));
  const mended = typed.map((word) =>
    known.has(stem(word)) ? stem(word) : (guessWord(stem(word), known) ?? guessWord(word, known) ?? word),
  );
  const guessed = bestFor(mended, things);
  return guessed && (!found || guessed.fit === "whole") ? { ...guessed, fit: "typo" } : found;
}

/** Whether the last word of a noun phrase is in `text`. */
export function isMentioned(phrase: string, text: string): boolean {
  const noun = wordsOf(phrase).findLast(isTelling);
  if (noun === undefined) return false;
  // Most texts are ruled out before they are split into words.
  const lower = text.toLowerCase();
  if (!lower.includes(noun) && !lower.includes(stem(noun).slice(0, -1))) return false;
  return wordsOf(text).map(stem).includes(stem(noun));
}

function bestFor<Thing extends Named>(words: string[], things: readonly Thing[]): Found<Thing> | undefined {
  if (words.length === 0) return undefined;
  const scores = things.map((thing) => scoreOf(words, indexOf(thing)));
  const best = Math.max(0, ...scores);
  const [thing, ...others] = things.filter((_, at) => scores[at] === best);
  if (!thing || best === 0) return undefined;
  return { thing, others, fit: best >= WHOLE || best === BY_ADJECTIVE ? "whole" : "partly" };
}

function scoreOf(words: string[], index: Index): number {
  if (index.names.has(words.join(""))) return EXACT;
  const fitting = words.filter((word) => index.words.has(word));
  const hasHead = fitting.some((word) => index.heads.has(word));
  if (fitting.length === words.length) return hasHead ? WHOLE : BY_ADJECTIVE;
  if (!hasHead) return 0;
  return (index.heads.has(words.at(-1) ?? "") ? BY_LAST_WORD : BY_OTHER_WORD) + fitting.length;
}

function isTelling(word: string): boolean {
  return word !== "of" && word !== "and" && !ARTICLES.has(word) && !PREPOSITIONS.has(word);
}

function indexOf({ names }: Named): Index {
  let index = indexes.get(names);
  if (index) return index;
  index = { names: new Set(), heads: new Set(), words: new Set() };
  for (const name of names) {
    const all = wordsOf(name);
    const words = all.filter(isTelling).map(stem);
    index.names.add(words.join(""));
    for (const word of words) index.words.add(word);
    for (const [at, word] of all.entries())
      if (isTelling(word) && !isTelling(all[at + 1] ?? "of")) index.heads.add(stem(word));
  }
  indexes.set(names, index);
  return index;
}

/** Whether the phrase has in it any of the words, which are joined by slashes. */
export function mentionsAny(phrase: string, words: string): boolean {
  return words.split("/").some((word) => isMentioned(word, phrase));
}
