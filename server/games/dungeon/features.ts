// The shape of anything that can be named in a command.
import type { CommonVerb, Named } from "../adventure/index.ts";

export type Answers = Partial<Record<CommonVerb, string>>;

export interface Feature extends Named {
  /** How a reply calls it: "the mat". */
  the: string;
  look: string;
  answers: Answers;
}

export interface Room {
  name: string;
  description: string;
  /** The answer to "why" about anything in it. */
  why: string;
  /** For a verb with no noun. Failing that, the first feature that answers the verb does. */
  answers: Answers;
  features: Feature[];
}

/** `names` are between commas, and the first is the one that replies use. */
export function feature(names: string, look: string, answers: Answers = {}): Feature {
  const list = names.split(", ");
  return { names: list, the: `the ${list[0]}`, look, answers };
}

/** Verbs so alike that the answer to one will do for the others. */
const KINDRED: CommonVerb[][] = [
  ["search", "lift"],
  ["open", "unlock"],
  ["push", "pull", "turn", "shake"],
  ["eat", "taste"],
  ["drink", "taste"],
  ["talk", "ask", "greet", "say"],
  ["take", "steal", "remove"],
  ["touch", "pet"],
  ["fight", "kick", "break", "cut"],
  ["enter", "cross"],
  ["use", "play", "switch"],
  ["sleep", "rest"],
  ["give", "feed"],
];

export function answerTo(verb: CommonVerb, answers: Answers): string | undefined {
  const alike = KINDRED.filter((group) => group.includes(verb)).flat();
  return answers[verb] ?? alike.map((other) => answers[other]).find(Boolean);
}
