import { describe, expect, test } from "vitest";
import { hangmanRound } from "../support/rounds.ts";
import { arcade, resumed } from "./headless.ts";

test.each([
  ["1", "hangman"],
  [" BATTLESHIPS ", "battleships"],
  ["gollum’s cave", "riddles"],
  ["riddles", "riddles"],
  ["４", "number"],
  ["the dungeon", "dungeon"],
])("%j opens %s", async (line, game) => {
  const player = await (await arcade()).join();
  await player.say(line);
  expect(player.place).toEqual({ game });
  expect(player.prompt).toContain("name");
});

test("anything else says what is expected", async () => {
  expect(await (await (await arcade()).join()).say("9")).toContain("Type 1, 2, 3, 4, 5, 6, 7, D, L, R or P.");
});

test.each(["quit\r", " QUIT \r", "\x03", "\x04"])(
  "%j ends a round for good, with a farewell and no score",
  async (keys) => {
    const player = await resumed("hangman", hangmanRound(["P"]));
    expect(await player.type(keys)).toMatch(/Goodbye!.*Choose a game/);
    expect(await player.round("hangman")).toBeUndefined();
    expect(await player.arcade.board("hangman")).toEqual([]);
  },
);

test("quit also works, key by key, where any key would do", async () => {
  const player = await (await arcade()).join({ game: "hangman" });
  await player.say("Sam", "Cork");
  await player.type("q");
  expect(await player.say("uit")).toContain("Choose a game");
});

test("help shows the rules, uses no turn, and returns to the same screen", async () => {
  const player = await resumed("hangman", hangmanRound(["Z"]));
  const before = player.screen;
  expect(await player.say("help")).toContain("Hangman: the rules");
  await player.say("");
  expect(player.screen).toBe(before);
});

test("lines typed ahead are kept in order, and dropped when the round ends", async () => {
  const player = await resumed("hangman", hangmanRound());
  expect(await player.type("p\r\nz\rl\rplanet\rc\r")).toContain("Score: 750");
  expect(await player.say("b")).toContain(">1 Sam");
});

test("the lobby marks a game that has a saved round, until that is over", async () => {
  const player = await resumed("hangman", hangmanRound());
  expect((await player.newTab()).screen).toMatch(/Hangman .*\(saved\)/);
  expect(await player.say("quit")).not.toContain("(saved)");
});

test.each([
  ["dungeon", "talk"],
  ["number", "50"],
  ["hangman", "b7"],
])("a returning player who opens %s and types %s is asked before being renamed", async (game, move) => {
  const player = await resumed("hangman", hangmanRound());
  expect(await player.say("quit", game, move)).toContain(`Is ${move} your name?`);
  expect(await player.say("")).toContain("Enter to play as Sam");
  expect(await player.say(move, "y", "quit")).toContain(`Welcome back, ${move}.`);
});

describe("boards", () => {
  const win = async (server, name, guesses) => {
    const winner = await server.join({
      game: "hangman",
      round: hangmanRound(guesses),
      remembered: { name, city: "Cork" },
    });
    await winner.say("planet");
    return winner;
  };

  test("an empty one says so", async () => {
    expect(await (await (await arcade()).join()).say("l", "riddles")).toContain("No scores yet");
  });

  test("two players under one name stay apart, with a tag", async () => {
    const server = await arcade();
    await win(server, "Sam", []);
    expect(await (await win(server, "Sam", ["P"])).say("b")).toMatch(
      />1 Sam#\w{4} Cork 725 \S+ 2 Sam#\w{4} Cork 700/,
    );
  });

  test("a player below the cut is added with their rank", async () => {
    const server = await arcade();
    for (let rival = 0; rival < 17; rival++) await win(server, `Rival ${rival}`, ["P"]);
    expect(await (await win(server, "Sam", [])).say("b")).toMatch(/15 Rival 2 Cork 725 \S+ >18 Sam Cork 700/);
  });

  test("a player who was overtaken is told who did it, once, on their next visit", async () => {
    const server = await arcade();
    const sam = await win(server, "Sam", []);
    await win(server, "Ada", ["P"]);
    expect((await sam.newTab({ game: "dungeon" })).text).toContain(
      "Ada overtook you on Hangman, pushing you to rank 2.",
    );
    expect((await sam.newTab()).text).not.toContain("overtook");
  });

  test("or at the next sight of the lobby, in the same tab or after a reload", async () => {
    const server = await arcade();
    const sam = await win(server, "Sam", []);
    await win(server, "Ada", ["P"]);
    expect(await sam.say("c")).toContain("Ada overtook you");
    await win(server, "Bob", ["P"]);
    expect(await sam.reload()).toContain("Bob overtook you on Hangman, pushing you to rank 3.");
  });
});

describe("the player code", () => {
  test("asks first on a device that is already somebody", async () => {
    const sam = await resumed("hangman", hangmanRound());
    const ada = await sam.arcade.join({
      game: "hangman",
      round: hangmanRound(),
      remembered: { name: "Ada" },
    });
    expect(await ada.say("quit", "p", sam.tokens.player)).toContain("Become Sam?");
    expect(await ada.say("n")).toContain("Welcome back, Ada");
  });

  test("works as soon as it is shown, though no round was begun", async () => {
    const laptop = await (await arcade()).join();
    const [code] = /(?:\w{4}-){4}\w{4}/.exec(await laptop.say("number", "Sam", "quit", "p"));
    expect(await (await laptop.arcade.join()).say("p", code)).toContain("This device now plays as Sam");
  });

  test("brings the player's saved rounds to the lobby at once", async () => {
    const sam = await resumed("hangman", hangmanRound());
    const phone = await sam.arcade.join();
    await phone.say("p", sam.tokens.player);
    expect(phone.screen).toMatch(/Hangman .*\(saved\)/);
  });
});
