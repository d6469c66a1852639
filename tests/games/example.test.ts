import { expect, test } from "vitest";
import { mole } from "../../docs/example/play.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { arrive } from "../support/player.ts";
import { arcade, scoresAt } from "../support/servers.ts";

test("the example is in the lobby, survives a restart, and keeps a leaderboard", async () => {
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
