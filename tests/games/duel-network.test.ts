// The duel where a link, a race, a socket's events or the stored match comes into it.

import { expect, test } from "vitest";
import { findMatch } from "../../server/arcade/matches/matches.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { accept, invite, placeFleets } from "../support/duel.ts";
import { arrive } from "../support/player.ts";
import { arcade } from "../support/servers.ts";

async function match() {
  const server = await arcade();
  const ada = await invite(server);
  const bob = await accept(ada, server);
  await placeFleets(ada, bob);
  return {
    server,
    ada,
    bob,
    stored: () => findMatch(server.store.connection, idOf(ada.last("place").invite)),
  };
}

test("the invitation is a link, and Battleships' menu leads to it", async () => {
  const server = await arcade();
  const host = await arrive(server, { game: "battleships" });
  await host.say("Ada", "4", "");
  await host.see("Waiting for a rival");
  const url = `${server.url}/play/duel/${host.last("place").invite}`;
  expect(host.text).toContain(url);
  expect(await (await fetch(url)).text()).toContain("You are invited to Battleships Duel.");
});

test("a third player changes nothing, and of several who accept at once, one joins", async () => {
  const { server, ada, stored } = await match();
  const before = await stored();
  expect((await arrive(server, ada.last("place"))).text).toContain("That match already has two captains.");
  expect(await stored()).toEqual(before);
  const host = await invite(server);
  const rush = await Promise.all([1, 2, 3].map(() => arrive(server, host.last("place"))));
  for (const player of rush) player.type("Bob\r");
  const screens = await Promise.all(rush.map((player) => player.see(/Place your Carrier|already has two/)));
  expect(screens.filter((screen) => screen.includes("Place your Carrier"))).toHaveLength(1);
  expect(screens.filter((screen) => screen.includes("already has two captains"))).toHaveLength(2);
});

test("half a line is dropped when the rival resigns, and the page is told", async () => {
  const { ada, bob } = await match();
  ada.type("c");
  await ada.see("> c");
  await bob.say("resign");
  expect(await ada.see("You win!")).toMatch(/exit >$/);
  expect(ada.events.map(([event]) => event)).toContain("withdrawn");
});
