// A backup beside a server that is busy, or that has crashed.
import { copyFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { everythingIn, select } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade, termcade } from "../support/servers.ts";
import { tempDatabase } from "../support/system.ts";
import { backupOf, restored } from "./commands.ts";

describe.each(ENGINES)("on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("a backup taken while 100 bots play is of one moment: each ended round has its result and score", async () => {
    const url = await newDatabase();
    const server = await arcade({ DATABASE_URL: url, MAX_SESSIONS_PER_IP: "10000" });
    let [playing, wins] = [true, 0];
    /** Wins as one new player after another, so that every win adds a row to three tables. */
    async function bot() {
      while (playing) {
        const player = await server.resume("hangman", hangmanRound());
        await player.say("planet");
        wins++;
        player.socket.disconnect();
      }
    }
    const bots = Promise.all(Array.from({ length: 100 }, bot));
    await expect.poll(() => wins).toBeGreaterThan(20);
    const file = await backupOf(url);
    playing = false;
    await bots;
    expect(server.store.connection.errors).toBe(0);

    const { rounds, results, scores } = await everythingIn(await restored(file, tempDatabase()));
    const playersOf = (rows) => rows.map(({ player }) => player).sort((a, b) => a.localeCompare(b));
    const ended = playersOf(rounds.filter(({ state }) => state === null));
    expect(playersOf(results)).toEqual(ended);
    expect(playersOf(scores.filter(({ board }) => board === "hangman"))).toEqual(ended);
    // It was taken in mid-play.
    expect(ended.length).toBeGreaterThan(0);
    expect(ended.length).toBeLessThan(rounds.length);
  });
});

test("after a crash, a backup has the scores that are only in SQLite's write-ahead log", async () => {
  const url = tempDatabase();
  const before = await arcade({ DATABASE_URL: url });
  const saved = await before.resume("hangman", hangmanRound());
  await before.stop();
  const server = await termcade([], { DATABASE_URL: url });
  const player = await saved.reconnect(server);
  await player.say("planet");
  await player.see("Score recorded");
  await server.kill("SIGKILL");
  const bare = tempDatabase();
  copyFileSync(url.replace("file:", ""), bare.replace("file:", ""));
  expect(await select(bare, "select name from scores")).toEqual([]);
  const copy = await restored(await backupOf(url), tempDatabase());
  expect(await select(copy, "select distinct name from scores")).toEqual([{ name: "Sam" }]);
});
