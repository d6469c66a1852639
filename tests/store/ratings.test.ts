// Who is matched and what it does to their ratings, in the store alone.

import { describe, expect, test } from "vitest";
import { lookForRival } from "../../server/arcade/matches/quick-match.ts";
import { readRatings, settleRatings } from "../../server/arcade/matches/ratings.ts";
import { DAY_MS } from "../../server/config/limits.ts";
import { ENGINES, useDatabase } from "../support/engines.ts";
import { times } from "../support/seeds.ts";

const NOON = Date.UTC(2030, 0, 1, 12);

function look(store, player, unbroken, now = NOON) {
  return lookForRival(store.connection, {
    contender: { board: "duel", player, name: player },
    now,
    unbroken,
    start: () => "{}",
  });
}

async function match(store, one, other, now = NOON) {
  for (const player of [one, other]) await look(store, player, false, now);
  return look(store, one, true, now);
}

const settle = (store, invite, verdict, now = NOON) =>
  settleRatings(store.connection, { invite, verdict, now, shown: 10 });

/** Gives the winner's and the loser's new ratings. */
async function beat(store, winner, loser, now = NOON) {
  const ratings = await settle(store, await match(store, winner, loser, now), { loser }, now);
  return [winner, loser].map((player) => ratings.get(player)).map(({ before, change }) => before + change);
}

describe.each(ENGINES)("on %s", (engine) => {
  const database = useDatabase(engine);

  test("of many who wait on two servers at once, each gets one match with one other", async () => {
    const stores = [await database.openStore(), await database.openStore()];
    const players = times(12, (number) => `player-${number}`);
    // Each from two devices.
    const round = (unbroken) =>
      Promise.all(stores.flatMap((store) => players.map((player) => look(store, player, unbroken))));
    let invites = await round(false);
    for (let tries = 0; tries < 10 && invites.includes(undefined); tries++) invites = await round(true);
    expect(invites.slice(0, 12)).toEqual(invites.slice(12));
    expect(new Set(invites).size).toBe(6);
    for (const invite of new Set(invites))
      expect((await readRatings(stores[0].connection, invite)).size).toBe(2);
  });

  test("nobody is matched with themselves, or with someone who has not looked since, whatever the clocks say", async () => {
    const store = await database.openStore();
    await look(store, "gone", false, NOON + 3000);
    for (const unbroken of [false, false, true, true])
      expect(await look(store, "ada", unbroken)).toBeUndefined();
    await look(store, "gone", false);
    expect(await look(store, "ada", true, NOON + 60_000)).toBeUndefined();
  });

  test("two servers that settle at once move the ratings once, and the first verdict stands", async () => {
    const stores = [await database.openStore(), await database.openStore()];
    const invite = await match(stores[0], "ada", "bob");
    const told = await Promise.all(stores.map((store) => settle(store, invite, { loser: "bob" })));
    expect(
      [...told, await settle(stores[0], invite, { loser: "ada" })].map((each) => each.get("ada").change),
    ).toEqual([16, 16, 16]);
    expect((await stores[1].boards.standing("duel", 10)).entries).toMatchObject([
      { name: "ada", score: 1216 },
      { name: "bob", score: 1184 },
    ]);
  });

  test("an upset moves more, and a draw moves towards the lower rating", async () => {
    const store = await database.openStore();
    await beat(store, "ada", "bob");
    expect(await beat(store, "bob", "ada")).toEqual([1201, 1199]);
    await beat(store, "cat", "dan");
    const drawn = await settle(store, await match(store, "cat", "dan"), "draw");
    expect([drawn.get("cat").change, drawn.get("dan").change]).toEqual([-1, 1]);
  });

  test("beating one rival again and again, on any day, yields 48 points", async () => {
    const store = await database.openStore();
    for (let day = 0; day < 8; day++) await beat(store, "ada", "bob", NOON + day * 40 * DAY_MS);
    expect(await beat(store, "ada", "bob", NOON + 400 * DAY_MS)).toEqual([1248, 1152]);
  });

  test("all newcomers together yield 48 points, until a day after they have played three rivals", async () => {
    const store = await database.openStore();
    for (let number = 0; number < 8; number++) {
      await beat(store, "ada", `throw-away-${number}`);
      if (number % 2 === 0) await store.forgotten.forget(`throw-away-${number}`);
    }
    for (const rival of ["one", "two", "three"]) {
      await beat(store, rival, "bob");
      await settle(store, await match(store, "cat", rival), { loser: "cat", early: true });
    }
    expect((await beat(store, "ada", "bob"))[0]).toBe(1248);
    expect((await beat(store, "ada", "cat", NOON + DAY_MS))[0]).toBe(1248);
    expect((await beat(store, "ada", "bob", NOON + DAY_MS))[0]).toBeGreaterThan(1248);
  });

  test("forgetting a player leaves their rivals' ratings, frees their open match, and keeps them out", async () => {
    const store = await database.openStore();
    await beat(store, "ada", "bob");
    const invite = await match(store, "ada", "bob");
    await store.forgotten.forget("bob");
    expect([...(await settle(store, invite, { loser: "ada" }))]).toEqual([
      ["ada", { before: 1216, change: 0, limit: "void" }],
    ]);
    expect(await match(store, "ada", "bob")).toBeUndefined();
  });
});
