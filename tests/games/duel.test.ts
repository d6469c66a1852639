import { expect, test } from "vitest";
import { fire } from "../../server/games/battleships/duel/rules.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { accept, invite, placeFleets, shoot } from "../support/duel.ts";
import { arrive } from "../support/player.ts";
import { FLEET_HITS, FLEET_MISSES } from "../support/rounds.ts";
import { arcade } from "../support/servers.ts";

async function match(auth) {
  const server = await arcade();
  const ada = await invite(server, auth);
  const bob = await accept(ada, server, auth);
  await placeFleets(ada, bob);
  return { server, ada, bob, stored: () => server.store.matches.find(idOf(ada.last("place").invite)) };
}

test("the invitation is a link, and Battleships' menu leads to it", async () => {
  const server = await arcade();
  const host = await arrive(server, { game: "battleships" });
  await host.say("Ada", "4", "");
  const url = `${server.url}/play/duel/${host.last("place").invite}`;
  expect(host.text).toContain(url);
  expect(await (await fetch(url)).text()).toContain("You are invited to Battleships Duel.");
});

test.each([80, 40])(
  "a match is played to its end within %i columns, and in the rematch the other fires first",
  async (cols) => {
    const { ada, bob } = await match({ cols });
    for (const [turn, cell] of FLEET_HITS.entries()) {
      if (turn > 0) await shoot(bob, FLEET_MISSES[turn]);
      await shoot(ada, cell);
      expect(ada.terminal.buffer.active.baseY + bob.terminal.buffer.active.baseY).toBe(0);
    }
    await Promise.all([ada.see("Their fleet is sunk. You win!"), bob.see("Your fleet is sunk. You lose!")]);
    await bob.say("r");
    await ada.see("Captain Bob offers a rematch.");
    await ada.say("r");
    await bob.see("Place your Carrier");
    await placeFleets(bob, ada);
  },
);

test("neither captain is ever sent the other's ships, even at the end", async () => {
  const { ada, bob } = await match({ reader: true });
  await shoot(ada, "A1");
  await bob.say("resign");
  await ada.see("Captain Bob resigned. You win!");
  expect(ada.raw).toContain("Enemy waters, hits: A1.");
  expect(ada.raw + bob.raw).not.toContain("Enemy waters, ships");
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

test("the host's own second tab does not take the other seat", async () => {
  const host = await invite(await arcade());
  expect((await host.newTab(host.last("place"))).text).toContain("Waiting for a rival");
  await host.see("taken over by another tab");
});

test("an invitation that is unknown, or was called off, says so", async () => {
  const host = await invite(await arcade());
  const place = host.last("place");
  await host.say("quit");
  expect((await arrive(host.server, place)).text).toContain("called off");
  expect((await arrive(host.server, { game: "duel", invite: "NOPE" })).text).toContain("not known here");
});

test("each sees when the other is away and back, and a half-typed shot is kept meanwhile", async () => {
  const { ada, bob } = await match();
  ada.type("b");
  bob.socket.disconnect();
  await ada.see(/Captain Bob is away.*Your shot > b$/);
  await bob.reconnect();
  expect(await ada.see("Captain Bob is here")).toMatch(/> b$/);
});

test("quit resigns", async () => {
  const { ada, bob } = await match();
  await ada.say("quit");
  expect(await bob.see("You win!")).toMatch(/Captain Ada has left.*Captain Ada resigned/);
});

test("the one who waits can claim the match after 5 minutes without a move, and not before", async () => {
  const { server, ada, bob } = await match();
  await server.clock.advance(4 * 60_000);
  bob.type("claim\r");
  await bob.see("You can claim after 5 minutes");
  await server.clock.advance(60_000);
  await bob.see("You may type claim");
  ada.type("claim\r");
  await ada.see("Type a row letter");
  bob.type("claim\r");
  await Promise.all([bob.see("You claimed the match. You win!"), ada.see("You lose!")]);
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

test("an invitation that was only looked at is still open, and quitting it is no win for the host", async () => {
  const host = await invite(await arcade());
  await (await arrive(host.server, host.last("place"))).say("quit");
  (await arrive(host.server, host.last("place"))).socket.disconnect();
  expect((await host.reconnect()).text).toContain("Waiting for a rival");
  expect(await (await arrive(host.server, host.last("place"))).say("Bob")).toContain("Place your Carrier");
});

test("a page that was closed at a duel's ending is no hindrance to a new invitation", async () => {
  const { server, ada, bob } = await match();
  await ada.say("resign");
  await bob.see("You win!");
  bob.socket.disconnect();
  const next = await bob.newTab((await invite(server)).last("place"));
  expect(await next.say("")).toContain("Place your Carrier");
});

test("a result that came while a captain was away is there for them in the lobby", async () => {
  const { server, ada, bob } = await match();
  bob.socket.disconnect();
  await ada.see("Captain Bob is away");
  await ada.say("resign");
  const back = await bob.newTab({}, server);
  expect(await back.say("duel")).toContain("Captain Ada resigned. You win!");
});

test("a second or an unknown invitation in mid-match is a choice, and the match is safe whichever is chosen", async () => {
  const { server, ada, bob } = await match();
  const second = (await invite(server)).last("place");
  const unknown = await ada.newTab({ game: "duel", invite: "NOPE" });
  expect(unknown.text).toContain("You are in the middle of another round");
  expect(await unknown.say("1")).toContain("not known here");
  expect(await (await ada.newTab(second)).say("1", "")).toContain("Place your Carrier");
  await shoot(ada, "A1");
  const undecided = await bob.newTab((await invite(server)).last("place"));
  expect(await undecided.say("2")).toContain("Captain Ada fires at A1");
  expect(undecided.last("place")).toEqual(ada.last("place"));
});

test("Ctrl-C asks first, and the question stays while the rival moves", async () => {
  const { ada, bob } = await match();
  expect(await bob.press("\x03")).toContain("Quit? (y/n)");
  await shoot(ada, "A1");
  await bob.press("\x03");
  await bob.see("Your turn");
  await bob.press("\x04");
  await bob.say("y");
  expect(await ada.see("You win!")).toContain("Captain Bob resigned");
});

test("half a line is dropped when the rival resigns, and the page is told", async () => {
  const { ada, bob } = await match();
  ada.type("c");
  await ada.see("> c");
  await bob.say("resign");
  expect(await ada.see("You win!")).toMatch(/exit >$/);
  expect(ada.events.map(([event]) => event)).toContain("withdrawn");
});
