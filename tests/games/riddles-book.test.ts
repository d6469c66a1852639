import { expect, test } from "vitest";
import { KINDS } from "../../server/games/riddles/book/kinds.ts";
import { guessIn, wordsIn } from "../../server/games/riddles/judge/guess.ts";
import { isSameWord, joined } from "../../server/games/riddles/judge/spelling.ts";
import { verdictOn } from "../../server/games/riddles/judge/verdict.ts";
import { DAILY_RIDDLES, RIDDLES, riddleNamed } from "../../server/games/riddles/riddles.ts";

function judged(riddle, line) {
  const guess = guessIn(line);
  return typeof guess === "string" ? guess : verdictOn(guess, riddle);
}

/** What `faultsOf` finds in any riddle, each with the riddle's answer. */
const faults = (faultsOf) =>
  RIDDLES.flatMap((riddle) => faultsOf(riddle).map((fault) => `${riddle.answers[0]}: ${fault}`));

test("there are 200 riddles or more, 40 or more of each grade, and enough for 31 dailies", () => {
  const counts = [1, 2, 3, 4].map((grade) => RIDDLES.filter((riddle) => riddle.grade === grade).length);
  expect(counts.reduce((sum, each) => sum + each)).toBe(RIDDLES.length);
  expect(RIDDLES.length).toBeGreaterThanOrEqual(200);
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(40);
  expect(DAILY_RIDDLES.length).toBeGreaterThanOrEqual(32 * 5);
});

test("each has two to four lines that fit a phone", () => {
  expect(faults(({ lines }) => lines.filter((line, index) => line.length > 40 || index > 3))).toEqual([]);
  expect(RIDDLES.filter(({ lines }) => lines.length < 2)).toEqual([]);
});

test("no riddle takes another's answer, or lists one twice", () => {
  const real = RIDDLES.map(({ answers }) => answers[0]);
  expect(new Set(real).size).toBe(real.length);
  expect(
    faults((riddle) => real.filter((word) => word !== riddle.answers[0] && riddle.answers.includes(word))),
  ).toEqual([]);
  expect(
    faults(({ answers, close }) =>
      [...answers, ...close].map(joined).filter((word, index, all) => all.indexOf(word) < index),
    ),
  ).toEqual([]);
});

test("no riddle gives its answer away", () => {
  const givenAway = ({ lines, answers }) =>
    lines
      .flatMap(wordsIn)
      .filter(
        (word) =>
          answers.some((answer) => isSameWord(answer, word)) ||
          (answers[0].length > 3 && word.startsWith(answers[0])),
      );
  expect(faults(givenAway)).toEqual([]);
});

test.each([
  ["answers", "right"],
  ["close", "close"],
])("all that is listed under %s is judged %s, also in a sentence", (list, verdict) => {
  const lines = (word) => [word, `Is it a ${word}?`, `I think it's the ${word}, precious`];
  expect(
    faults((riddle) => riddle[list].flatMap(lines).filter((line) => judged(riddle, line) !== verdict)),
  ).toEqual([]);
});

test("every kind of an answer is judged right", () => {
  expect([...KINDS.keys()].filter((answer) => !riddleNamed(answer))).toEqual([]);
  const kindsOf = ({ answers: [answer] }) => (KINDS.get(answer) ?? []).map((kind) => `a ${kind} ${answer}`);
  expect(faults((riddle) => kindsOf(riddle).filter((line) => judged(riddle, line) !== "right"))).toEqual([]);
});

test.each([
  ["candle", "cnadle", "right"],
  ["candle", "handle", "wrong"],
  ["river", "rivet", "wrong"],
  ["clock", "clack", "wrong"],
])("for the %s, %s is %s: a word of the dictionary is never taken for a slip", (answer, typed, verdict) => {
  expect(judged(riddleNamed(answer), typed)).toBe(verdict);
});
