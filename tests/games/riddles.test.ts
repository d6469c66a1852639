import { expect, test } from "vitest";
import { DAY_MS } from "../../server/config/limits.ts";
import { EASY_RIDDLES } from "../../server/games/riddles/riddles.ts";
import { RIDDLE_ANSWERS, riddleRound } from "../support/rounds.ts";
import { arcade, resumed } from "./headless.ts";

const MISSES = ["cat", "dog", "hat"];
const inCave = (options) => resumed("riddles", riddleRound(), options);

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

test("Gollum uses the player's name at each turn, and a riddle can be given up", async () => {
  const player = await inCave();
  expect(player.text).toContain("What is it, Sam?");
  expect(await player.say("cat")).toContain("Wrong, Sam!");
  expect(await player.say("it's a candle")).toMatch(/Score: 1 .*an easy one, Sam/);
  expect(await player.say("pass")).toMatch(/Riddle 3 of 5.*Score: 1 Attempts left: 3.*Sam gives up!/);
});

test.each([
  ["", "Name the thing"],
  ["42", "Name the thing"],
  ["candle or lamp", "A list is no answer"],
  ["dog candle", "two things"],
  ["not a candle", "Say what it is"],
  ["a lamp", 'Close, Sam, sss! But "lamp" is not it'],
  ["no idea", "type pass"],
  ["the cats", "said that already"],
])("%j costs no attempt", async (line, message) => {
  const player = await inCave();
  expect(await player.say("cat", line)).toContain(message);
  expect(player.text).toContain("Attempts left: 2");
});

test.each([
  [5, /golden ring.*You escape, Sam! Congratulations!/],
  [4, /golden ring.*You escape, Sam! Congratulations!/],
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
  for (let round = 0; round <= EASY_RIDDLES.length / 5; round++) {
    const answers = (await player.round()).riddles.map((riddle) => riddle.answers[0]);
    expect(new Set(answers).size).toBe(5);
    rounds.push(answers);
    await player.say(...answers, "a");
  }
  expect(new Set(rounds.flat().slice(0, EASY_RIDDLES.length)).size).toBe(EASY_RIDDLES.length);
});

test.each([80, 40])("its screens at %i columns", async (cols) => {
  const player = await inCave({ cols });
  await player.say("cat");
  expect(player.screen).toMatchSnapshot("menacing");
  await player.say(...RIDDLE_ANSWERS);
  expect(player.screen).toMatchSnapshot("escaped");
});

test("no daily riddle returns within 30 days", async () => {
  const server = await arcade();
  const days = [];
  for (let day = 0; day < 35; day++) {
    const player = await server.join({ game: "daily-riddles" });
    await player.say("Sam", "");
    days.push((await player.round()).riddles.map(({ answers }) => answers[0]));
    await player.disconnect();
    await server.advance(DAY_MS);
    const month = days.slice(-31).flat();
    expect(new Set(month).size).toBe(month.length);
  }
});
