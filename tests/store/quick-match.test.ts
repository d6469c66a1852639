// A quick match between two servers that share nothing but PostgreSQL.

import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readRatings } from "../../server/arcade/matches/ratings.ts";
import { Bus } from "../../server/runtime/bus.ts";
import { shoot } from "../support/duel.ts";
import { useDatabase } from "../support/engines.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { query } from "../support/postgres.ts";
import { FLEET_HITS, FLEET_MISSES, PLACING_ORDERS } from "../support/rounds.ts";
import { unreliableRoute } from "../support/route.ts";
import { arcade, scoresAt, termcade } from "../support/servers.ts";
import { programs } from "../support/system.ts";
import { arcadeInRealTime } from "./real-time.ts";

async function seek(server, name) {
  const player = await arrive(server, { game: "duel", invite: "quick" });
  await player.say(name);
  return player;
}

/** Gives them in the order in which they fire. */
async function begin(...captains) {
  for (const captain of captains) {
    await captain.see("Place your Carrier");
    captain.type(PLACING_ORDERS.map((order) => `${order}\r`).join(""));
  }
  const screen = await captains[0].see(/Your turn|Their turn/);
  return screen.includes("Your turn") ? captains : captains.toReversed();
}

async function exchange([winner, loser], from, to) {
  for (let turn = from; turn < to; turn++) {
    await shoot(winner, FLEET_HITS[turn]);
    await shoot(loser, FLEET_MISSES[turn]);
  }
}

async function expectOneMove(servers, [winner, loser]) {
  await Promise.all([
    winner.see("You win! Your rating: 1216 (+16)"),
    loser.see("You lose! Your rating: 1184 (-16)"),
  ]);
  for (const server of servers) {
    for (const board of ["duel", "duel?period=week"])
      expect(await scoresAt(server, board)).toMatchObject([{ score: 1216 }, { score: 1184 }]);
  }
}

describe.skipIf(!programs.postgresql)("two strangers on two servers", () => {
  const database = useDatabase("PostgreSQL");

  test("are matched and finish, and both ratings move once, though each server is killed on the way", async () => {
    const env = { DATABASE_URL: database.url };
    const [one, two] = await Promise.all([termcade([], env), termcade([], env)]);
    const captains = await begin(await seek(one, "Ada"), await seek(two, "Bob"));
    const restart = async (index) => {
      await captains[index].server.kill("SIGKILL");
      captains[index] = await captains[index].reconnect(await arcadeInRealTime(env));
    };
    await exchange(captains, 0, 8);
    await restart(0);
    await exchange(captains, 8, 16);
    await shoot(captains[0], FLEET_HITS[16]);
    await restart(1);
    await expectOneMove(
      captains.map(({ server }) => server),
      captains,
    );
    expect(await query(env.DATABASE_URL, "select change from pairings")).toHaveLength(2);
  });

  test("need no message between the servers, and an outage costs neither the wait nor the clock", async () => {
    withLimits({ databaseRetryMs: 20 });
    const route = await unreliableRoute(database.url);
    const env = { DATABASE_URL: route.url };
    const servers = [await arcade(env), await arcade(env)];
    vi.spyOn(Bus.prototype, "publish").mockImplementation(function (this: Bus, topic, message) {
      this.deliver(topic, message);
    });
    onTestFinished(() => void vi.restoreAllMocks());
    const pass = (ms) => Promise.all(servers.map(({ clock }) => clock.advance(ms)));
    const until = (player, text) => expect.poll(() => pass(1000).then(() => player.text)).toContain(text);
    const state = (database) =>
      expect.poll(() => servers.map(({ store }) => store.health.database)).toEqual([database, database]);
    async function outage(meanwhile) {
      route.cut(true);
      for (const { store } of servers) await readRatings(store.connection, "").catch(() => {});
      await state("down");
      await meanwhile();
      route.cut(false);
      await state("up");
    }

    const ada = await seek(servers[0], "Ada");
    let bob;
    await outage(async () => {
      bob = await seek(servers[1], "Bob");
      await bob.see("The wait goes on");
    });
    for (const captain of [ada, bob]) {
      await until(captain, "Place your Carrier");
      await captain.say(...PLACING_ORDERS);
    }
    const captains = bob.text.includes("Your turn") ? [bob, ada] : [ada, bob];
    for (const [turn, cell] of FLEET_HITS.entries()) {
      if (turn > 0) {
        await until(captains[1], "Your turn");
        await shoot(captains[1], FLEET_MISSES[turn]);
      }
      await until(captains[0], "Your turn");
      if (turn === 16) {
        await outage(async () => {
          await captains[0].say(cell);
          await captains[0].see("that move was not made");
          await pass(5 * 60_000);
        });
      }
      await shoot(captains[0], cell);
    }
    await until(captains[1], "You lose!");
    await expectOneMove(servers, captains);
  });
});
