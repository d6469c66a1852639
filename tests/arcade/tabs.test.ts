// One player with several tabs.
import { describe, expect, test } from "vitest";
import { idOf } from "../../server/runtime/tokens.ts";
import { anyLine, playing as playingTiny } from "../support/games.ts";
import { arrive } from "../support/player.ts";
import { classicRound, dungeonRound, hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { arcade, scoresAt } from "../support/servers.ts";

const roundOf = (player, game) => player.server.roundOf(player.tokens.player, game);

describe("a round", () => {
  test("that a second tab began is offered in a first tab that was opened by a newcomer", async () => {
    const first = await arrive(await arcade());
    await (await first.newTab({ game: "dungeon" })).say("Sam", "north");
    expect(await first.say("dungeon")).toContain("You have an unfinished round");
    expect(await roundOf(first, "dungeon")).toMatchObject({ moves: 1 });
  });

  test("is offered to a tab that would play again, and its own tab is told only when it is taken", async () => {
    const first = await (await arcade()).resume("hangman", hangmanRound());
    await first.say("planet");
    const second = await first.newTab({ game: "hangman" });
    await second.say("", "q");
    expect(await first.say("a")).toContain("You have an unfinished round");
    expect(await second.say("z")).toContain("Letter or word");
    await first.say("y");
    await second.see("goes on there");
    expect((await roundOf(first, "hangman")).guesses).toEqual(["Q", "Z"]);
  });

  test("that is given up in another tab is not said to go on there", async () => {
    const playing = await (await arcade()).resume("hangman", hangmanRound());
    await (await playing.newTab({ game: "hangman" })).say("n", "y");
    expect(await playing.see("was ended in another tab")).not.toContain("goes on");
  });

  test.each([
    ["playing", "idle"],
    ["idle", "playing"],
  ])(
    "stays with the playing tab through a restart, when the %s tab is back before the %s one",
    async (...order) => {
      const playing = await (await arcade()).resume("hangman", hangmanRound(["P"]));
      const tabs = { playing, idle: await playing.newTab({ game: "hangman" }) };
      await playing.server.stop();
      const next = await arcade(playing.server.env);
      for (const name of order) tabs[name] = await tabs[name].reconnect(next);
      expect(tabs.idle.text).toContain("Continue it?");
      expect(await tabs.playing.say("l")).toContain("P L _ _ _ _");
    },
  );

  test("is scored under its own name and city, and a new name has no city", async () => {
    const player = await (await arcade()).resume("hangman", hangmanRound());
    const other = await player.newTab({ game: "battleships" });
    await other.say("Ada", "1", "quit");
    expect(await other.say("hangman")).toContain("begun as Sam");
    expect(await other.say("y", "planet")).toContain("Astonishing, Sam");
    expect(await other.say("b")).toContain(">1 Sam Cork 700");
    expect(await other.say("", "a")).toContain("And your city?");
    await other.say("Leeds", "");
    await other.say((await roundOf(other, "hangman")).word);
    expect(await scoresAt(player.server, "hangman")).toMatchObject([
      { name: "Ada", city: "Leeds" },
      { name: "Sam", city: "Cork" },
    ]);
  });

  test("that is played again keeps its name while the player's own is still on its way to the database", async () => {
    const player = await playingTiny(async (io) => {
      io.remember("name", "Sam");
      io.begin(1);
      io.discard();
      await io.ask(anyLine("Again"));
      io.begin(2);
      await io.ask(anyLine(`Move, ${io.name}`));
    });
    await player.server.store.outbox.flush();
    await player.server.store.connection.run((db) => db.deleteFrom("profiles").execute());
    expect(await player.say("yes")).toContain("Move, Sam");
  });

  test("begins under the name on the screen, whatever another tab has given since", async () => {
    const first = await (await arcade()).resume("hangman", hangmanRound());
    expect(await first.say("quit", "dungeon")).toContain("Enter to play as Sam");
    await (await first.newTab({ game: "riddles" })).say("Ada", "");
    expect(await first.say("")).toContain("Sam in the Undermuddle");
  });

  test("is not lost to a player who walks north at the offer", async () => {
    const first = await (await arcade()).resume("dungeon", dungeonRound({ coins: 7 }));
    const second = await first.newTab({ game: "dungeon" });
    expect(await second.say("n", "n", "n", "e", "", "n", "n", "", "i")).toContain("7 coins");
  });

  test.each(["quit\r", "\x03"])("is not lost to %j on a help page, which closes that", async (keys) => {
    const server = await arcade();
    for (const [game, round] of [
      ["hangman", hangmanRound()],
      ["battleships", classicRound()],
    ]) {
      const player = await server.resume(game, round);
      const before = player.screen;
      await player.say("help");
      await player.press(keys);
      expect(player.screen).toBe(before);
    }
  });

  test("that cannot be read is set aside, whole", async () => {
    const player = await (await arcade()).resume("hangman", '{"version":9}');
    const { rounds } = await player.server.store.rounds.unfinished(idOf(player.tokens.player));
    expect(rounds).toMatchObject([
      { game: expect.stringMatching(/^\(unreadable\)\/hangman/), state: '{"version":9}' },
    ]);
  });
});

describe("a run of wins in Classic", () => {
  async function shoot(player, hit) {
    const [ship] = (await roundOf(player, "battleships")).ships;
    const cells = hit
      ? [ship]
      : times(25, (cell) => cell)
          .filter((cell) => cell !== ship)
          .slice(0, 12);
    return player.say(...cells.map((cell) => `${Math.floor(cell / 5)} ${cell % 5}`));
  }

  async function twoWins() {
    const player = await (await arcade()).resume("battleships", classicRound({ streak: 1 }));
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
