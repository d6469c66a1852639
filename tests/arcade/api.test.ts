// The game API, as a game uses it.
import { expect, test } from "vitest";
import * as api from "../../server/games/api/index.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { inGame } from "../games/headless.ts";
import { anyLine, playing } from "../support/games.ts";
import { times } from "../support/seeds.ts";

const BOARD = { id: "tiny", title: "Tiny", shown: 5, heading: "Score", merit: api.most };

test("a game may begin a round in place of its own, or straight after one that it resumed", async () => {
  const player = await inGame(async (io, saved) => {
    if (saved) await io.finish({ board: BOARD, score: 1 });
    for (let level = 1; ; level++) {
      io.begin({ level });
      await io.ask(anyLine(`Level ${level}`));
    }
  });
  await player.say("", "");
  expect(await (await player.newTab({ game: "tiny" })).say("y")).toMatch(/Level 1 >$/);
  const { rounds } = await player.arcade.server.store.rounds.unfinished(idOf(player.tokens.player));
  expect(rounds).toMatchObject([{ state: '{"level":1}' }]);
});

test("a saved round that makes its game fail can still be given up", async () => {
  const player = await playing(async (io, saved) => {
    if (saved) throw new Error("This round is too much for me");
    io.begin({});
    await io.ask(anyLine());
  });
  const second = await player.newTab({ game: "tiny" });
  await second.say("n", "y");
  await second.heard("exit");
  expect((await player.server.store.rounds.unfinished(idOf(player.tokens.player))).rounds).toEqual([]);
});

test("io.deal deals a list with repeats whole, and a short list after a long one", async () => {
  const deals = {};
  const long = [1, 2, 3, 4, 5, 6];
  await inGame(async (io) => {
    const deal = (count, items) => times(count, () => io.deal(items));
    deals.bag = deal(3, ["coin", "coin", "gem"]);
    deals.again = deal(20, ["coin", "coin", "gem"]);
    deals.long = deal(5, long);
    deals.short = deal(6, deals.long.slice(0, 2));
    deals.other = deal(4, ["only"]);
    deals.last = deal(1, long);
    await io.ask(anyLine());
  });
  const sorted = (items) => items.toSorted((a, b) => String(a).localeCompare(String(b)));
  expect(sorted(deals.bag)).toEqual(["coin", "coin", "gem"]);
  expect(new Set(deals.again)).toEqual(new Set(["coin", "gem"]));
  expect(deals.short).toEqual(times(6, (index) => deals.long[index % 2]));
  expect(deals.other).toEqual(times(4, () => "only"));
  expect(sorted([...deals.long, ...deals.last])).toEqual(long);
});
