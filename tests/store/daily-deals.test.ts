// A day's challenge stays the same through a deploy, and does not come back within 30 days.
import { describe, expect, test } from "vitest";
import { dealFor } from "../../server/arcade/daily-deal.ts";
import { DAY_MS } from "../../server/config/limits.ts";
import { z } from "../../server/games/api/index.ts";
import { dayOf } from "../../server/games/api/leaderboard.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { arcade } from "../support/servers.ts";
import { beginRound, openStore, record } from "../support/stores.ts";

const day = (index) => dayOf(Date.parse("2027-01-01") + index * DAY_MS);

function keepSecret(store) {
  return store.connection.run((db) =>
    db.insertInto("secrets").values({ name: "daily", value: "a secret" }).execute(),
  );
}

// As a server of the first release dealt them, with that secret.
test.each([
  ["2026-12-25", "BISCUIT", "thunder kite fire bridge magnet"],
  ["2027-01-09", "CUPBOARD", "heart thunder secret coin umbrella"],
  ["2031-02-28", "RAINCOAT", "silence dice shoe lighthouse shadow"],
])(
  "an upgrade from the first release on %s keeps that day's word and riddles",
  async (date, word, answers) => {
    const server = await arcade();
    await keepSecret(server.store);
    server.clock.setDate(`${date}T12:00Z`);
    const open = async (game) => {
      const player = await arrive(server, { game });
      await player.say("Sam", "");
      return player;
    };
    expect(await (await open("daily-hangman")).say(word)).toContain(`The word was ${word}`);
    expect(await (await open("daily-riddles")).say(...answers.split(" "), "")).toContain("5 of 5");
  },
);

describe.each(ENGINES)("a rotation on %s", (engine) => {
  const newDatabase = useEngine(engine);
  const FIRST_LIST = times(40, String);

  /** A challenge of `count` items a day, which was once dealt from the first list with no rotation. */
  function dealer(store, list, count = 1) {
    const challenge = {
      deal: (random) => random.sample(FIRST_LIST, count),
      rotation: list && { namesIn: (round) => round, deal: (draw) => times(count, () => draw(list, String)) },
    };
    const board = { id: "daily-tiny", daily: true };
    return (index) => dealFor({ store, board, challenge, schema: z.array(z.string()) }, day(index));
  }
  async function open() {
    const url = await newDatabase();
    const store = await openStore(url);
    await keepSecret(store);
    return { store, url };
  }
  const tryOn = (store, index) => record(store, "sam", 1, { board: `daily-tiny:${day(index)}` });

  test("nothing returns within 30 days, with no item to spare, and while the list grows", async () => {
    const { store } = await open();
    const dealt = [];
    for (let index = 0; index < 70; index++) {
      const round = await dealer(store, times(index < 50 ? 62 : 20 + index, String), 2)(index);
      expect(new Set([...dealt.slice(-30).flat(), ...round]).size).toBe(2 * Math.min(31, index + 1));
      dealt.push(round);
    }
    expect((await store.dailies.history("daily-tiny", [day(0)])).stored).toHaveLength(31);
  });

  test("a list that is too short gives what has waited longest", async () => {
    const deal = dealer((await open()).store, ["a", "b", "c"]);
    const dealt = [];
    for (let index = 0; index < 8; index++) dealt.push(...(await deal(index)));
    expect(dealt.slice(5)).toEqual(dealt.slice(2, 5));
    expect(new Set(dealt.slice(5)).size).toBe(3);
  });

  test("two servers with different lists deal one round, and so does a later one", async () => {
    const { store, url } = await open();
    const other = await openStore(url);
    await dealer(store, FIRST_LIST)(0);
    const [one, two] = await Promise.all([dealer(store, ["a"])(5), dealer(other, ["b"])(5)]);
    expect([two, await dealer(other, ["c"])(5)]).toEqual([one, one]);
  });

  test("it agrees with a server that has no rotation: at first, past midnight, and wherever that one was first", async () => {
    const { store } = await open();
    const [before, after] = [dealer(store), dealer(store, ["new"])];
    await tryOn(store, 2);
    store.rounds.save(beginRound(store, "sam", { game: "daily-tiny", id: `daily-tiny:${day(3)}:sam` }), "[]");
    await store.outbox.flush();
    for (const index of [0, 1, 2, 3]) expect(await after(index)).toEqual(await before(index));
    expect(await after(4)).toEqual(["new"]);
  });

  test("what was played before the rotation rests too", async () => {
    const { store } = await open();
    const dealt = [];
    for (let index = 0; index < 20; index++) {
      dealt.push(...(await dealer(store)(index)));
      await tryOn(store, index);
    }
    dealt.push(...(await dealer(store, FIRST_LIST)(20)));
    for (let index = 21; index <= 30; index++) {
      const [item] = await dealer(store, FIRST_LIST)(index);
      expect(dealt).not.toContain(item);
      dealt.push(item);
    }
  });
});
