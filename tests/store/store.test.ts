// The same tests on both engines.

import { sql } from "kysely";
import { describe, expect, test, vi } from "vitest";
import { Dailies } from "../../server/arcade/daily/deal.ts";
import { createMatch, replaceMatch } from "../../server/arcade/matches/matches.ts";
import { DAY_MS, LIMITS } from "../../server/config/limits.ts";
import { OperatorError } from "../../server/config/operator-error.ts";
import { ENGINES, useDatabase, useEngine } from "../support/engines.ts";
import { times } from "../support/seeds.ts";
import { arcade } from "../support/servers.ts";
import { beginRound, openStore, record, resultOf, savedRound } from "../support/stores.ts";

const namesOn = async (store) =>
  (await store.boards.standing("hangman", 10)).entries.map(({ name, score }) => `${name} ${score}`);

describe.each(ENGINES)("on %s", (engine) => {
  const database = useDatabase(engine);

  test("a board keeps the best of each player and name, and the newer wins a tie", async () => {
    const store = await database.openStore();
    expect(await record(store, "ada", 50)).toBe("personal-record");
    await record(store, "bob", 50);
    expect(await record(store, "ada", 20)).toBe("recorded");
    await record(store, "ada", 10, { name: "alias" });
    expect(await namesOn(store)).toEqual(["bob 50", "ada 50", "alias 10"]);
    expect(await record(store, "ada", 50)).toBe("recorded");
    expect(await namesOn(store)).toEqual(["ada 50", "bob 50", "alias 10"]);
  });

  test("a round is scored once", async () => {
    const store = await database.openStore();
    await record(store, "ada", 50, { round: "r" });
    expect(await record(store, "ada", 90, { round: "r" })).toBe("already");
    expect(await namesOn(store)).toEqual(["ada 50"]);
  });

  test("text that looks like SQL stays text", async () => {
    const store = await database.openStore();
    await record(store, "ada", 1, { name: "'); drop table scores; --" });
    expect(await namesOn(store)).toEqual(["'); drop table scores; -- 1"]);
  });

  test("a rank is exact up to 1,000, and a whole board is read in pages", async () => {
    const store = await database.openStore();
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
    const store = await database.openStore();
    const players = ["first", "second", "third", "fourth"];
    for (const [index, player] of players.entries()) await record(store, player, 90 - index * 10);
    await record(store, "ada", 85);
    await record(store, "ada", 86);
    const notes = await Promise.all(players.map((player) => store.players.takeNotes(player, 3)));
    expect(notes).toMatchObject([[], [{ rival: "ada", rank: 3 }], [{ rival: "ada", rank: 4 }], []]);
  });

  test("rounds and profiles are written in batches, and are there for the next server", async () => {
    const store = await database.openStore();
    for (const player of times(130, (index) => `p${index}`)) {
      store.players.remember(player, "name", `Zoë ${player}`);
      store.rounds.save(beginRound(store, player), `"${player}"`);
    }
    await store.outbox.flush();
    const next = await database.openStore();
    expect(await next.players.profile("p129")).toEqual(new Map([["name", "Zoë p129"]]));
    expect((await savedRound(next, "p129")).state).toBe('"p129"');
  });

  test("beginning a round never replaces another, even from a server that does not know of it", async () => {
    const stores = [await database.openStore(), await database.openStore()];
    for (const [index, store] of stores.entries()) store.rounds.save(beginRound(store, "sam"), String(index));
    await Promise.all(stores.map((store) => store.outbox.flush()));
    const { rounds } = await stores[0].rounds.unfinished("sam");
    expect(new Set(rounds.map((round) => round.state))).toEqual(new Set(["0", "1"]));
  });

  describe("when another server has taken a round, and the message about it was lost", () => {
    async function takenOver() {
      const [older, newer, onLost] = [await database.openStore(), await database.openStore(), vi.fn()];
      const stale = beginRound(older, "sam", { onLost });
      older.rounds.save(stale, "1");
      await older.outbox.flush();
      const { lease, state } = await newer.rounds.take(await savedRound(newer, "sam"), "other tab", {
        onLost() {},
      });
      expect(state).toBe("1");
      return { older, newer, stale, lease, onLost };
    }

    test.each([
      ["taken", () => {}, "1"],
      ["finished", (store, lease) => store.rounds.finish(lease, resultOf("sam", 9)), undefined],
      ["given-up", (store, lease) => store.rounds.discard(lease), undefined],
    ])(
      "a stale save changes nothing, and its session is told that the round was %s",
      async (fate, act, state) => {
        const { older, newer, stale, lease, onLost } = await takenOver();
        await act(newer, lease);
        await newer.outbox.flush();
        older.rounds.save(stale, "2");
        await expect.poll(() => onLost.mock.calls).toEqual([[fate]]);
        expect((await savedRound(newer, "sam"))?.state).toBe(state);
      },
    );

    test("a stale quit does not end it", async () => {
      const { older, newer, stale } = await takenOver();
      older.rounds.discard(stale);
      await older.outbox.flush();
      expect((await savedRound(newer, "sam")).state).toBe("1");
    });

    test("the first score counts, from either, and ends the round", async () => {
      const { older, newer, stale, lease } = await takenOver();
      expect(await older.rounds.finish(stale, resultOf("sam", 9))).toBe("personal-record");
      expect(await savedRound(newer, "sam")).toBeUndefined();
      expect(await newer.rounds.finish(lease, resultOf("sam", 99))).toBe("already");
      expect(await namesOn(older)).toEqual(["sam 9"]);
    });
  });

  test("a round is kept for 30 days", async () => {
    const store = await database.openStore();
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
    expect((await store.rounds.unfinished("sam")).rounds).toMatchObject([{ game: "kept" }]);
    await store.sweep();
    expect(await store.connection.run((db) => db.selectFrom("rounds").select("game").execute())).toEqual([
      { game: "kept" },
    ]);
  });

  test("the sweep runs daily on the store's clock, and an error in it is no reason to stop", async () => {
    const server = await arcade({ DATABASE_URL: database.url });
    vi.spyOn(server.store, "sweep").mockRejectedValue(new Error("a bug in the sweep"));
    server.store.connection.clock.skip(DAY_MS);
    await expect.poll(() => server.logs.join("")).toMatch(/a bug in the sweep.*upkeep failed/);
    expect(await record(server.store, "ada", 1)).toBe("personal-record");
  });

  test("of two writes to a match at one revision, one is refused", async () => {
    const { connection } = await database.openStore();
    await createMatch(connection, "m", "0", "ada");
    expect(
      (
        await Promise.all([
          replaceMatch(connection, { id: "m", revision: 1, state: "a" }, "ada"),
          replaceMatch(connection, { id: "m", revision: 1, state: "b" }, "bob"),
        ])
      ).filter(Boolean),
    ).toHaveLength(1);
  });
});

describe.each(ENGINES)("the start on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("servers that start at once migrate safely, and agree on the daily secret", async () => {
    const DATABASE_URL = await newDatabase();
    const servers = await Promise.all(times(3, () => arcade({ DATABASE_URL })));
    for (const { url } of servers)
      await expect.poll(async () => (await (await fetch(`${url}/healthz`)).json()).database).toBe("up");
    const seeds = await Promise.all(servers.map(({ store }) => new Dailies(store).seedFor("day")));
    expect(new Set(seeds.map(String)).size).toBe(1);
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
    const refusal = await arcade({ DATABASE_URL: url }).catch((error) => error);
    expect(refusal).toBeInstanceOf(OperatorError);
    expect(refusal.message).toMatch(message);
    expect(await tables()).toEqual(before);
    expect(await namesOn(store)).toEqual(["ada 50"]);
  });
});
