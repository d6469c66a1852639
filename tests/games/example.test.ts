// The manual's examples. They import the built package, and `npm run check` compiles them.
import { expect, test } from "vitest";
import mole from "../../docs/example/mole.ts";
import nim from "../../docs/example/nim.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { arrive } from "../support/player.ts";
import { arcade, scoresAt } from "../support/servers.ts";
import * as headless from "./headless.ts";

test("Mole is in the lobby, survives a restart, and keeps a leaderboard", async () => {
  const first = await arcade({}, new Catalogue([mole]));
  const player = await arrive(first);
  await player.say("mole", "Sam");
  const { mole: hill } = await first.roundOf(player.tokens.player, "mole");
  const neighbour = hill === 1 ? 2 : hill - 1;
  await player.say(neighbour);
  await first.stop();
  const again = await player.reconnect(await arcade(first.env, new Catalogue([mole])));
  expect(again.text).toContain(`You hear snoring next to ${neighbour}.`);
  expect(await again.say(hill)).toContain("Got him! Score recorded: rank 1.");
  expect(await scoresAt(again.server, "mole")).toMatchObject([{ name: "Sam", score: 2 }]);
});

test("two players finish a match of Nim through a restart, and a third finds no seat", async () => {
  const games = await headless.arcade({ games: [nim, "hangman"] });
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
