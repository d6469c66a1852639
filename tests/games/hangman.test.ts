import { expect, onTestFinished, test, vi } from "vitest";
import { isOffensive } from "../../server/games/api/name-filter.ts";
import { Random } from "../../server/games/api/random.ts";
import { GRADED } from "../../server/games/hangman/words.ts";
import { hangmanRound, missesFor } from "../support/rounds.ts";
import { arcade, resumed, SAM } from "./headless.ts";

const planet = (options) => resumed("hangman", hangmanRound(), options);

test("there are 1,500 words or more, all different, of 5 to 10 letters with five distinct", () => {
  const words = Object.values(GRADED)
    .flat()
    .map(({ word }) => word);
  expect(new Set(words).size).toBe(words.length);
  expect(words.length).toBeGreaterThanOrEqual(1500);
  expect(
    words.filter((word) => !/^[A-Z]{5,10}$/.test(word) || new Set(word).size < 5 || isOffensive(word)),
  ).toEqual([]);
});

test("every grade has more words than a run remembers, so none can run dry", () => {
  expect(Math.min(...Object.values(GRADED).map((words) => words.length))).toBeGreaterThan(200);
});

test("the alphabet shows what was tried, a click guesses, and one on a tried letter costs nothing", async () => {
  const player = await planet({ cols: 40 });
  expect(await player.click("A", "B")).toMatch(/_ _ A _ _ _.*Attempts left: 6.* A✓ B✗ \[C\]/);
  expect(await player.click("B")).toMatch(/Attempts left: 6.*You already tried B/);
});

test("a newcomer gives a name and a city, neither empty, reads the rules, and starts with any key", async () => {
  const player = await (await arcade()).join({ game: "hangman" });
  expect(player.prompt).toContain("name");
  expect(await player.say("")).toContain("A name is 2 to 16 characters");
  await player.say("  Sam ");
  expect(player.prompt).toContain("city");
  expect(await player.say("")).toContain("A city is 2 to 30 characters");
  expect(await player.say("St. Ives, UK")).toMatch(/Welcome, Sam of St. Ives, UK!.*7 attempts/);
  expect(await player.type("x")).toMatch(
    /Hint: [A-Z].*, \d+ letters.*Score: 0.*Attempts left: 7.* Letter or word >/,
  );
  expect(player.text).toMatch(/Letter or word >$/);
});

test("a returning player presses Enter and plays", async () => {
  const first = await planet();
  await first.say("quit");
  const player = await first.newTab({ game: "hangman" });
  expect(player.prompt).toContain("Enter to play as Sam");
  expect(await player.say("")).toContain("Attempts left: 7");
});

test("a right letter scores 25 however often it occurs, and shows in place", async () => {
  const player = await resumed("hangman", hangmanRound([], "CANARY"));
  expect(await player.say("a")).toMatch(/_ A _ A _ _.*Score: 25.*Attempts left: 7/);
});

test("a wrong letter, or a wrong word of the right length, costs one attempt", async () => {
  const player = await planet();
  expect(await player.say("z")).toMatch(/Wrong: Z.*Score: 0.*Attempts left: 6/);
  expect(await player.say("rocket")).toMatch(/Wrong: Z ROCKET.*Attempts left: 5/);
});

test.each([
  ["", "Type one letter from A to Z"],
  ["7", "Type one letter from A to Z"],
  ["é", "Type one letter from A to Z"],
  ["moon", "a word of 6 letters"],
  ["z", "You already tried Z"],
  ["P", "You already tried P"],
])("%j gets a message and costs nothing", async (line, message) => {
  const player = await planet();
  expect(await player.say("z", "p", line)).toContain(message);
  expect(player.text).toMatch(/Score: 25.*Attempts left: 6/);
});

test("any case, stray spaces and full-width letters are read as typed", async () => {
  expect(await (await planet()).say(" p ", "L", "ａ")).toContain("P L A _ _ _");
});

test("the drawing grows part by part, from green through yellow to red and the Danger Zone", async () => {
  const [seeing, hearing] = [await planet(), await planet({ reader: true })];
  const stages = [
    ["rope", 92],
    ["head", 92],
    ["torso", 93],
    ["right arm", 93],
    ["left arm", 91],
    ["left leg", 91],
  ];
  for (const [index, [part, colour]] of stages.entries()) {
    const letter = missesFor("PLANET")[index];
    expect(await hearing.say(letter)).toMatch(new RegExp(`On the gallows: .*${part}\\.`));
    seeing.output = "";
    expect((await seeing.say(letter)).includes("Danger Zone")).toBe(index >= 4);
    expect(seeing.output).toContain(`\x1b[${colour}m│`);
  }
});

test.each([
  ["letter by letter: 25 each and 200", [..."planet"], 350, false],
  ["the whole word after three right letters: the most, 775", ["p", "z", "l", "a", "planet"], 775, true],
  ["the whole word at once: 700", ["planet"], 700, true],
  ["the whole word after four right letters: no bonus", [..."plan", "planet"], 300, false],
])("a win %s", async (_, guesses, score, bonus) => {
  const screen = await (await planet()).say(...guesses);
  expect(screen).toContain(`Score: ${score}`);
  expect(screen).toContain(bonus ? "WINNER!" : "You win!");
});

test("afterwards A plays again, B shows the board and C exits", async () => {
  const player = await planet();
  expect(await player.say("planet")).toContain("[A] Play again [B] Leaderboard [C] Exit");
  expect(await player.say("b")).toMatch(/# Name City Score Date >1 Sam Cork 700 \d{4}-\d\d-\d\d/);
  expect(await player.say("", "a")).toContain("Attempts left: 7");
  const { word } = await player.round();
  expect(await player.say(word, "C")).toContain("Choose a game");
});

test("no word comes twice in a visit, and none is sent before it is found", async () => {
  const player = await planet();
  await player.say("planet");
  // With dice that always fall alike, only the memory of what was dealt can change the word.
  const dice = vi.spyOn(Random.prototype, "int").mockImplementation((least) => least);
  onTestFinished(() => dice.mockRestore());
  const words = [];
  for (let round = 0; round < 10; round++) {
    player.output = "";
    await player.say("a");
    const { word } = await player.round();
    expect(player.output).not.toContain(word);
    words.push(word);
    await player.say(word);
  }
  expect(new Set(words).size).toBe(words.length);
});

test.each([80, 40])("its screens at %i columns", async (cols) => {
  const server = await arcade();
  const newcomer = await server.join({ game: "hangman", cols });
  expect(newcomer.screen).toMatchSnapshot("title");
  await newcomer.say("Sam", "Cork");
  expect(newcomer.screen).toMatchSnapshot("welcome");
  for (const [name, guesses] of Object.entries({
    danger: [..."aqxzjv"],
    lost: missesFor("PLANET"),
    won: [..."planet"],
    bonus: ["planet"],
  })) {
    const player = await server.join({ game: "hangman", round: hangmanRound(), remembered: SAM, cols });
    await player.say(...guesses);
    expect(player.screen).toMatchSnapshot(name);
  }
});

test.each(["x", "\x15x\r", "\x1b[A"])("%j at 'Press any key' does nothing more", async (keys) => {
  const player = await (await arcade()).join({ game: "hangman" });
  await player.say("Sam", "Cork");
  await player.type(keys);
  expect(player.text).toMatch(/Wrong: none yet.*Letter or word >$/);
  await player.say("C");
  expect((await player.round()).guesses).toEqual(["C"]);
});

test("playing again after a new name in another tab asks for its city on a clean screen, and says why", async () => {
  const player = await planet();
  await player.say("planet");
  await (await player.newTab({ game: "number" })).say("Ada", "quit");
  expect(await player.say("a")).toMatch(
    /^Hangman You are now called Ada, as you chose in another tab\.[^[]*And your city\? >$/,
  );
  await player.say("Oslo", "");
  await player.say((await player.round()).word);
  expect(await player.arcade.board("hangman")).toContainEqual(
    expect.objectContaining({ name: "Ada", city: "Oslo" }),
  );
});
