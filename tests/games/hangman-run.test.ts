import { expect, test } from "vitest";
import { guessInRun, newRun } from "../../server/games/hangman/rules.ts";
import { GRADED } from "../../server/games/hangman/words.ts";
import { hangmanRound, missesFor } from "../support/rounds.ts";
import { seeded, times } from "../support/seeds.ts";
import { arcade, resumed } from "./headless.ts";

const runOf = (changes) => ({
  version: 1,
  mode: "run",
  solved: 0,
  recent: [],
  attempts: 7,
  regained: 0,
  current: hangmanRound(),
  ...changes,
});
const running = (changes, options) => resumed("hangman", runOf(changes), options);
const wordOf = async (player) => (await player.round()).current.word;

test("2 at the title chooses a run, Enter plays the last mode, and D changes it", async () => {
  const player = await (await arcade()).join({ game: "hangman" });
  expect(await player.say("2")).toMatch(/Run: word after word \(chosen\).*What is your name/);
  expect(await player.say("Sam", "Cork")).toContain("gives 2 back");
  expect(await player.say("")).toContain("Words solved: 0");
  expect(await player.say("quit", "hangman", "")).toContain("Words solved: 0");
  expect(await player.say(...missesFor(await wordOf(player)), "d")).toContain("Score: 0");
  expect(await player.say((await player.round()).word, "d")).toContain("Words solved: 0");
  expect(await player.say("quit", "hangman", "1")).toContain("Score: 0");
});

test.each([
  [0, 7, "Not one miss"],
  [1, 7, "1 attempt back"],
  [6, 3, "2 attempts back"],
])("a word solved after %i misses leaves %i attempts", async (misses, left, news) => {
  const text = await (await running()).say(...missesFor("PLANET").slice(0, misses), "planet");
  expect(text).toMatch(
    new RegExp(`Wrong: none yet.*Words solved: 1.*Attempts left: ${left}.*PLANET! ${news}`),
  );
});

test("the words go up through the grades, and none of the last hundred returns", () => {
  const random = seeded(1);
  const deal = (words) => random.pick(words);
  let run = newRun(deal);
  const words = times(400, () => {
    const { word } = run.current;
    run = guessInRun(run, word, deal);
    return word;
  });
  const gradeOf = (word) =>
    Object.keys(GRADED).find((grade) => GRADED[grade].some((each) => each.word === word));
  expect(
    words
      .slice(0, 14)
      .map((word) => gradeOf(word)[0])
      .join(""),
  ).toBe("eeettthhhhhhff");
  expect(words.filter((word, at) => words.slice(Math.max(0, at - 100), at).includes(word))).toEqual([]);
});

test("the hints stop after eight words, and the category is not sent", async () => {
  const player = await running({ solved: 7 });
  expect(player.text).toContain("Hint: Space");
  player.output = "";
  expect(await player.say("planet")).toMatch(/No hint, \d+ letters.*No more hints/);
  expect(player.output).not.toContain((await player.round()).current.category);
});

test("the last attempt ends the run, reveals the word and records the words", async () => {
  const player = await running({ solved: 5, attempts: 1 });
  expect(await player.say("z")).toMatch(/The word was PLANET.*Words solved: 5.*rank 1/);
  expect(await player.arcade.board("hangman-run")).toMatchObject([{ name: "Sam", score: 5 }]);
  expect(await player.arcade.board("hangman")).toEqual([]);
});

test("a run that is quit counts as it stands, unless it has no word", async () => {
  const player = await running();
  await player.say("quit");
  expect(await player.arcade.board("hangman-run")).toEqual([]);
  await player.say("hangman", "2");
  expect(await player.say(await wordOf(player), "quit")).toMatch(/ends at 1 word.*rank 1.*Choose a game/);
});

test("a reload, a restart and a second tab all find the same word and the same misses", async () => {
  const player = await running();
  await player.say("planet");
  const text = await player.say(missesFor(await wordOf(player))[0]);
  const run = await player.round();
  expect(await player.reload()).toBe(text);
  await player.arcade.restart();
  const second = await player.newTab({ game: "hangman" });
  expect(await second.say("y")).toBe(text);
  expect(await second.round()).toEqual(run);
  expect(player.text).toContain("taken over");
});

test("lines typed ahead of a solved word are not spent on the next", async () => {
  const player = await running();
  await player.type("planet\rq\rz\r");
  expect((await player.round()).current.guesses).toEqual([]);
});

test.each([80, 40])("its screens at %i columns", async (cols) => {
  const player = await running({ solved: 9, attempts: 3 }, { cols });
  await player.say("a", "rocket", "z");
  expect(player.screen).toMatchSnapshot("danger");
  await player.say("q");
  expect(player.screen).toMatchSnapshot("over");
});

test("a saved run that is given up counts as it stands, and the title follows", async () => {
  const first = await running({ solved: 5 });
  const second = await first.newTab({ game: "hangman" });
  expect(await second.say("n", "y")).toMatch(
    /Your run ends at 5 words.*Score recorded.*Enter to play as Sam/,
  );
  expect(await second.arcade.board("hangman-run")).toMatchObject([{ name: "Sam", score: 5 }]);
  expect(await second.round()).toBeUndefined();
  expect(first.text).toContain("was ended in another tab");
  expect(await second.say("quit")).toContain("Choose a game");
});
