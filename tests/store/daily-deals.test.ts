// A day's challenge stays the same through a deploy, and does not come back within 30 days.

import { describe, expect, test } from "vitest";
import { Dailies, dealFor } from "../../server/arcade/daily/deal.ts";
import { DAY_MS } from "../../server/config/limits.ts";
import { dailyOf, z } from "../../server/games/api/index.ts";
import { dayOf } from "../../server/games/api/leaderboard.ts";
import { ENGINES, useDatabase } from "../support/engines.ts";
import { times } from "../support/seeds.ts";

const day = (index) => dayOf(Date.parse("2027-01-01") + index * DAY_MS);

describe.each(ENGINES)("a rotation on %s", (engine) => {
  const database = useDatabase(engine);

  /** A challenge of `count` items a day. */
  function dealer(store, list, count = 1, schema = z.array(z.string())) {
    const challenge = {
      rotation: { namesIn: (round) => round, deal: (draw) => times(count, () => draw(list, String)) },
    };
    const board = { id: "daily-tiny", daily: true };
    return (index) => dealFor({ dailies: new Dailies(store), board, challenge, schema }, day(index));
  }

  test("nothing returns within 30 days, with no item to spare, and while the list grows", async () => {
    const store = await database.openStore();
    const dealt = [];
    for (let index = 0; index < 70; index++) {
      const round = await dealer(store, times(index < 50 ? 62 : 20 + index, String), 2)(index);
      expect(new Set([...dealt.slice(-30).flat(), ...round]).size).toBe(2 * Math.min(31, index + 1));
      dealt.push(round);
    }
    expect(await new Dailies(store).dealsOf("daily-tiny")).toHaveLength(31);
  });

  test("a list that is too short gives what has waited longest", async () => {
    const deal = dealer(await database.openStore(), ["a", "b", "c"]);
    const dealt = [];
    for (let index = 0; index < 8; index++) dealt.push(...(await deal(index)));
    expect(dealt.slice(5)).toEqual(dealt.slice(2, 5));
    expect(new Set(dealt.slice(5)).size).toBe(3);
  });

  test("two servers with different lists deal one round, and so does a later one", async () => {
    const store = await database.openStore();
    const other = await database.openStore();
    const [one, two] = await Promise.all([dealer(store, ["a"])(5), dealer(other, ["b"])(5)]);
    expect([two, await dealer(other, ["c"])(5)]).toEqual([one, one]);
  });

  test("a stored day that the game can no longer read is dealt anew, alike on every server", async () => {
    const store = await database.openStore();
    await dealer(store, ["old"])(0);
    const redeal = (each) => dealer(each, times(50, Number), 1, z.array(z.number()))(0);
    const round = await redeal(store);
    expect(round).toEqual([expect.any(Number)]);
    expect(await redeal(await database.openStore())).toEqual(round);
  });
});

test("a challenge with no way to deal is refused when its game is loaded", () => {
  expect(() => dailyOf({ id: "tiny" }, {})).toThrow("tiny needs a deal or a rotation");
});
