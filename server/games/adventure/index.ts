// Reads commands as interactive fiction does. It is pure, and knows nothing of any one game's world.
export type { Way } from "./grammar.ts";
export { type Found, findNoun, isMentioned, type Named } from "./nouns.ts";
export { type Command, Parser } from "./parser.ts";
export type { CommonVerb, Verb } from "./verbs.ts";
export { wordsOf } from "./words.ts";
