// Models of people who play a Hangman run. Each sees only what the screen shows.
import { guessInRun, hasHint, isRunOver, newRun } from "../../server/games/hangman/run-rules.ts";
import { BY_FREQUENCY, GRADED } from "../../server/games/hangman/words.ts";

/** Letters as a casual player thinks of them: the vowels, and then the common ones, roughly. */
const CASUAL_ORDER = "AEIOUSTRNLMPDCBHGFWYKVJXZQ";

/**
 * `knows` is the share of each grade that the player can call to mind at all. A word that fits occurs to them
 * only once `needs` of its letters show, or 15 points more without a hint. Until then they go down their `order`
 * of letters, taking any of the next `wobble`.
 */
export const KEEN = {
  knows: { easy: 0.95, tricky: 0.95, hard: 0.75, fiendish: 0.35 },
  needs: 0.3,
  order: BY_FREQUENCY,
  wobble: 2,
};
export const CASUAL = {
  knows: { easy: 0.9, tricky: 0.9, hard: 0.5, fiendish: 0.1 },
  needs: 0.6,
  order: CASUAL_ORDER,
  wobble: 5,
};

export function personLike(model, random) {
  const words = Object.entries(GRADED).flatMap(([grade, all]) =>
    all.filter(() => random.chance(model.knows[grade] * 100)),
  );
  return { ...model, words };
}

/** `givesUp` may end it early. Returns the words solved and the guesses that it took. */
export function playRun(person, random, givesUp = () => false) {
  const deal = (words) => random.pick(words);
  let [run, guesses] = [newRun(deal), 0];
  for (; !isRunOver(run) && !givesUp(run); guesses++)
    run = guessInRun(run, nextGuess(person, seenIn(run), random), deal);
  return { score: run.solved, spent: guesses };
}

function seenIn(run) {
  const { word, guesses, category } = run.current;
  return { pattern: patternOf(word, guesses), guesses, hint: hasHint(run) ? category : undefined };
}

function patternOf(word, guesses) {
  return word.replace(/./g, (letter) => (guesses.includes(letter) ? letter : "_"));
}

function nextGuess({ words, needs, order, wobble }, { pattern, guesses, hint }, random) {
  const shown = pattern.replaceAll("_", "").length / pattern.length;
  const fits = ({ word, category }) =>
    word.length === pattern.length && (!hint || category === hint) && patternOf(word, guesses) === pattern;
  const ideas = shown >= needs + (hint ? 0 : 0.15) ? words.filter(fits) : [];
  const untried = [...order].filter((letter) => !guesses.includes(letter));
  if (ideas.length === 0) return random.pick(untried.slice(0, wobble));
  const { word } = random.pick(ideas);
  return untried.find((letter) => word.includes(letter));
}
