// The built server is killed and stopped while people play.

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RIDDLES } from "../../server/games/riddles/riddles.ts";
import { newToken } from "../../server/runtime/tokens.ts";
import { select } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { arrive, Player } from "../support/player.ts";
import { seeded, times } from "../support/seeds.ts";
import { arcade, termcade } from "../support/servers.ts";
import { openStore } from "../support/stores.ts";
import { LONG } from "../support/system.ts";

/** Plays riddles until the server dies, under a new name each round so that each round has its own row. */
async function playUntilKilled(server, bot, onRecorded) {
  const player = new Player(server, {
    game: "riddles",
    player: bot.token,
    session: newToken(),
    reader: true,
  });
  const dead = () => player.last("disconnect") || player.last("connect_error");
  for (let seen = 0; ; ) {
    await player.until(() => dead() || /\x1b\[2J/.test(player.raw.slice(seen)));
    if (dead()) return;
    seen = player.raw.length;
    const { text } = player;
    const [, name, score] = /, (Bot \d+-\d+)!.*Final score: (\d) of 5 Score recorded/.exec(text) ?? [];
    if (name) onRecorded(`${name}: ${score}`);
    const answer = RIDDLES.find((riddle) => text.includes(riddle.lines[0]))?.answers[0];
    const line = /name\S* >$/.test(text)
      ? `Bot ${bot.id}-${bot.rounds++}`
      : text.endsWith("A, B or C, or D >")
        ? "c"
        : text.endsWith("Choose a game >")
          ? "riddles"
          : (answer ?? "");
    player.type(`${line}\r`);
  }
}

const KILLS = LONG ? 20 : 1;

describe.each(ENGINES)("on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test(`through SIGKILL, every score that was shown as recorded is on the board exactly once`, async () => {
    const env = { DATABASE_URL: await newDatabase() };
    const random = seeded(3);
    const bots = times(6, (id) => ({ id, token: newToken(), rounds: 0 }));
    const shown = [];
    for (let kill = 0; kill < KILLS; kill++) {
      const server = await termcade([], env);
      const killAt = shown.length + random.int(1, 12);
      await Promise.all(
        bots.map((bot) =>
          playUntilKilled(
            server,
            bot,
            (score) => shown.push(score) >= killAt && server.child.kill("SIGKILL"),
          ),
        ),
      );
      expect(await server.exited).toBeNull();
    }
    const store = await openStore(env.DATABASE_URL);
    const board = (await store.boards.standing("riddles", 10_000)).entries.map(
      ({ name, score }) => `${name}: ${score}`,
    );
    expect(new Set(shown).size).toBe(shown.length);
    expect(shown.filter((score) => !board.includes(score))).toEqual([]);
    expect(
      await store.connection.run((db) => db.selectFrom("results").select("round").execute()),
    ).toHaveLength(board.length);
  });

  test("a move reaches the database by itself, with no stop to write it", async () => {
    const server = await arcade({ DATABASE_URL: await newDatabase() });
    const player = await arrive(server, { game: "riddles" });
    await player.say("Sam", "", "zzz");
    await expect
      .poll(() => select(server.env.DATABASE_URL, "select state from rounds"))
      .toEqual([{ state: expect.stringContaining("zzz") }]);
  });
});

test("SIGTERM, however often it comes, writes the last move to termcade.db, tells the player and exits with 0", async () => {
  const server = await termcade();
  const env = { DATABASE_URL: `file:${join(server.cwd, "termcade.db")}` };
  const player = await arrive(server, { game: "riddles" });
  await player.say("Sam", "", "zzz");
  const again = setInterval(() => server.child.kill("SIGTERM"), 1);
  expect(await server.exited.finally(() => clearInterval(again))).toBe(0);
  expect(await player.heard("notice")).toEqual({ text: "The server is restarting. One moment, please." });
  // Any other reason would keep the browser from reconnecting.
  expect(await player.heard("disconnect")).toBe("transport close");
  expect((await player.reconnect(await arcade(env))).text).toContain("Wrong: zzz");
});
