// Finds what a description mentions but a game cannot answer for. A part-of-speech tagger picks out the nouns.
import { createRequire } from "node:module";
import { findNoun } from "../../server/games/adventure/index.ts";

// Its CommonJS build is one file, and loads several times faster than its hundreds of modules.
const nlp = createRequire(import.meta.url)("compromise/two");

/**
 * The nouns of `text` that name nothing in `scope`. `allowed` lists words that need no answer: those that
 * cannot be looked at ("feeling"), and those that the tagger mistakes for nouns.
 */
export function unanswered(text, scope, allowed = []) {
  const spare = [{ names: allowed }];
  const names = (word, things) => findNoun(word, things)?.fit === "whole";
  const nouns = nlp(text.toLowerCase()).match("#Noun").not("#Pronoun").termList();
  const words = nouns
    .map((term) => term.normal)
    .filter((word) => word && !/^(?:all|my|your|his|her|its|our|their)$/.test(word));
  return [...new Set(words)].filter((word) => !names(word, scope) && !names(word, spare));
}
