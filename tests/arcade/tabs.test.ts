// One player with several tabs.
import { describe, expect, test } from "vitest";
import { idOf } from "../../server/runtime/tokens.ts";
import { arcade, inGame, resumed } from "../games/headless.ts";
import { classicRound, dungeonRound, hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { anyLine } from "../support/tiny-game.ts";

describe("a round", () => {
  test("that a second tab began is offered in a first tab that was opened by a newcomer", async () => {
    const first = await (await arcade()).join();
    await (await first.newTab({ game: "dungeon" })).say("Sam", "north");
    expect(await first.say("dungeon")).toContain("You have an unfinished round");
    expect(await first.round("dungeon")).toMatchObject({ moves: 1 });
  });

  test("is offered to a tab that would play again, and its own tab is told only when it is taken", async () => {
    const first = await resumed("hangman", hangmanRound());
    await first.say("planet");
    const second = await first.newTab({ game: "hangman" });
    await second.say("", "q");
    expect(await first.say("a")).toContain("You have an unfinished round");
    expect(await second.say("z")).toContain("Letter or word");
    await first.say("y");
    expect(second.text).toContain("goes on there");
    expect((await first.round("hangman")).guesses).toEqual(["Q", "Z"]);
  });

  test("that is given up in another tab is not said to go on there", async () => {
    const playing = await resumed("hangman", hangmanRound());
    await (await playing.newTab({ game: "hangman" })).say("n", "y");
    expect(playing.text).toContain("was ended in another tab");
    expect(playing.text).not.toContain("goes on");
  });

  test.each([
    ["playing", "idle"],
    ["idle", "playing"],
  ])(
    "stays with the playing tab through a restart, when the %s tab is back before the %s one",
    async (...order) => {
      const playing = await resumed("hangman", hangmanRound(["P"]));
      const tabs = { playing, idle: await playing.newTab({ game: "hangman" }) };
      for (const name of order) await tabs[name].disconnect();
      await playing.arcade.restart();
      for (const name of order) await tabs[name].reload();
      expect(tabs.idle.text).toContain("Continue it?");
      expect(await tabs.playing.say("l")).toContain("P L _ _ _ _");
    },
  );

  test("is scored under its own name and city, and a new name has no city", async () => {
    const player = await resumed("hangman", hangmanRound());
    const other = await player.newTab({ game: "battleships" });
    await other.say("Ada", "1", "quit");
    expect(await other.say("hangman")).toContain("begun as Sam");
    expect(await other.say("y", "planet")).toContain("Astonishing, Sam");
    expect(await other.say("b")).toContain(">1 Sam Cork 700");
    expect(await other.say("", "a")).toContain("And your city?");
    await other.say("Leeds", "");
    await other.say((await other.round("hangman")).word);
    expect(await player.arcade.board("hangman")).toMatchObject([
      { name: "Ada", city: "Leeds" },
      { name: "Sam", city: "Cork" },
    ]);
  });

  test("that is played again keeps its name while the player's own is still on its way to the database", async () => {
    const player = await inGame(async (io) => {
      io.remember("name", "Sam");
      io.begin(1);
      io.discard();
      await io.ask(anyLine("Again"));
      io.begin(2);
      await io.ask(anyLine(`Move, ${io.name}`));
    });
    await player.arcade.server.store.outbox.flush();
    await player.arcade.server.store.connection.run((db) => db.deleteFrom("profiles").execute());
    expect(await player.say("yes")).toContain("Move, Sam");
  });

  test("begins under the name on the screen, whatever another tab has given since", async () => {
    const first = await resumed("hangman", hangmanRound());
    expect(await first.say("quit", "dungeon")).toContain("Enter to play as Sam");
    await (await first.newTab({ game: "riddles" })).say("Ada", "");
    expect(await first.say("")).toContain("Sam in the Undermuddle");
  });

  test("is not lost to a player who walks north at the offer", async () => {
    const first = await resumed("dungeon", dungeonRound({ coins: 7 }));
    const second = await first.newTab({ game: "dungeon" });
    expect(await second.say("n", "n", "n", "e", "", "n", "n", "", "i")).toContain("7 coins");
  });

  test.each(["quit\r", "\x03"])("is not lost to %j on a help page, which closes that", async (keys) => {
    for (const [game, round] of [
      ["hangman", hangmanRound()],
      ["battleships", classicRound()],
    ]) {
      const player = await resumed(game, round);
      const before = player.screen;
      await player.say("help");
      await player.type(keys);
      expect(player.screen).toBe(before);
    }
  });

  test("that cannot be read is set aside, whole", async () => {
    const player = await resumed("hangman", { version: 9 });
    const { rounds } = await player.arcade.server.store.rounds.unfinished(idOf(player.tokens.player));
    expect(rounds).toMatchObject([
      { game: expect.stringMatching(/^\(unreadable\)\/hangman/), state: '{"version":9}' },
    ]);
  });
});

describe("a run of wins in Classic", () => {
  async function shoot(player, hit) {
    const [ship] = (await player.round("battleships")).ships;
    const cells = hit
      ? [ship]
      : times(25, (cell) => cell)
          .filter((cell) => cell !== ship)
          .slice(0, 12);
    return player.say(...cells.map((cell) => `${Math.floor(cell / 5)} ${cell % 5}`));
  }

  async function twoWins() {
    const player = await resumed("battleships", classicRound({ streak: 1 }));
    expect(await shoot(player, true)).toContain("2 wins in a row");
    return player;
  }

  test("ends with a loss in another tab", async () => {
    const first = await twoWins();
    const second = await first.newTab({ game: "battleships" });
    await second.say("", "1");
    expect(await shoot(second, false)).toContain("You lose");
    await first.say("y");
    expect(await shoot(first, true)).toContain("1 win in a row");
  });

  test("belongs to one name", async () => {
    const player = await twoWins();
    await player.say("n", "battleships", "Ada", "1");
    expect(await shoot(player, true)).toContain("1 win in a row");
  });

  test("is not ended by a round that could not begin", async () => {
    const first = await twoWins();
    await (await first.newTab({ game: "battleships" })).say("", "2", "1");
    expect(await first.say("y", "n", "y", "", "1")).toContain("Wins in a row: 2");
  });
});
