// The game API, as a game uses it.
import { expect, test } from "vitest";
import * as api from "../../server/games/api/index.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { anyLine, playing } from "../support/games.ts";

const BOARD = { id: "tiny", title: "Tiny", shown: 5, heading: "Score", merit: api.most };

test("a game may begin a round in place of its own, or straight after one that it resumed", async () => {
  const player = await playing(async (io, saved) => {
    if (saved) await io.finish({ board: BOARD, score: 1 });
    for (let level = 1; ; level++) {
      io.begin({ level });
      await io.ask(anyLine(`Level ${level}`));
    }
  });
  await player.say("", "");
  expect(await (await player.newTab({ game: "tiny" })).say("y")).toMatch(/Level 1 >$/);
  const { rounds } = await player.server.store.rounds.unfinished(idOf(player.tokens.player));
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
