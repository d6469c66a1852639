// The games' rules that are seen in a socket's events or in the scores API.
import { expect, test } from "vitest";
import { classicRound, hangmanRound, missesFor } from "../support/rounds.ts";
import { arcade, scoresAt } from "../support/servers.ts";

test("Battleships' timer uses a turn when it runs out, keeps the half-typed line, and can lose the hunt", async () => {
  const player = await (await arcade()).resume(
    "battleships",
    classicRound({ mode: "custom", timer: 1, secondsLeft: 1, turns: 2 }),
  );
  player.type("b");
  await player.see("> b");
  await player.server.clock.advance(1000);
  await player.see(/Time's up!.*Your shot > b$/);
  await player.server.clock.advance(1000);
  expect(await player.see("You lose!")).toMatch(/The ship was at C4.*\(y\/n\) >$/);
  expect(player.events.filter(([event]) => event === "withdrawn")).toHaveLength(1);
});

test("Hangman's seventh miss loses and reveals the word, and the round still counts", async () => {
  const player = await (await arcade()).resume("hangman", hangmanRound());
  expect(await player.say("p", ...missesFor("PLANET"))).toMatch(/You lose.*The word was PLANET.*Score: 25/);
  expect(await scoresAt(player.server, "hangman")).toEqual([
    { rank: 1, name: "Sam", city: "Cork", score: 25, date: expect.stringMatching(/^\d{4}-.*Z$/) },
  ]);
});
