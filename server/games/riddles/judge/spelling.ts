// When two spellings are one word.

/** These look like plurals, and mean something else. */
const NOT_PLURALS = new Set(["glasses"]);

/** "Rain cloud" and "raincloud" are the same. */
export function joined(phrase: string): string {
  return phrase.replaceAll(" ", "");
}

/** Gives a word in its joined form, and whatever its plural may be. */
export function formsOf(phrase: string): string[] {
  const word = joined(phrase);
  const plurals = [
    `${word}s`,
    word.replace(/(?<=[sxzo]|[cs]h)$/, "es"),
    word.replace(/(?<=[^aeiou])y$/, "ies"),
    word.replace(/(?<=[aeil])fe?$/, "ves"),
    word.replace(/(?<=..[^aeiou])us$/, "i"),
    word.replace(/(?<=..)[ei]x$/, "ices"),
    word.replace(/(?<=...)is$/, "es"),
    word.replace(/man$/, "men"),
    word.replace(/foot$/, "feet"),
  ];
  return [...new Set([word, ...plurals])].filter((form) => form === word || !NOT_PLURALS.has(form));
}

/** A plural begins as its word does, which rules out most pairs at once. */
export function isFormOf(word: string, typed: string): boolean {
  return word[0] === typed[0] && formsOf(word).includes(joined(typed));
}

export function isSameWord(a: string, b: string): boolean {
  return isFormOf(a, b) || isFormOf(b, a);
}

/** Says whether one letter is added, left out or changed, or two neighbours have changed places. */
export function isOneSlipFrom(typed: string, word: string): boolean {
  if (typed === word || Math.abs(typed.length - word.length) > 1) return false;
  let at = 0;
  while (typed[at] === word[at]) at++;
  const agree = (inTyped: number, inWord: number): boolean =>
    typed.slice(at + inTyped) === word.slice(at + inWord);
  const swapped = typed[at] === word[at + 1] && typed[at + 1] === word[at];
  return agree(1, 0) || agree(0, 1) || agree(1, 1) || (swapped && agree(2, 2));
}
