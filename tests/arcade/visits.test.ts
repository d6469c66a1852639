import { describe, expect, test } from "vitest";
import * as headless from "../games/headless.ts";
import { arrive } from "../support/player.ts";
import * as known from "../support/rounds.ts";
import { arcade, scoresAt } from "../support/servers.ts";

test("two players at once never see each other's game", async () => {
  const server = await arcade();
  const [ada, bob] = await Promise.all([
    arrive(server, { game: "hangman" }),
    arrive(server, { game: "hangman" }),
  ]);
  await Promise.all([ada.say("Ada", "Leeds"), bob.say("Bob", "Perth")]);
  expect([ada.raw.includes("Ada of Leeds"), bob.raw.includes("Bob of Perth")]).toEqual([true, true]);
  expect(ada.raw).not.toMatch(/Bob|Perth/);
  expect(bob.raw).not.toMatch(/Ada|Leeds/);
});

test("a score is still on the board after a restart", async () => {
  const first = await arcade();
  await (await first.resume("hangman", known.hangmanRound())).say("planet");
  await first.stop();
  expect(await scoresAt(await arcade(first.env), "hangman")).toMatchObject([{ name: "Sam", score: 700 }]);
});

test("the log holds no token and no keystroke", async () => {
  const server = await arcade();
  const player = await server.resume("hangman", '{"word": "SECRETWORD"');
  await player.say("Typedname");
  await server.stop();
  expect(server.logs.length).toBeGreaterThan(1);
  expect(server.logs.join()).not.toMatch(
    new RegExp(`${player.tokens.player}|${player.tokens.session}|Typedname|SECRETWORD`),
  );
});

test("a visitor who never plays stores nothing", async () => {
  const visitor = await (await headless.arcade()).join();
  const { server } = visitor.arcade;
  await visitor.say("l", "1", "", "", "p", "", "d", "", "1", "Sam", "Cork", "quit", "quit");
  await server.store.outbox.flush();
  for (const table of ["profiles", "rounds", "results", "scores", "notes", "matches"]) {
    expect(await server.store.connection.run((db) => db.selectFrom(table).selectAll().execute())).toEqual([]);
  }
});

describe("coming back", () => {
  test("after a lost connection: the same screen, with the half-typed line", async () => {
    const player = await (await arcade()).resume("hangman", known.hangmanRound(["P"]));
    player.type("pla");
    await player.see("> pla");
    const again = await player.reconnect();
    expect(again.screen).toBe(player.screen);
    expect(await again.say("net")).toContain("Score: 725");
  });

  test("a resize draws the screen again for the new width", async () => {
    const player = await arrive(await arcade());
    player.socket.emit("resize", { cols: 40, rows: 24 });
    expect(await player.see("[1] Hangman [2] Battleships")).not.toContain("find the word");
  });

  test.each([
    ["hangman", known.hangmanRound(), ["p", "z"]],
    ["riddles", known.riddleRound(), ["candle", "cat"]],
    ["number", known.numberRound(), ["25", "75"]],
    ["battleships", known.classicRound(), ["1 1"]],
    ["battleships", known.classicRound({ mode: "custom" }), ["a1"]],
    ["battleships", known.fleetRound("hard"), ["a1", "j5"]],
    ["battleships", { ...known.fleetRound(), own: { ships: [], shots: [] } }, ["c3 down"]],
  ])(
    "after a restart: the same turn of %s, with no action of the player's (%#)",
    async (game, round, moves) => {
      const player = await headless.resumed(game, round);
      await player.say(...moves);
      const before = player.screen;
      await player.arcade.restart();
      expect(player.screen).toBe(before);
    },
  );

  test("after a restart: the same room of the dungeon, facing the same monster", async () => {
    const first = await arcade();
    const player = await first.resume(
      "dungeon",
      known.dungeonRound({ room: 12, health: 6, monster: "goose" }),
    );
    await first.stop();
    expect((await player.reconnect(await arcade(first.env))).text).toMatch(
      /Grand Crossroads.*cave goose.*Health: 6\/10 fight or flee/,
    );
  });

  test("a round that cannot be read costs that round alone", async () => {
    const server = await arcade();
    for (const state of ["{", '{"version":2}', '{"version":1,"word":7}']) {
      const cave = await server.resume("riddles", known.riddleRound());
      const player = await server.resume("hangman", state, { player: cave.tokens.player });
      expect(player.text, state).toMatch(/could not be read.*Enter to play as Sam/);
      expect(await server.roundOf(cave.tokens.player, "riddles")).toEqual(known.riddleRound());
    }
  });

  test("a newer tab is offered the round and takes it over, and the older is told", async () => {
    const older = await headless.resumed("hangman", known.hangmanRound());
    await older.say("p");
    const newer = await older.newTab({ game: "hangman" });
    expect(await newer.say("y")).toContain("P _ _ _ _ _");
    expect(older.text).toMatch(/taken over by another tab.*Choose a game/);
  });
});
