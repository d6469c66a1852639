import { expect, test } from "vitest";
import { RIDDLES } from "../../server/games/riddles/riddles.ts";
import { applyAnswer, newRound, readAnswer, scoreOf } from "../../server/games/riddles/rules.ts";
import { tidy } from "../../server/terminal/prompts.ts";
import { RIDDLE_ANSWERS, riddleRound } from "../support/rounds.ts";
import { arcade, resumed } from "./headless.ts";

const MISSES = ["cat", "dog", "hat"];
const inCave = (options) => resumed("riddles", riddleRound(), options);

test("there are 60 riddles or more, each with its own answer, which it does not give away", () => {
  expect(RIDDLES.length).toBeGreaterThanOrEqual(60);
  const answers = RIDDLES.flatMap((riddle) => riddle.answers);
  expect(new Set(answers).size).toBe(answers.length);
  const faulty = RIDDLES.filter(({ lines, answers }) =>
    lines.some((line) => line.length > 40 || new RegExp(`\\b${answers[0]}`, "i").test(line)),
  );
  expect(faulty).toEqual([]);
});

test.each([
  ["candle", " CANDLE ", 1],
  ["candle", "a candle", 1],
  ["candle", "The candles!", 1],
  ["candle", "taper?", 1],
  ["echo", "an echo.", 1],
  ["echo", "echoes", 1],
  ["bread", "loaves", 1],
  ["umbrella", "brollies", 1],
  ["candle", "candlees", 0],
  ["candle", "can", 0],
])("for %s, the answer %j scores %i", (word, typed, points) => {
  const round = newRound([RIDDLES.find((riddle) => riddle.answers[0] === word)]);
  expect(scoreOf(applyAnswer(round, readAnswer(round.riddles[0], tidy(typed).toLowerCase())))).toBe(points);
});

test("the story can be read before playing", async () => {
  const player = await (await arcade()).join({ game: "riddles" });
  expect(await player.say("Sam", "2")).toMatch(/Bilbo Baggins.*This is Gollum.*supper/);
  expect(await player.say("", "")).toMatch(/Riddle 1 of 5.*Score: 0 Attempts left: 3/);
});

test("Gollum is menacing after a wrong answer, keeps the answer after the third, and is then calm", async () => {
  const player = await inCave({ reader: true });
  expect(player.text).toContain("calm");
  expect(await player.say("cat", "dog")).toMatch(/menacing.*Attempts left: 1 Wrong: cat, dog/);
  expect(await player.say("hat")).toMatch(/Riddle 2 of 5.*calm.*Score: 0 Attempts left: 3 Wrong: none/);
  expect(player.output).not.toContain(RIDDLE_ANSWERS[0]);
});

test.each([
  ["", "One word"],
  ["two words", "One word"],
  ["42", "One word"],
  ["the cats", "said that already"],
])("%j costs no attempt", async (line, message) => {
  const player = await inCave();
  expect(await player.say("cat", line)).toContain(message);
  expect(player.text).toContain("Attempts left: 2");
});

test.each([
  [5, /golden ring.*You escape, Sam!/],
  [4, /golden ring.*You escape, Sam!/],
  [3, /delighted.*You are caught, Sam!/],
  [0, /delighted.*You are caught, Sam!/],
])("%i points give their ending, with the name, the score and the place", async (points, ending) => {
  const player = await inCave({ reader: true });
  const screen = await player.say(
    ...RIDDLE_ANSWERS.flatMap((answer, index) => (index < points ? [answer] : MISSES)),
  );
  expect(screen).toMatch(ending);
  expect(screen).toContain(`Final score: ${points} of 5 Score recorded: rank 1.`);
  expect(await player.arcade.board("riddles")).toMatchObject([{ name: "Sam", score: points }]);
});

test("no riddle comes twice in a visit until all are used, and a round never has one twice", async () => {
  const player = await (await arcade()).join({ game: "riddles" });
  await player.say("Sam", "");
  const rounds = [];
  for (let round = 0; round < 16; round++) {
    const answers = (await player.round()).riddles.map((riddle) => riddle.answers[0]);
    expect(new Set(answers).size).toBe(5);
    rounds.push(answers);
    await player.say(...answers, "a");
  }
  expect(new Set(rounds.flat().slice(0, RIDDLES.length)).size).toBe(RIDDLES.length);
});

test.each([80, 40])("its screens at %i columns", async (cols) => {
  const player = await inCave({ cols });
  await player.say("cat");
  expect(player.screen).toMatchSnapshot("menacing");
  await player.say(...RIDDLE_ANSWERS);
  expect(player.screen).toMatchSnapshot("escaped");
});
