import { expect, test } from "vitest";
import { findMatch } from "../../server/arcade/matches/matches.ts";
import { fire } from "../../server/games/battleships/duel/rules.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { FLEET_HITS, FLEET_MISSES, PLACING_ORDERS } from "../support/rounds.ts";
import { arcade } from "./headless.ts";

async function invite(server, options) {
  const host = await server.join({ game: "duel", ...options });
  expect(await host.say("Ada")).toContain("Waiting for a rival");
  return host;
}

/** Both place their fleets by these orders, or else at random. */
async function placeFleets(first, second, orders = ["random", ""]) {
  for (const captain of [first, second]) await captain.say(...orders);
  expect(first.text).toContain("Your turn");
  expect(second.text).toContain("Their turn");
}

async function shoot(captain, cell) {
  expect(captain.text).toContain("Your turn");
  expect(await captain.say(cell)).toContain(`You fire at ${cell}:`);
}

async function match(options, orders) {
  const server = await arcade();
  const ada = await invite(server, options);
  const bob = await server.join({ ...ada.place, ...options });
  expect(await bob.say("Bob")).toContain("Captain Ada is here");
  expect(ada.text).toContain("Captain Bob is here");
  await placeFleets(ada, bob, orders);
  return { server, ada, bob };
}

test.each([80, 40])(
  "a match is played to its end within %i columns, and in the rematch the other fires first",
  async (cols) => {
    const { ada, bob } = await match({ cols }, PLACING_ORDERS);
    for (const [turn, cell] of FLEET_HITS.entries()) {
      if (turn > 0) await shoot(bob, FLEET_MISSES[turn]);
      await shoot(ada, cell);
      expect([ada.overflow.top, bob.overflow.top]).toEqual([false, false]);
    }
    expect(ada.text).toContain("Their fleet is sunk. You win!");
    expect(bob.text).toContain("Your fleet is sunk. You lose!");
    await bob.say("r");
    expect(ada.text).toContain("Captain Bob offers a rematch.");
    await ada.say("r");
    expect(bob.text).toContain("Place your Carrier");
    await placeFleets(bob, ada);
  },
);

test("neither captain is sent the other's ships until the end, when both are", async () => {
  const { ada, bob } = await match({ reader: true }, PLACING_ORDERS);
  await shoot(ada, "A1");
  expect(ada.output).toContain("Enemy waters, hits: A1.");
  expect(ada.output + bob.output).not.toContain("Enemy waters, ships");
  await bob.say("resign");
  expect(ada.text).toContain("Captain Bob resigned. You win!");
  for (const { text } of [ada, bob])
    expect(text).toContain("Enemy waters, ships: Carrier A1 to A5, Battleship B1");
});

test("a fleet can be changed until it is confirmed, and the tab's title says whose turn it is", async () => {
  const ada = await invite(await arcade());
  const bob = await ada.arcade.join(ada.place);
  await bob.say("Bob", "random");
  await ada.say(...PLACING_ORDERS);
  expect([ada.title, bob.title]).toEqual(["", "Your turn to place ships!"]);
  expect(await ada.say("a1")).toContain("still placing");
  await bob.say("undo", "undo", "undo", "undo", "undo", "j1 across", "random", "");
  expect([ada.title, bob.title]).toEqual(["Your turn!", ""]);
  expect(await ada.click("J1")).toContain("You fire at J1: hit!");
  expect([ada.title, bob.title]).toEqual(["", "Your turn!"]);
});

test("a shot out of turn changes nothing, at the prompt or in the rules", async () => {
  const { server, ada, bob } = await match();
  const stored = () => findMatch(server.server.store.connection, idOf(ada.place.invite));
  const before = await stored();
  expect(await bob.say("A1")).toContain("It is not your turn");
  expect(await stored()).toEqual(before);
  const state = JSON.parse(before.state);
  expect(fire(state, idOf(bob.tokens.player), 0, 0)).toBe(state);
  await shoot(ada, "A1");
  expect(bob.text).toContain("Your turn");
  expect(bob.text).not.toContain("not your turn");
});

test("each sees when the other is away and back, and a half-typed shot is kept meanwhile", async () => {
  const { ada, bob } = await match();
  await ada.type("b");
  await bob.disconnect();
  expect(ada.text).toMatch(/Captain Bob is away.*Your shot > b$/);
  await bob.reload();
  expect(ada.text).toMatch(/Captain Bob is here.*> b$/);
});

test("a match survives a restart, and is found again from the lobby", async () => {
  const { server, ada, bob } = await match({}, PLACING_ORDERS);
  await shoot(ada, "A1");
  await bob.disconnect();
  await server.restart();
  const again = await bob.newTab();
  await again.say("6");
  await shoot(again, "J10");
  expect(ada.text).toContain("You fire at A1: hit! Captain Bob fires at J10: miss. Your turn");
});

test("the host's own second tab does not take the other seat", async () => {
  const host = await invite(await arcade());
  expect((await host.newTab(host.place)).text).toContain("Waiting for a rival");
  expect(host.text).toContain("taken over by another tab");
});

test("an invitation that is unknown, or was called off, says so", async () => {
  const host = await invite(await arcade());
  const place = host.place;
  await host.click("Call it off");
  expect((await host.arcade.join(place)).text).toContain("called off");
  expect((await host.arcade.join({ game: "duel", invite: "NOPE" })).text).toContain("not known here");
});

test("quit resigns", async () => {
  const { ada, bob } = await match();
  await ada.say("quit");
  expect(bob.text).toContain("You win!");
  expect(bob.text).toMatch(/Captain Ada has left.*Captain Ada resigned/);
});

test("the one who waits can claim the match after 5 minutes without a move, and not before", async () => {
  const { server, ada, bob } = await match();
  await server.advance(4 * 60_000);
  await bob.say("claim");
  expect(bob.text).toContain("You can claim after 5 minutes");
  await server.advance(60_000);
  expect(bob.text).toContain("You may type claim");
  await ada.say("claim");
  expect(ada.text).toContain("Type a row letter");
  await bob.say("claim");
  expect(bob.text).toContain("You claimed the match. You win!");
  expect(ada.text).toContain("You lose!");
});

test("an invitation that was only looked at is still open, and quitting it is no win for the host", async () => {
  const host = await invite(await arcade());
  await (await host.arcade.join(host.place)).say("quit");
  await (await host.arcade.join(host.place)).disconnect();
  expect(await host.reload()).toContain("Waiting for a rival");
  expect(await (await host.arcade.join(host.place)).say("Bob")).toContain("Place your Carrier");
});

test("a page that was closed at a duel's ending is no hindrance to a new invitation", async () => {
  const { server, ada, bob } = await match();
  await ada.say("resign");
  expect(bob.text).toContain("You win!");
  await bob.disconnect();
  const next = await bob.newTab((await invite(server)).place);
  expect(await next.say("")).toContain("Place your Carrier");
});

test("a result that came while a captain was away is on their screen when the tab is back", async () => {
  const { ada, bob } = await match();
  await bob.disconnect();
  expect(ada.text).toContain("Captain Bob is away");
  await ada.say("resign");
  expect(await bob.reload()).toContain("Captain Ada resigned. You win!");
});

test("a second or an unknown invitation in mid-match is a choice, and the match is safe whichever is chosen", async () => {
  const { server, ada, bob } = await match();
  const second = (await invite(server)).place;
  const unknown = await ada.newTab({ game: "duel", invite: "N0PE".repeat(5) });
  expect(unknown.text).toContain("You are in the middle of another round");
  expect(await unknown.say("1")).toContain("not known here");
  expect(await (await ada.newTab(second)).say("1", "")).toContain("Place your Carrier");
  await shoot(ada, "A1");
  const undecided = await bob.newTab((await invite(server)).place);
  expect(await undecided.say("2")).toContain("Captain Ada fires at A1");
  expect(undecided.place).toEqual(ada.place);
});

test("Ctrl-C asks first, and the question stays while the rival moves", async () => {
  const { ada, bob } = await match();
  expect(await bob.type("\x03")).toContain("Quit? (y/n)");
  await shoot(ada, "A1");
  await bob.type("\x03");
  expect(bob.text).toContain("Your turn");
  await bob.type("\x04");
  await bob.say("y");
  expect(ada.text).toContain("You win!");
  expect(ada.text).toContain("Captain Bob resigned");
});

test("a match that ends while a captain is away is in their record at once, and is no longer saved", async () => {
  const { server, ada, bob } = await match();
  const link = ada.place;
  await ada.disconnect();
  await server.restart();
  await bob.say("resign");
  const lobby = await ada.newTab();
  expect(lobby.text).not.toContain("(saved)");
  expect(await lobby.say("r")).toContain("Battleships Duel Rounds: 1, wins: 1");
  expect((await ada.newTab(link)).text).toContain("You win!");
  expect(await (await ada.newTab()).say("r")).toContain("Rounds: 1, wins: 1");
  expect(await (await bob.newTab()).say("r")).toContain("Rounds: 1, wins: 0");
});

test("the end of one match leaves a captain's other match saved", async () => {
  const { server, ada, bob } = await match();
  const cy = await server.join({ game: "duel" });
  await cy.say("Cy");
  const second = await ada.newTab(cy.place);
  await second.say("1", "");
  await bob.say("resign");
  expect(await ada.round("duel")).toMatchObject({ invite: cy.place.invite });
});

test("a quick match leads a captain who has a saved duel to that duel", async () => {
  const { ada } = await match();
  const again = await ada.newTab({ game: "duel", invite: "quick" });
  expect(again.text).toMatch(/Captain Bob is here.*Your turn/);
  expect(again.place).toEqual({ game: "duel", invite: expect.stringMatching(/^\w{20}$/) });
});
