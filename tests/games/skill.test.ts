// The runs reward skill: seeded simulations of model players on the real rules. SKILL_FIGURES=1 prints the figures.
import { describe, expect, test } from "vitest";
import * as hangman from "../support/hangman-players.ts";
import * as number from "../support/number-players.ts";
import { seeded, times } from "../support/seeds.ts";

const MODES = {
  "hangman-run": {
    better: (a, b) => b - a,
    keen: (random) => hangman.personLike(hangman.KEEN, random),
    casual: (random) => hangman.personLike(hangman.CASUAL, random),
    play: hangman.playRun,
    /** In guesses, and about half an hour. */
    sitting: 500,
    quitters: {
      "below 7 attempts after the first word": ({ solved, attempts }) => solved === 1 && attempts < 7,
      "below 6 attempts in the first three": ({ solved, attempts }) => solved <= 3 && attempts < 6,
    },
  },
  "number-five": {
    better: (a, b) => a - b,
    keen: () => number.KEEN,
    casual: () => number.CASUAL,
    play: number.playFive,
    /** In seconds. */
    sitting: 1800,
    quitters: Object.fromEntries(
      [1, 3, 5, 7].map((most) => [
        `when the first number takes more than ${most}`,
        ({ found, current }) => found.length === 0 && current.guessCount >= most,
      ]),
    ),
  },
};

describe.each(Object.entries(MODES))("%s", (id, { better, keen, casual, play, sitting, quitters }) => {
  const ranked = (scores) => scores.filter((score) => score !== undefined).sort(better);
  const median = (scores) => ranked(scores)[Math.floor(scores.length / 2)];
  const report = (figures) => process.env.SKILL_FIGURES && console.log(id, figures);

  function tries(count, person, random) {
    return times(count, () => play(person, random).score);
  }

  test("a keen player's usual run beats a casual one's best of 20, and keen runs seldom tie for first", () => {
    const random = seeded(1);
    const keenRuns = ranked(times(30, () => tries(10, keen(random), random)).flat());
    const casualBest = median(times(41, () => ranked(tries(20, casual(random), random))[0]));
    const tied = keenRuns.filter((score) => score === keenRuns[0]).length / keenRuns.length;
    report({ keen: median(keenRuns), casualBest, first: keenRuns[0], tied });
    expect(better(median(keenRuns), casualBest)).toBeLessThan(0);
    expect(tied).toBeLessThan(0.05);
  });

  test("quitting a bad start and trying again improves a sitting's best by less than a tenth", () => {
    function meanBest(givesUp) {
      const random = seeded(2);
      const bests = times(40, () => {
        const [person, scores] = [keen(random), []];
        for (let spent = 0; spent < sitting; ) {
          const run = play(person, random, givesUp);
          scores.push(run.score);
          spent += run.spent;
        }
        return ranked(scores)[0];
      });
      // A sitting in which every try was quit has no score, which is not held against quitting.
      const scored = ranked(bests);
      return scored.reduce((sum, best) => sum + best, 0) / scored.length;
    }
    const patient = meanBest();
    for (const [habit, givesUp] of Object.entries(quitters)) {
      const best = meanBest(givesUp);
      report({ patient, habit, best });
      expect(better(patient, best) / patient, habit).toBeLessThan(0.1);
    }
  });
});

test("in five numbers each skill pays: halving the range, and then reading the timeline", () => {
  const random = seeded(3);
  const [keen, halver, casual] = [number.KEEN, number.HALVER, number.CASUAL].map(
    (person) => times(301, () => number.playFive(person, random).score).sort((a, b) => a - b)[150],
  );
  if (process.env.SKILL_FIGURES) console.log({ keen, halver, casual });
  expect(keen).toBeLessThan(halver);
  expect(halver).toBeLessThan(casual);
});
