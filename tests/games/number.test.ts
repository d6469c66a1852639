import { expect, test } from "vitest";
import { cellOf, isTooFast, secondsOf } from "../../server/games/number/rules.ts";
import { numberRound } from "../support/rounds.ts";
import { arcade, NOW, resumed } from "./headless.ts";

const guessing = (changes, options) =>
  resumed("number", numberRound({ startedAt: NOW - 10_000, ...changes }), options);

async function atMenu() {
  const player = await (await arcade()).join({ game: "number" });
  await player.say("Sam");
  return player;
}

test("the menu has the name on top, instructions with an example, and the top five of each level", async () => {
  const player = await atMenu();
  expect(player.screen).toMatch(/^LE JUSTE PRIX {2}Sam/);
  expect(await player.say("2", "", "")).toContain("An example");
  await player.say("", "", "3");
  for (const level of ["Beginner", "Medium", "Hard", "Champion"]) {
    expect(player.text).toContain(`Le Juste Prix, ${level} No scores yet`);
    await player.say("");
  }
  expect(player.text).toContain("What shall we do?");
});

test.each([
  [1, 100],
  [2, 500],
  [3, 1000],
  [4, 10_000],
])("level %i is from 1 to %i, and is remembered", async (level, high) => {
  const player = await atMenu();
  expect(await player.say("1", level)).toContain(`from 1 to ${high}.`);
  expect(await player.say("quit", "4", "", "", "")).toContain(`from 1 to ${high}.`);
});

test("a range of one's own is checked, and is not ranked", async () => {
  const player = await atMenu();
  expect(await player.say("1", "5", "1,000", "1000")).toContain("from 1001 to");
  await player.say("1 001");
  const { secret } = await player.round();
  expect(await player.say(secret)).toMatch(/Bravo!.*Your own range is not ranked/);
});

test("a wrong guess gets more or less and a timeline, from the cow, with the prompt on the last row", async () => {
  const player = await guessing();
  expect(await player.say("25")).toMatch(/- - X - - # - - - - -.*It's more/);
  expect(await player.say("５５")).toMatch(/- - - - - # X - - - -.*It's less/);
  expect(player.screen).toMatch(/│ It's less/);
  expect(player.screen.split("\n")).toHaveLength(24);
});

test("the five cells on each side divide the range in proportion", () => {
  const cells = (secret, guesses) => guesses.map((guess) => cellOf(numberRound({ secret }), guess));
  expect(cells(51, [1, 10, 11, 41, 50, 52, 60, 90, 91, 100])).toEqual([0, 0, 1, 4, 4, 6, 6, 9, 10, 10]);
  expect(cells(2, [1, 3, 100])).toEqual([0, 6, 10]);
});

test.each([["0"], ["101"], ["1,00"], ["ten"], [""], ["25"]])(
  "the cow refuses %j, and it is no guess",
  async (line) => {
    const player = await guessing();
    await player.say("25", line);
    expect(player.screen).toMatch(/│ (?:A whole number from 1 to 100|You already tried 25)/);
    expect(player.text).toContain("Guesses: 1");
  },
);

test("lines that are typed ahead are dropped", async () => {
  const player = await guessing();
  await player.type("10\r20\r51\r");
  expect(await player.say("30")).toContain("Guesses: 2");
});

test("the time runs from the start to the right guess, to a tenth, and five guesses a second is the most", () => {
  const won = (ms, guessCount) => numberRound({ startedAt: 0, wonAt: ms, guessCount });
  expect(secondsOf(won(12_349, 7))).toBe(12.3);
  expect([isTooFast(won(1000, 5)), isTooFast(won(999, 5))]).toEqual([false, true]);
});

test("a win shows the time and the rank, and whether it is a personal record", async () => {
  const player = await guessing({ startedAt: NOW - 500_000 });
  expect(await player.say("51")).toMatch(/in 500\.0 seconds.*rank 1\. A personal record!/);
  expect(await player.say("")).toContain("What shall we do?");
  const slower = await player.newTab({
    game: "number",
    round: numberRound({ startedAt: NOW - 900_000 }),
  });
  expect(await slower.say("51")).toContain("No new personal record");
  expect(await slower.say("q")).toContain("Merci for playing");
});

test("a win that is too fast is not ranked", async () => {
  const player = await guessing({ guessCount: 100_000 });
  expect(await player.say("51")).toContain("That is not ranked");
  expect(await player.arcade.board("number-beginner")).toEqual([]);
});

test.each([80, 40])("its screen at %i columns", async (cols) => {
  const player = await guessing({}, { cols });
  await player.say("90", "25", "55");
  expect(player.screen).toMatchSnapshot();
});
