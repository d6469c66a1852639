// How a game writes down the things in a room, and their answers to verbs. It is an outline, with one reply on a line:
//
//   the mat/doormat: Bristly and brown.
//     lift/search: There is a note under it.
//     the note: It says NICE TRY.
//
// A key that starts with "the" or "your" names a thing, and its text is what the thing looks like. The lines under it
// are its answers to verbs, and its parts. Names and verbs are joined by slashes, and replies use the first name.
import type { Named } from "./nouns.ts";
import { isVerb, SIMILAR_VERBS, type VerbName } from "./verbs.ts";
import { type Entry, outline } from "./words.ts";

export type Answers = Partial<Record<VerbName, string>>;

export interface Noun extends Named {
  /** What a reply calls it, such as "the mat". */
  the: string;
}

export interface Feature extends Noun {
  look: string;
  answers: Answers;
  parts: Feature[];
}

const ARTICLE = /^(?:the|your) /;

export function namesAThing({ key }: Entry): boolean {
  return ARTICLE.test(key);
}

/** Reads a key such as "the mat/doormat". */
export function named(key: string): Noun {
  return { names: key.replace(ARTICLE, "").split("/"), the: key.replace(/\/.*/, "") };
}

/** Reads an outline of any number of things. */
export function features(source: string): Feature[] {
  return outline(source).map(featureOf);
}

/** Reads the outline of one thing. */
export function feature(source: string): Feature {
  const [only, ...others] = features(source);
  if (!only || others.length > 0) throw new Error(`This outline must describe one thing: ${source}`);
  return only;
}

function featureOf({ key, text, children }: Entry): Feature {
  return { ...named(key), look: text, ...detailsOf(children) };
}

/** Sorts the lines under a thing or a room into its answers and its parts. */
export function detailsOf(entries: Entry[]): Pick<Feature, "answers" | "parts"> {
  const answers: Answers = {};
  for (const { key, text } of entries.filter((entry) => !namesAThing(entry)))
    for (const verb of key.split("/")) {
      if (!isVerb(verb)) throw new Error(`"${verb}" is not a key in the table of verbs.`);
      answers[verb] = text;
    }
  return { answers, parts: entries.filter(namesAThing).map(featureOf) };
}

/** Returns the answer to the verb, or else to a similar one. */
export function answerTo(verb: VerbName, answers: Answers): string | undefined {
  const similar = SIMILAR_VERBS.filter((group) => group.includes(verb)).flat();
  return answers[verb] ?? similar.map((other) => answers[other]).find(Boolean);
}
