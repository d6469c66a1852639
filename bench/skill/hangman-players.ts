// Models of people who play a Hangman run. Each sees only what the screen shows.
import type { Random } from "../../server/games/api/index.ts";
import { guessInRun, hasHint, isRunOver, newRun, type Run } from "../../server/games/hangman/rules.ts";
import { BY_FREQUENCY, GRADED, type Grade, type Secret } from "../../server/games/hangman/words.ts";
import type { Model } from "./model.ts";

interface Habits {
  /** The share of each grade's words that the player can call to mind at all. */
  knows: Record<Grade, number>;
  /** The share of a word's letters that must show before it occurs to them. With no hint it is 0.15 more. */
  needs: number;
  /** Until a word occurs to them, they go down this list of letters, and take any of the next `wobble`. */
  order: string;
  wobble: number;
}

export const KEEN = modelOf({
  knows: { easy: 0.95, tricky: 0.95, hard: 0.75, fiendish: 0.35 },
  needs: 0.3,
  order: BY_FREQUENCY,
  wobble: 2,
});
/** A casual player tries the vowels first, and then the common letters in a rough order. */
export const CASUAL = modelOf({
  knows: { easy: 0.9, tricky: 0.9, hard: 0.5, fiendish: 0.1 },
  needs: 0.6,
  order: "AEIOUSTRNLMPDCBHGFWYKVJXZQ",
  wobble: 5,
});

/** A try's score is the number of words solved, and its cost is the number of guesses. */
function modelOf(habits: Habits): Model<Run> {
  return (random) => {
    const known = Object.entries(GRADED).flatMap(([grade, words]) =>
      words.filter(() => random.chance(habits.knows[grade as Grade] * 100)),
    );
    const deal = (words: readonly Secret[]): Secret => random.pick(words);
    return (givesUp) => {
      let [run, guesses] = [newRun(deal), 0];
      for (; !isRunOver(run) && !givesUp?.(run); guesses++)
        run = guessInRun(run, nextGuess(habits, known, run, random), deal);
      return { score: run.solved, cost: guesses };
    };
  };
}

function nextGuess({ needs, order, wobble }: Habits, known: Secret[], run: Run, random: Random): string {
  const { guesses } = run.current;
  const patternOf = (word: string): string =>
    word.replace(/./g, (letter) => (guesses.includes(letter) ? letter : "_"));
  const pattern = patternOf(run.current.word);
  const hint = hasHint(run) ? run.current.category : undefined;
  const shown = pattern.replaceAll("_", "").length / pattern.length;
  const fits = ({ word, category }: Secret): boolean =>
    word.length === pattern.length && (!hint || category === hint) && patternOf(word) === pattern;
  const ideas = shown >= needs + (hint ? 0 : 0.15) ? known.filter(fits) : [];
  const untried = [...order].filter((letter) => !guesses.includes(letter));
  if (ideas.length === 0) return random.pick(untried.slice(0, wobble));
  const { word } = random.pick(ideas);
  return untried.find((letter) => word.includes(letter)) ?? word;
}
