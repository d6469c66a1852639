// A backup beside a server that is busy, or that has crashed.
import { appendFileSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { readDatabaseSetting } from "../../server/config/settings.ts";
import { backUp } from "../../server/store/backups/back-up.ts";
import { everythingIn, select } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { arcade, scoresAt } from "../support/servers.ts";
import { openStore, record } from "../support/stores.ts";
import { LONG, tempDatabase, tempFolder } from "../support/system.ts";
import { backupOf, command, restored } from "./commands.ts";

/** Each bot wins as one new player after another, so that every win writes to rounds, results and scores. */
function startBots(server, count) {
  let playing = true;
  async function bot() {
    while (playing) {
      const player = await server.resume("hangman", hangmanRound());
      await player.say("planet");
      player.socket.disconnect();
    }
  }
  const all = Promise.all(times(count, bot));
  const stored = async () =>
    (await server.store.connection.run((db) => db.selectFrom("results").select("round").execute())).length;
  return {
    async anotherWinIsStored() {
      await expect.poll(stored).toBeGreaterThan(await vi.waitFor(stored, 30_000));
    },
    stop() {
      playing = false;
      return all;
    },
  };
}

describe.each(ENGINES)("on %s", (engine) => {
  const newDatabase = useEngine(engine);
  const busyServer = async () => arcade({ DATABASE_URL: await newDatabase(), MAX_SESSIONS_PER_IP: "10000" });

  test("a backup taken while bots play is of one moment: each ended round has its result and score", async () => {
    const server = await busyServer();
    const bots = startBots(server, LONG ? 100 : 10);
    await bots.anotherWinIsStored();
    const file = join(tempFolder(), "arcade.backup");
    // A slow disk: the game moves on between one table and the next.
    async function write(text) {
      appendFileSync(file, text);
      if (/^\{"table":"(?:results|scores)"/.test(text)) await bots.anotherWinIsStored();
    }
    await backUp(readDatabaseSetting(server.env), write, () => {});
    await bots.stop();

    const { rounds, results, scores } = await everythingIn(await restored(file, tempDatabase()));
    const playersOf = (rows) => rows.map(({ player }) => player).sort((a, b) => a.localeCompare(b));
    const ended = playersOf(rounds.filter(({ state }) => state === null));
    expect(ended.length).toBeGreaterThan(0);
    expect(playersOf(results)).toEqual(ended);
    expect(playersOf(scores.filter(({ board }) => board === "hangman"))).toEqual(ended);
  });

  test("a restore under a busy server succeeds, and the server goes on with what was restored", async () => {
    const server = await busyServer();
    const bots = startBots(server, 4);
    await bots.anotherWinIsStored();
    const url = server.env.DATABASE_URL;
    const { stderr } = await command(url, ["restore", "tests/backups/format-1.backup", "--replace"]);
    expect(stderr).toMatch(/Restored 56 rows.*\nRestart any server that is running/);
    await bots.anotherWinIsStored();
    await bots.stop();
    await expect.poll(() => scoresAt(server, "riddles")).toMatchObject([{ score: 5 }]);
  });
});

test("after a crash, a backup has the scores that are only in SQLite's write-ahead log", async () => {
  const [running, url, bare] = [tempDatabase(), tempDatabase(), tempDatabase()];
  await (await openStore(running)).close();
  await record(await openStore(running), "Sam", 700);
  // A server that is killed leaves these files as they are.
  for (const ending of ["", "-wal", "-shm"]) copyFileSync(running.slice(5) + ending, url.slice(5) + ending);
  copyFileSync(running.slice(5), bare.slice(5));
  expect(await select(bare, "select name from scores")).toEqual([]);
  const copy = await restored(await backupOf(url), tempDatabase());
  expect(await select(copy, "select distinct name from scores")).toEqual([{ name: "Sam" }]);
});
