// The duel where a link, a race, a socket's events or the stored match comes into it.

import { expect, test } from "vitest";
import { findMatch } from "../../server/arcade/matches/matches.ts";
import { fire } from "../../server/games/battleships/duel/rules.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { accept, invite, placeFleets, shoot } from "../support/duel.ts";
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
  const url = `${server.url}/play/duel/${host.last("place").invite}`;
  expect(host.text).toContain(url);
  expect(await (await fetch(url)).text()).toContain("You are invited to Battleships Duel.");
});

test("a shot out of turn changes nothing, at the prompt or in the rules", async () => {
  const { ada, bob, stored } = await match();
  const before = await stored();
  expect(await bob.say("A1")).toContain("It is not your turn");
  expect(await stored()).toEqual(before);
  const state = JSON.parse(before.state);
  expect(fire(state, idOf(bob.tokens.player), 0, 0)).toBe(state);
  await shoot(ada, "A1");
  expect(await bob.see("Your turn")).not.toContain("not your turn");
});

test("a third player changes nothing, and of several who accept at once, one joins", async () => {
  const { server, ada, stored } = await match();
  const before = await stored();
  expect((await arrive(server, ada.last("place"))).text).toContain("That match already has two captains.");
  expect(await stored()).toEqual(before);
  const host = await invite(server);
  const rush = await Promise.all([1, 2, 3].map(() => arrive(server, host.last("place"))));
  const screens = await Promise.all(rush.map((player) => player.say("Bob")));
  expect(screens.filter((screen) => screen.includes("Place your Carrier"))).toHaveLength(1);
  expect(screens.filter((screen) => screen.includes("already has two captains"))).toHaveLength(2);
});

test("each sees when the other is away and back, and a half-typed shot is kept meanwhile", async () => {
  const { ada, bob } = await match();
  ada.type("b");
  bob.socket.disconnect();
  await ada.see(/Captain Bob is away.*Your shot > b$/);
  await bob.reconnect();
  expect(await ada.see("Captain Bob is here")).toMatch(/> b$/);
});

test("a match survives a restart, and is found again from the lobby", async () => {
  const { server, ada, bob } = await match();
  await shoot(ada, "A1");
  await server.stop();
  const next = await arcade(server.env);
  const [adaAgain, bobAgain] = [await ada.reconnect(next), await bob.newTab({}, next)];
  await bobAgain.say("6");
  await shoot(bobAgain, "J10");
  expect(await adaAgain.see("Your turn")).toContain("You fire at A1: hit! Captain Bob fires at J10: miss.");
});

test("half a line is dropped when the rival resigns, and the page is told", async () => {
  const { ada, bob } = await match();
  ada.type("c");
  await ada.see("> c");
  await bob.say("resign");
  expect(await ada.see("You win!")).toMatch(/exit >$/);
  expect(ada.events.map(([event]) => event)).toContain("withdrawn");
});
