import { describe, expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { newToken } from "../../server/runtime/tokens.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { arcade, scoresAt } from "../support/servers.ts";

test.each([
  ["1", "hangman"],
  [" BATTLESHIPS ", "battleships"],
  ["gollum’s cave", "riddles"],
  ["riddles", "riddles"],
  ["４", "number"],
  ["the dungeon", "dungeon"],
])("%j opens %s", async (line, game) => {
  const player = await arrive(await arcade());
  await player.say(line);
  expect(player.last("place")).toEqual({ game });
  expect(player.prompt).toContain("name");
});

test("anything else says what is expected", async () => {
  expect(await (await arrive(await arcade())).say("9")).toContain("Type 1, 2, 3, 4, 5, 6, D, L or P.");
});

test("quit in the lobby ends the program, and Enter starts it again", async () => {
  const player = await arrive(await arcade());
  await player.say("quit");
  expect(await player.heard("exit")).toEqual({ code: 0 });
  expect(await player.say("")).toContain("Choose a game");
});

test.each(["quit\r", " QUIT \r", "\x03", "\x04"])(
  "%j ends a round for good, with a farewell and no score",
  async (keys) => {
    const server = await arcade();
    const player = await server.resume("hangman", hangmanRound(["P"]));
    expect(await player.press(keys)).toMatch(/Goodbye!.*Choose a game/);
    expect(await server.roundOf(player.tokens.player, "hangman")).toBeUndefined();
    expect(await scoresAt(server, "hangman")).toEqual([]);
  },
);

test("quit also works, key by key, where any key would do", async () => {
  const player = await arrive(await arcade(), { game: "hangman" });
  await player.say("Sam", "Cork");
  await player.press("q");
  expect(await player.say("uit")).toContain("Choose a game");
});

test("help shows the rules, uses no turn, and returns to the same screen", async () => {
  const player = await (await arcade()).resume("hangman", hangmanRound(["Z"]));
  const before = player.screen;
  expect(await player.say("help")).toContain("Hangman: the rules");
  await player.say("");
  expect(player.screen).toBe(before);
});

test("lines typed ahead are kept in order, and dropped when the round ends", async () => {
  const player = await (await arcade()).resume("hangman", hangmanRound());
  player.type("p\r\nz\rl\rplanet\rc\r");
  await player.see("Score: 750");
  expect(await player.say("b")).toContain(">1 Sam");
});

test("Run Program leaves the round saved, and it is offered; no and then yes gives it up", async () => {
  const player = await (await arcade()).resume("hangman", hangmanRound(["P"]));
  player.socket.emit("restart");
  await player.see("You have an unfinished round");
  expect(await player.say("")).toContain("P _ _ _ _ _");
  player.socket.emit("restart");
  await player.see("Continue it?");
  expect(await player.say("n")).toContain("Give it up?");
  expect(await player.say("y")).toContain("Enter to play as Sam");
  expect(await player.server.roundOf(player.tokens.player, "hangman")).toBeUndefined();
});

test("the lobby marks a game that has a saved round, until that is over", async () => {
  const player = await (await arcade()).resume("hangman", hangmanRound());
  expect((await player.newTab()).screen).toMatch(/Hangman .*\(saved\)/);
  expect(await player.say("quit")).not.toContain("(saved)");
});

test.each([
  ["dungeon", "talk"],
  ["number", "50"],
  ["hangman", "b7"],
])("a returning player who opens %s and types %s is asked before being renamed", async (game, move) => {
  const player = await (await arcade()).resume("hangman", hangmanRound());
  expect(await player.say("quit", game, move)).toContain(`Is ${move} your name?`);
  expect(await player.say("")).toContain("Enter to play as Sam");
  expect(await player.say(move, "y", "quit")).toContain(`Welcome back, ${move}.`);
});

describe("the player code", () => {
  const CODE = /(?:\w{4}-){4}\w{4}/;

  test("makes another device the same player, however it is typed", async () => {
    const server = await arcade();
    const laptop = await server.resume("hangman", hangmanRound());
    const [code] = CODE.exec(await laptop.say("planet", "c", "p"));
    const phone = await arrive(server);
    expect(await phone.say("p", code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o"))).toContain(
      "This device now plays as Sam",
    );
    expect(phone.tokens.player).toBe(laptop.tokens.player);
    expect(await phone.say("l", "1")).toContain(">1 Sam");
  });

  test("asks first on a device that is already somebody", async () => {
    const server = await arcade();
    const [sam, ada] = [
      await server.resume("hangman", hangmanRound()),
      await server.resume("hangman", hangmanRound(), { profile: { name: "Ada" } }),
    ];
    expect(await ada.say("quit", "p", sam.tokens.player)).toContain("Become Sam?");
    expect(await ada.say("n")).toContain("Welcome back, Ada");
  });

  test("works as soon as it is shown, though no round was begun", async () => {
    const laptop = await arrive(await arcade());
    const [code] = CODE.exec(await laptop.say("number", "Sam", "quit", "p"));
    expect(await (await arrive(laptop.server)).say("p", code)).toContain("This device now plays as Sam");
  });

  test("brings the player's saved rounds to the lobby at once", async () => {
    const sam = await (await arcade()).resume("hangman", hangmanRound());
    const phone = await arrive(sam.server);
    await phone.say("p", sam.tokens.player);
    expect(phone.screen).toMatch(/Hangman .*\(saved\)/);
  });

  test("can only be guessed at a few times by a player or from an address, and that lifts after ten minutes", async () => {
    withLimits({ codeGuesses: { ...LIMITS.codeGuesses, perAddress: 7 } });
    const server = await arcade();
    const sam = await server.resume("hangman", hangmanRound());
    const [first, second] = [await arrive(server), await arrive(server)];
    expect(await first.say("p", ...times(5, newToken))).toContain("No player has that code");
    expect(await (await first.newTab()).say("p", sam.tokens.player)).toContain("Too many tries");
    expect(await second.say("p", ...times(2, newToken))).toContain("No player has that code");
    expect(await second.say(sam.tokens.player)).toContain("Too many tries");
    await server.clock.advance(10 * 60_000);
    expect(await (await first.reconnect()).say(sam.tokens.player)).toContain("now plays as Sam");
  });
});

describe("boards", () => {
  const win = async (server, name, guesses, player) => {
    const winner = await server.resume("hangman", hangmanRound(guesses), {
      profile: { name, city: "Cork" },
      player,
    });
    await winner.say("planet");
    return winner;
  };

  test("an empty one says so", async () => {
    expect(await (await arrive(await arcade())).say("l", "riddles")).toContain("No scores yet");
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
    await (await sam.reconnect()).see("Bob overtook you on Hangman, pushing you to rank 3.");
  });
});
