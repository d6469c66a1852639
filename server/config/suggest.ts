import { closest, distance } from "fastest-levenshtein";

/** Returns " Did you mean …?" if one of `known` is close to a mistyped word, and otherwise "". */
export function suggestion(word: string, known: string[]): string {
  const plain = word.replace(/(?<=[a-z])(?=[A-Z])|[_ ]/g, "-").toLowerCase();
  const best = known.length > 0 ? closest(plain, known) : undefined;
  const near = best !== undefined && distance(plain, best) <= Math.max(2, Math.floor(best.length / 3));
  return near ? ` Did you mean ${best}?` : "";
}
