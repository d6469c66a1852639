import assert from "node:assert/strict";
import { test } from "node:test";
import { testArcade } from "termcade/testing";
import snake, { type Round } from "./snake.js";

await test("the snake eats, outlasts a restart, hits the wall and goes on the board", async (t) => {
  const arcade = await testArcade({ games: [snake], seed: 7 });
  t.after(() => arcade.close());
  const player = await arcade.join({ game: "snake", cols: 40 });
  assert.match(await player.say("Sam"), /Steer to start/);
  await player.press("right");
  await arcade.advance(8 * 180);
  assert.match(player.text, /^1 apple /);

  await arcade.restart();
  await arcade.advance(60_000);
  assert.match(player.text, /^1 apple .*Paused/);

  await player.press("up", "left");
  await arcade.advance(2 * 176);
  assert.equal((await player.round<Round>())?.way, "left");
  await arcade.advance(5000);
  assert.match(player.text, /Game over.*rank 1/);
  assert.deepEqual(player.overflow, { right: false, top: false });
  const [best] = await arcade.board("snake");
  assert.deepEqual([best?.name, best?.score], ["Sam", 1]);
});
