// The same tests on both engines.
import { sql } from "kysely";
import { describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { times } from "../support/seeds.ts";
import { termcade } from "../support/servers.ts";
import { openStore, record, resultOf } from "../support/stores.ts";

const SLOT = { player: "sam", game: "hangman" };
const namesOn = async (store) =>
  (await store.boards.standing("hangman", 10)).entries.map(({ name, score }) => `${name} ${score}`);

describe.each(ENGINES)("on %s", (engine) => {
  const newDatabase = useEngine(engine);
  const fresh = async () => openStore(await newDatabase());

  test("a board keeps the best of each player and name, and the newer wins a tie", async () => {
    const store = await fresh();
    expect(await record(store, "ada", 50)).toBe("personal-record");
    await record(store, "bob", 50);
    expect(await record(store, "ada", 20)).toBe("recorded");
    await record(store, "ada", 10, { name: "alias" });
    expect(await namesOn(store)).toEqual(["bob 50", "ada 50", "alias 10"]);
    expect(await record(store, "ada", 50)).toBe("recorded");
    expect(await namesOn(store)).toEqual(["ada 50", "bob 50", "alias 10"]);
  });

  test("a round is scored once", async () => {
    const store = await fresh();
    await record(store, "ada", 50, { round: "r" });
    await record(store, "ada", 90, { round: "r" });
    expect(await namesOn(store)).toEqual(["ada 50"]);
  });

  test("text that looks like SQL stays text", async () => {
    const store = await fresh();
    await record(store, "ada", 1, { name: "'); drop table scores; --" });
    expect(await namesOn(store)).toEqual(["'); drop table scores; -- 1"]);
  });

  test("a rank is exact up to 1,000, and a whole board is read in pages", async () => {
    const store = await fresh();
    const rows = times(1100, (index) => resultOf(`p${index}`, Math.floor(index / 2)).score);
    await store.connection.run((db) => db.insertInto("scores").values(rows).execute());
    const rank = async (player) => (await store.boards.standing("hangman", 5, { player })).own?.rank;
    expect(await Promise.all(["p1099", "p1090", "p100", "p99", "p0", "nobody"].map(rank))).toEqual([
      1,
      10,
      1000,
      1001,
      1001,
      undefined,
    ]);
    const all = [];
    for await (const entry of store.boards.everyEntry("hangman", 275)) all.push(entry.name);
    expect(all).toEqual(rows.map((row) => row.name).toReversed());
  });

  test("only those who were pushed down or off the shown rows get a note", async () => {
    const store = await fresh();
    const players = ["first", "second", "third", "fourth"];
    for (const [index, player] of players.entries()) await record(store, player, 90 - index * 10);
    await record(store, "ada", 85);
    await record(store, "ada", 86);
    const notes = await Promise.all(players.map((player) => store.players.takeNotes(player, 3)));
    expect(notes).toMatchObject([[], [{ rival: "ada", rank: 3 }], [{ rival: "ada", rank: 4 }], []]);
  });

  test("rounds and profiles are written in batches, and are there for the next server", async () => {
    const url = await newDatabase();
    const store = await openStore(url);
    for (const player of times(130, (index) => `p${index}`)) {
      store.players.remember(player, { name: `Zoë ${player}` });
      store.rounds.save(
        store.rounds.begin({ player, game: "hangman" }, player, () => {}),
        `"${player}"`,
      );
    }
    await store.outbox.flush();
    const next = await openStore(url);
    expect(await next.players.profile("p129")).toEqual({ name: "Zoë p129" });
    expect((await next.rounds.find({ player: "p129", game: "hangman" })).state).toBe('"p129"');
  });

  describe("when another server has taken a round", () => {
    async function takenOver() {
      const url = await newDatabase();
      const [older, newer, onTaken] = [await openStore(url), await openStore(url), vi.fn()];
      const stale = older.rounds.begin(SLOT, "r", onTaken);
      older.rounds.save(stale, "1");
      await older.outbox.flush();
      const { hold, state } = await newer.rounds.take(SLOT, () => {});
      expect(state).toBe("1");
      return { older, newer, stale, hold, onTaken };
    }

    test("a stale save is refused, and its session is told", async () => {
      const { older, newer, stale, onTaken } = await takenOver();
      older.rounds.save(stale, "2");
      await older.outbox.flush();
      expect(onTaken).toHaveBeenCalledOnce();
      expect((await newer.rounds.find(SLOT)).state).toBe("1");
    });

    test("a stale score is refused", async () => {
      const { older, stale } = await takenOver();
      expect(await older.rounds.finish(stale, resultOf("sam", 9))).toBe("taken");
      expect(await namesOn(older)).toEqual([]);
    });

    test("a stale save cannot bring it back once it is over", async () => {
      const { older, newer, stale, hold } = await takenOver();
      await newer.rounds.finish(hold, resultOf("sam", 9));
      older.rounds.save(stale, "2");
      await older.outbox.flush();
      expect(await older.rounds.find(SLOT)).toBeUndefined();
    });
  });

  test("a round is kept for 30 days", async () => {
    const store = await fresh();
    const rowAged = (game, age) => ({
      player: "sam",
      game,
      id: game,
      revision: 1,
      state: "1",
      saved_at: Date.now() - age,
    });
    const rows = [
      rowAged("kept", LIMITS.savedRoundMs - 600_000),
      rowAged("gone", LIMITS.savedRoundMs + 600_000),
    ];
    await store.connection.run((db) => db.insertInto("rounds").values(rows).execute());
    expect(await store.rounds.take({ player: "sam", game: "gone" }, () => {})).toBeUndefined();
    await store.sweep();
    expect(await store.connection.run((db) => db.selectFrom("rounds").select("game").execute())).toEqual([
      { game: "kept" },
    ]);
  });

  test("of two writes to a match at one revision, one is refused", async () => {
    const { matches } = await fresh();
    await matches.create("m", "0");
    expect(
      (await Promise.all([matches.replace("m", 1, "a"), matches.replace("m", 1, "b")])).filter(Boolean),
    ).toHaveLength(1);
  });

  test("servers that start at once migrate safely, and agree on the daily secret", async () => {
    const DATABASE_URL = await newDatabase();
    const servers = await Promise.all(times(3, () => termcade([], { DATABASE_URL })));
    for (const { url } of servers)
      await expect.poll(async () => (await (await fetch(`${url}/healthz`)).json()).database).toBe("up");
    const [a, b] = [await openStore(DATABASE_URL), await openStore(DATABASE_URL)];
    expect(new Set((await Promise.all([a.seedFor("day"), b.seedFor("day")])).map(String)).size).toBe(1);
  });

  test.each([
    [
      "from a newer version",
      "insert into kysely_migration values ('999-future', '2030-01-01')",
      /newer version of Termcade/,
    ],
    ["that has lost a table", "drop table notes", /damaged/],
  ])("a database %s is refused and left as it is", async (_, change, message) => {
    const url = await newDatabase();
    const store = await openStore(url);
    await record(store, "ada", 50);
    await store.connection.run((db) => sql.raw(change).execute(db));
    const tables = () =>
      store.connection.run((db) => db.introspection.getTables({ withInternalKyselyTables: true }));
    const before = await tables();
    await expect(termcade([], { DATABASE_URL: url })).rejects.toThrow(
      new RegExp(`^Exited with 1: termcade: .*${message.source}.*\n$`),
    );
    expect(await tables()).toEqual(before);
    expect(await namesOn(store)).toEqual(["ada 50"]);
  });
});
