// PostgreSQL is stopped and started again, also with TLS. These tests share a PostgreSQL that no other file uses.
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { listening, usePostgres } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { query } from "../support/postgres.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade } from "../support/servers.ts";
import { openStore, record } from "../support/stores.ts";
import { programs } from "../support/system.ts";
import { arcadeInRealTime } from "./real-time.ts";

const healthOf = async (server) => (await fetch(`${server.url}/healthz`)).json();

describe.skipIf(!programs.postgresql)("PostgreSQL", () => {
  const postgres = usePostgres();

  test("stopped and restarted in mid-play: games go on, scores wait, and all is written once", async () => {
    const DATABASE_URL = await postgres().newDatabase();
    const server = await arcade({ DATABASE_URL });
    const [winner, walker] = [
      await server.resume("hangman", hangmanRound()),
      await server.resume("hangman", hangmanRound()),
    ];
    await postgres().stop();

    expect(await walker.say("p")).toContain("P _ _ _ _ _");
    expect(await winner.say("planet")).toContain("Your score is waiting");
    expect(winner.text).not.toContain("recorded");
    expect(await winner.say("b")).toContain("cannot be shown now");
    expect(await (await arrive(server, { game: "riddles" })).say("Newcomer", "")).toContain("Riddle 1 of 5");
    expect((await arrive(server, { game: "daily-hangman" })).text).toContain("needs the database");
    expect(await healthOf(server)).toMatchObject({ status: "degraded", database: "down", waitingScores: 1 });
    expect((await fetch(`${server.url}/api/scores/hangman`)).status).toBe(503);
    expect((await fetch(`${server.url}/scores`)).status).toBe(503);

    await postgres().start();
    expect(await winner.heard("notice")).toEqual({ text: "Your waiting score is now on the board." });
    await expect
      .poll(() => healthOf(server))
      .toEqual({ status: "ok", database: "up", waitingScores: 0, waitingRounds: 0 });
    expect(await query(DATABASE_URL, "select count(*)::int from results")).toEqual([{ count: 1 }]);
    expect((await server.roundOf(walker.tokens.player, "hangman")).guesses).toEqual(["P"]);
  });

  test("down when the server starts: it serves, and a returning player's round comes back by itself", async () => {
    const DATABASE_URL = await postgres().newDatabase();
    const first = await arcade({ DATABASE_URL });
    const player = await first.resume("hangman", hangmanRound(["P"]));
    await first.stop();
    await postgres().stop();
    const again = await player.reconnect(await arcadeInRealTime({ DATABASE_URL }));
    expect(again.text).toContain("The database is not answering");
    await postgres().start();
    await again.see("P _ _ _ _ _");
    expect(await again.say("planet", "b")).toContain(">1 Sam Cork 725");
  });

  test("two servers find each other again each time PostgreSQL restarts", async () => {
    const env = { DATABASE_URL: await postgres().newDatabase() };
    const [one, two] = [await arcade(env), await arcade(env)];
    await listening(env.DATABASE_URL, 2);
    for (let restart = 0; restart < 2; restart++) {
      await postgres().stop();
      await postgres().start();
      await listening(env.DATABASE_URL, 2);
    }
    const player = await arrive(one);
    player.socket.emit("share", { on: true });
    expect((await arrive(two, { watch: (await player.heard("sharing")).id })).text).toContain(
      "Choose a game",
    );
  });

  test.skipIf(!programs.openssl)(
    "a dyno and sslmode=require encrypt and accept a private certificate, which verify-full refuses",
    async () => {
      const url = await postgres().newDatabase();
      const ways = [[url, { DYNO: "web.1" }], [`${url}?sslmode=require`], [url, { PGSSLMODE: "require" }]];
      for (const way of ways)
        await expect(openStore(...way)).rejects.toThrow(/does not support SSL.*sslmode=disable/);
      await postgres().stop();
      postgres().makeCertificate();
      await postgres().start("ssl=on");
      for (const [index, way] of ways.entries()) {
        const store = await openStore(...way);
        expect(await record(store, "ada", index)).toBe("personal-record");
        const own = sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`;
        expect((await store.connection.run((db) => own.execute(db))).rows).toEqual([{ ssl: true }]);
      }
      await expect(openStore(`${url}?sslmode=verify-full`)).rejects.toThrow("self-signed certificate");
    },
  );
});
