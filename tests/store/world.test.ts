// The shared world of the game API, through the example game and through the store alone.
import { describe, expect, test } from "vitest";
import { z } from "zod";
import orchard from "../../docs/example/orchard.ts";
import { stateOf } from "../../server/arcade/worlds/state.ts";
import { StoredWorld } from "../../server/arcade/worlds/stored-world.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { weekOf } from "../../server/runtime/board-key.ts";
import { Outage } from "../../server/runtime/outage.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { everythingIn, execute, withSample } from "../support/databases.ts";
import { ENGINES, useDatabase, useEngine } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { arcade, scoresAt } from "../support/servers.ts";

const [ANY, NUMBER] = [z.unknown(), z.number()];
const serve = (DATABASE_URL) => arcade({ DATABASE_URL }, new Catalogue([orchard]));

async function enter(server, name) {
  const player = await arrive(server, { game: "orchard" });
  await player.say(name);
  await player.see("The tree has");
  return player;
}

/** One server's way to the world. It gives a function that makes a move as a player. */
function moverOn(store, game = "orchard") {
  const world = new StoredWorld(store.connection, game);
  const move = (player, work) => {
    const by = { player, name: player.toUpperCase(), now: 1, shows: (name) => !store.bans.has(name) };
    return world.change(player, (draft) => work(stateOf(draft, by)));
  };
  return Object.assign(move, { store });
}

describe.each(ENGINES)("a shared world on %s", (engine) => {
  const database = useDatabase(engine);
  const newDatabase = useEngine(engine);
  const mover = async (game) => moverOn(await database.openStore(), game);

  test("when 150 on three servers reach for 100 apples, each apple goes to one of them", async () => {
    const servers = [await mover(), await mover(), await mover()];
    const got = await Promise.all(
      times(150, (number) =>
        servers[number % 3](`p${number}`, (state) => {
          const left = state.shared(NUMBER, "tree") ?? 100;
          if (left === 0) return undefined;
          state.setShared("tree", left - 1);
          state.setCharacter(`p${number}`, left);
          return left;
        }),
      ),
    );
    expect(got.filter(Boolean).sort((a, b) => a - b)).toEqual(times(100, (number) => number + 1));
    const stored = await servers[0]("p0", (state) =>
      times(150, (each) => state.character(NUMBER, `p${each}`)),
    );
    expect(stored).toEqual(got);
  });

  test("a move that throws, is too large or is refused by the database changes nothing, and fails alone", async () => {
    const move = await mover();
    const marking = (key, then) => (state) => {
      state.setShared(key, 1);
      then?.(state);
    };
    const board = { id: "b", shown: 1, merit: () => 1 };
    const outcomes = await Promise.allSettled([
      move("ada", marking("a")),
      move(
        "bob",
        marking("b", () => JSON.parse("{")),
      ),
      move(
        "cat",
        marking("c", (state) => state.setShared("big", "x".repeat(70_000))),
      ),
      move(
        "dan",
        marking("d", (state) => state.score({ board, score: Number.NaN })),
      ),
      move(
        "eve",
        marking("e", (state) => state.setCharacter(null, 1)),
      ),
      move("fay", marking("f")),
    ]);
    expect(outcomes.map(({ status }) => status[0]).join("")).toBe("frrrrf");
    const left = await move("ada", (state) => [..."abcdef"].filter((key) => state.shared(ANY, key)));
    expect(left).toEqual(["a", "f"]);
  });

  test("a record that does not fit its schema is never taken for a missing one", async () => {
    const move = await mover();
    await move("ada", (state) => state.setCharacter("ada", "from a later version"));
    const replace = (state) => state.setCharacter("ada", state.character(NUMBER, "ada") ?? 0);
    await expect(move("ada", replace)).rejects.toThrow("does not fit its schema");
    expect(await move("ada", (state) => state.character(ANY, "ada"))).toBe("from a later version");
  });

  test("a key keeps the last trace of each of the latest ten players, and hides a banned name's", async () => {
    const [one, two] = [await mover(), await mover()];
    const players = [..."abcdefghijkl", "e"].map((letter) => `${letter}ob`);
    for (const [turn, player] of players.entries())
      await (turn % 2 ? one : two)(player, (state) => state.leaveTrace("wall", turn));
    const wall = () =>
      one("ada", (state) => state.traces(NUMBER, "wall").map(({ name, value }) => name[0] + value));
    expect((await wall()).join(" ")).toBe("E12 L11 K10 J9 I8 H7 G6 F5 D3 C2");
    await one.store.bans.ban("Kob");
    expect((await wall()).join(" ")).toBe("E12 L11 J9 I8 H7 G6 F5 D3 C2");
    expect((await everythingIn(database.url)).world_records.filter(({ name }) => name)).toHaveLength(10);
  });

  test("scores that are made together each replace the player's last, in the shown rows and below them", async () => {
    const move = await mover();
    const board = { id: "apples", shown: 2, merit: (score) => score };
    const scoreAll = (...scores) =>
      Promise.all(scores.map(([player, score]) => move(player, (state) => state.score({ board, score }))));
    await scoreAll(["ada", 90], ["bob", 80], ["cat", 30], ["dev", 20], ["eve", 10]);
    await move.store.bans.ban("EVE");
    await scoreAll(["cat", 40], ["dev", 85], ["cat", 25], ["eve", 15], ["flo", 5]);
    const rows = async (key) =>
      (await move.store.boards.standing(key, 10)).entries.map(({ name, score }) => `${name} ${score}`);
    for (const key of ["apples", `apples@${weekOf(1)}`])
      expect(await rows(key)).toEqual(["ADA 90", "DEV 85", "BOB 80", "CAT 25", "FLO 5"]);
    await move.store.bans.unban("EVE");
    expect(await rows("apples")).toContain("EVE 15");
  });

  test("two games have a world each", async () => {
    await (await mover("one"))("ada", (state) => state.setShared("tree", 1));
    expect(await (await mover("two"))("ada", (state) => state.shared(ANY, "tree"))).toBeUndefined();
  });

  test("a forgotten player leaves nothing, cannot write back, and the room that mentioned them stays", async () => {
    const [move, ada] = [await mover(), idOf("ada")];
    const settle = (state) => {
      state.setCharacter(ada, 1);
      state.setCharacter(ada, 2, "friends");
      state.leaveTrace("wall", 3);
      state.setShared("room", { fighters: [ada, "bob"] });
    };
    await move(ada, settle);
    await (await database.openStore()).forgotten.forget(ada);
    await expect(move(ada, settle)).rejects.toThrow(Outage);
    expect(JSON.stringify(await everythingIn(database.url)).toLowerCase()).not.toContain(ada);
    expect(await move("bob", (state) => state.shared(ANY, "room"))).toEqual({
      fighters: [expect.stringMatching(/^[0-9a-f]{24}$/), "bob"],
    });
  });

  test("the example game: two players see each other, and their apples outlast a restart", async () => {
    const server = await serve(database.url);
    const [ada, bob] = [await enter(server, "Ada"), await enter(server, "Bob")];
    expect(bob.text).toContain("Ada is here.");
    ada.type("lo");
    bob.type("p\r");
    await ada.see(/Bob picks an apple\. Pick or look > lo$/);
    await server.stop();
    const again = await bob.reconnect(await serve(database.url));
    expect(await again.see("The tree has 99 apples, and you have 1.")).not.toContain("Ada is here");
    expect(await scoresAt(again.server, "orchard")).toMatchObject([{ name: "Bob", score: 1 }]);
  });

  test("format 7 opens, with a character, a shared record and a trace", async () => {
    const url = await withSample(await newDatabase(), 7);
    const player = await arrive(await serve(url), { game: "orchard", player: "SAMP1E00000000000001" });
    await player.see("The tree has 97 apples, and you have 3.");
    const traces = await moverOn(player.server.store)("ada", (state) => state.traces(ANY, "bark"));
    expect(traces).toMatchObject([{ name: "Zoë", value: "a heart" }]);
  });

  test("a record that was changed behind the server's back is read again", async () => {
    const move = await mover();
    await move("ada", (state) => state.setShared("tree", 5));
    await execute(database.url, "update world_records set state = '7' where key = 'shared:tree'");
    expect(await move("ada", (state) => state.shared(NUMBER, "tree"))).toBe(7);
  });
});
