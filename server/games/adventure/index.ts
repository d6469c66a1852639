// The engine of the dungeon and the Deeps. It reads commands as interactive fiction does, chooses the rule that
// answers each, and lays out rooms. It is pure, and knows nothing of either game's world.
export * from "./dispatch.ts";
export { leadingNumber, type Way } from "./grammar.ts";
export * from "./map.ts";
export * from "./nouns.ts";
export * from "./parser.ts";
export * from "./scenery.ts";
export type { Verb, VerbName } from "./verbs.ts";
export { capital, type Entry, joined, outline, wordsOf } from "./words.ts";
