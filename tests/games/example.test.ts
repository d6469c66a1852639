// Games that import the built package, as the manual's examples do. `npm run check` compiles those.
import * as built from "termcade";
import { expect, test } from "vitest";
import mole from "../../docs/example/mole.ts";
import nim from "../../docs/example/nim.ts";
import * as own from "../../server/games/api/index.ts";
import { arcade, inGame } from "./headless.ts";

test("Mole is in the lobby, survives a restart, and keeps a leaderboard", async () => {
  const games = await arcade({ games: [mole] });
  const player = await games.join();
  await player.say("mole", "Sam");
  const { mole: hill } = await player.round();
  const neighbour = hill === 1 ? 2 : hill - 1;
  await player.say(neighbour);
  await games.restart();
  expect(player.text).toContain(`You hear snoring next to ${neighbour}.`);
  expect(await player.say(hill)).toContain("Got him! Score recorded: rank 1.");
  expect(await games.board("mole")).toMatchObject([{ name: "Sam", score: 2 }]);
});

test("two players finish a match of Nim through a restart, and a third finds no seat", async () => {
  const games = await arcade({ games: [nim, "hangman"] });
  const ann = await games.join({ game: "nim" });
  const link = ann.place;
  expect(ann.text).toContain(link.invite);
  expect(await ann.watched()).not.toContain(link.invite);
  const bob = await games.join(link);
  expect((await games.join(link)).text).toContain("That match has two players.");
  expect([ann.title, bob.title]).toEqual(["Your turn", ""]);
  expect(await bob.say(1)).toContain("It is not your turn.");
  await ann.say(2);
  expect(bob.text).toMatch(/8 stones.*Your rival is here.*Take how many/);
  await games.restart();
  await bob.say(3);
  await ann.say(3);
  expect(await bob.say(3)).toContain("Type a whole number from 1 to 2.");
  expect(await bob.say(2)).toContain("You win!");
  expect(ann.text).toContain("You lose!");
  expect([await ann.round("nim"), await bob.round("nim")]).toEqual([undefined, undefined]);
  expect((await games.join(link)).text).toContain("That match is over.");
});

test("a game from another copy of the package complains, quits and knows an outage", async () => {
  expect(built.Quit).not.toBe(own.Quit);
  const player = await inGame(async (io) => {
    await built.unlessQuit(io.ask(built.wholeNumber("First", 1, 9)));
    await built.unlessOutage(Promise.reject(new own.Outage()));
    throw (await io.ask(built.yesNo("Outage?"))) ? new built.Outage() : new built.Quit();
  });
  expect(await player.say("x")).toContain("Type a whole number from 1 to 9.");
  expect(await player.say("quit", "y")).toContain("tiny needs the database");
  expect(await player.say("tiny", "1", "n")).toContain("Bye.");
  class Special extends own.Quit {}
  expect([new Special() instanceof built.Quit, new built.Quit() instanceof Special]).toEqual([true, false]);
});
