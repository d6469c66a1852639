// A rejected row, a bug and an outage each take their own path.
import { sql } from "kysely";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { most, outcomeLine } from "../../server/games/api/index.ts";
import { lockFile, select } from "../support/databases.ts";
import { ENGINES, useDatabase, useEngine } from "../support/engines.ts";
import { anyLine, playing } from "../support/games.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { query } from "../support/postgres.ts";
import { hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { arcade, scoresAt } from "../support/servers.ts";
import { fileDatabase } from "../support/sqlite.ts";
import { openStore, record } from "../support/stores.ts";
import { programs } from "../support/system.ts";

const QUICK = { queryMs: 300, databaseRetryMs: 20 };
const BOARD = { id: "tiny", title: "Tiny", shown: 5, heading: "Score", merit: most };
const logged = (server, text) => server.logs.filter((line) => line.includes(text));

/** Resolves when the server has tried the database, in vain, a few more times. */
async function failedProbes({ store }, count = 3) {
  const probes = vi.spyOn(store.connection.engine, "reconnect");
  await expect.poll(() => probes.mock.calls.length).toBeGreaterThan(count);
}

describe.each(ENGINES)("on %s", (engine) => {
  const database = useDatabase(engine);

  test("remembering a value that cannot be stored costs that one row, and its owner is told", async () => {
    const bad = engine === "SQLite" ? [null, true, {}] : [null, "\0"];
    const play = async (io) => {
      io.remember("good", "yes");
      for (const [index, value] of bad.entries()) io.remember(`bad${index}`, value);
      io.begin({ move: 1 });
      await io.ask(anyLine());
      io.show(((line) => () => [line])(outcomeLine(await io.finish({ board: BOARD, score: 7 }), BOARD)));
      await io.ask(anyLine());
    };
    const player = await playing(play, {}, { DATABASE_URL: database.url });
    const { server } = player;
    expect((await player.heard("notice")).text).toContain("could not be saved");
    expect(await player.say("")).toContain("Score recorded");
    expect(await select(database.url, "select key from profiles")).toEqual([{ key: "good" }]);
    expect(logged(server, '"error"')).toEqual(
      bad.map((_, index) => expect.stringMatching(`"key":"bad${index}".*rejected a row`)),
    );
  });

  test("a score that is rejected holds up no other", async () => {
    const store = await database.openStore();
    const recordings = [record(store, "ada", 1, { name: null }), record(store, "bob", 2)];
    expect(await Promise.all(recordings)).toEqual(["rejected", "personal-record"]);
    expect(store.connection.errors).toBe(0);
  });

  test("a score whose details are no JSON object still shows, with the others, and is logged once", async () => {
    const server = await arcade({ DATABASE_URL: database.url });
    const unreadable = { ada: "{", cat: "null", dev: "[1]" };
    for (const name of ["dev", "cat", "ada", "bob"])
      await record(server.store, name, 5, { details: { city: "Cork" } });
    for (const [player, details] of Object.entries(unreadable)) {
      await server.store.connection.run((db) =>
        db.updateTable("scores").set({ details }).where("player", "=", player).execute(),
      );
    }
    expect(await scoresAt(server, "hangman")).toMatchObject([
      { name: "bob", city: "Cork" },
      ...Object.keys(unreadable).map((name) => ({ name })),
    ]);
    expect((await fetch(`${server.url}/scores`)).status).toBe(200);
    expect(await (await arrive(server)).say("l", "1")).toMatch(
      /1 bob Cork 5 \S+ 2 ada 5 \S+ 3 cat 5 \S+ 4 dev 5/,
    );
    expect([logged(server, "could not be read").length, server.store.connection.errors]).toEqual([3, 0]);
  });

  test("a bug in a query is thrown as it is, and is no outage", async () => {
    const { connection } = await database.openStore();
    await expect(connection.run((db) => sql`selekt 1`.execute(db))).rejects.toThrow(/syntax/);
    await expect(
      connection.run(() => Promise.reject(new TypeError("timeout is not a function"))),
    ).rejects.toThrow(TypeError);
    expect([connection.up, connection.errors]).toEqual([true, 0]);
  });
});

test("an SQLite file that stays locked is one outage", async () => {
  withLimits({ ...QUICK, queryMs: 50 });
  const server = await arcade({ DATABASE_URL: await fileDatabase() });
  const player = await server.resume("hangman", hangmanRound());
  await server.store.outbox.flush();
  const unlock = await lockFile(server.env.DATABASE_URL);
  expect(await player.say("planet")).toContain("Your score is waiting");
  await failedProbes(server);
  expect([server.store.health.database, logged(server, "is back")]).toEqual(["down", []]);
  await unlock();
  await player.heard("notice");
  expect([server.store.connection.errors, logged(server, "is back").length]).toEqual([1, 1]);
});

describe.skipIf(!programs.postgresql)("on PostgreSQL", () => {
  const newDatabase = useEngine("PostgreSQL");

  test("a database that cannot hold every name is refused at the start", async () => {
    const url = await newDatabase("encoding 'LATIN1' template template0");
    await expect(arcade({ DATABASE_URL: url })).rejects.toThrow(
      /^DATABASE_URL names a database in the encoding LATIN1.*UTF8.*$/,
    );
  });

  test("read-only for new connections and then reset: one outage, and the score is written", async () => {
    withLimits({ databaseRetryMs: 20 });
    const url = await newDatabase();
    const [name, admin] = [url.replace(/.*\//, ""), url.replace(/\w+$/, "postgres")];
    const server = await arcade({ DATABASE_URL: url });
    const player = await server.resume("hangman", hangmanRound());
    await query(admin, `alter database ${name} set default_transaction_read_only = on`);
    await query(admin, "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = $1", [
      name,
    ]);
    expect(await player.say("planet")).toContain("Your score is waiting");
    await failedProbes(server);
    expect([server.store.health.database, logged(server, "is back")]).toEqual(["down", []]);
    await query(admin, `alter database ${name} reset default_transaction_read_only`);
    expect(await player.heard("notice")).toEqual({ text: "Your waiting score is now on the board." });
    expect(server.store.connection.errors).toBe(1);
  });

  test("a locked table with /scores polled: queries are cancelled, and connections do not pile up", async () => {
    const url = await newDatabase();
    await openStore(url);
    withLimits(QUICK);
    const server = await arcade({ DATABASE_URL: url });
    const locker = new pg.Client(url);
    await locker.connect();
    onTestFinished(() => locker.end());
    await locker.query("begin; lock table scores");
    // With so short a limit, a busy machine may have had an outage already.
    server.logs.length = 0;
    const statuses = await Promise.all(times(10, async () => (await fetch(`${server.url}/scores`)).status));
    await failedProbes(server, 4);
    const blocked = await query(
      url,
      "select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'",
    );
    expect(blocked.length).toBeLessThanOrEqual(1);
    expect([new Set(statuses), logged(server, "is back")]).toEqual([new Set([503]), []]);
    await locker.query("rollback");
    await expect
      .poll(async () => (await fetch(`${server.url}/healthz`)).json())
      .toMatchObject({ database: "up" });
  });
});
