// Battleships' quick match, as its captains see it.
import { describe, expect, test } from "vitest";
import { findMatch, replaceMatch } from "../../server/arcade/matches/matches.ts";
import { fire } from "../../server/games/battleships/duel/rules.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { FLEET_HITS, PLACING_ORDERS } from "../support/rounds.ts";
import { arcade, NOW } from "./headless.ts";

const QUICK = { game: "duel", invite: "quick" };
const seeker = (server, name, options) => server.join({ ...QUICK, remembered: { name }, ...options });
const ratings = async (server) => (await server.board("duel")).map(({ name, score }) => `${name} ${score}`);

/** The orders that place a fleet at random, and confirm it. */
const ANYHOW = ["random", ""];

/** Both place their fleets by these orders. Gives them in the order in which they fire. */
async function begin(captains, orders = ANYHOW) {
  for (const captain of captains) await captain.say(...orders);
  return captains[0].text.includes("Your turn") ? captains : captains.toReversed();
}

async function battle(options, names = ["Ada", "Bob"], orders = ANYHOW) {
  const server = await arcade();
  const captains = [await seeker(server, names[0], options), await seeker(server, names[1], options)];
  const [first, second] = await begin(captains, orders);
  return { server, first, second };
}

/** Each fires this many shots, which are too few to sink a fleet. All but the last are put straight into the store. */
async function skirmish(first, second, shots = 10) {
  const { connection } = first.arcade.server.store;
  const row = await findMatch(connection, idOf(first.place.invite));
  const players = [first, second].map(({ tokens }) => idOf(tokens.player));
  let match = JSON.parse(row.state);
  for (let cell = 1; cell < shots; cell++)
    for (const player of players) match = fire(match, player, cell, NOW);
  await replaceMatch(connection, { ...row, state: JSON.stringify(match) }, players[0]);
  for (const captain of [first, second]) expect(await captain.say("A1")).toContain(`Shots: ${shots}`);
}

describe("the wait", () => {
  test("Battleships' menu and an invitation both lead to it, and the invitation is called off", async () => {
    const server = await arcade();
    const [ada, bob] = [await server.join({ game: "battleships" }), await server.join({ game: "duel" })];
    expect(await ada.say("Ada", "6")).toMatch(/looking for a rival.*Ratings start at 1200/);
    await bob.say("Bob");
    const invitation = bob.place;
    expect(await bob.click("Quick match")).toMatch(/Captain Ada \(1200\) is here.*Place your Carrier/);
    expect(ada.text).toContain("Captain Bob (1200) is here");
    expect(ada.title).toContain("Your turn");
    expect((await server.join(invitation)).text).toContain("called off");
  });

  test("a player is not matched with their own second tab", async () => {
    const server = await arcade();
    const again = await (await seeker(server, "Ada")).newTab(QUICK);
    await server.advance(10_000);
    expect(again.text).toContain("looking for a rival");
    expect((await seeker(server, "Bob")).text).toContain("Captain Ada");
  });

  test.each([
    ["disconnected", (ada) => ada.disconnect()],
    ["quit", (ada) => ada.say("quit")],
    ["stopped waiting", (ada) => ada.click("Stop waiting")],
    ["invited a friend instead", (ada) => ada.click("Invite a friend")],
    ["touched nothing for five minutes", (ada) => ada.arcade.advance(5 * 60_000)],
  ])("someone who has %s is not matched", async (_, go) => {
    const server = await arcade();
    await go(await seeker(server, "Ada"));
    const bob = await seeker(server, "Bob");
    await server.advance(10_000);
    expect(bob.text).toContain("looking for a rival");
  });

  test("it goes on after a reload, a restart and a doze", async () => {
    const server = await arcade();
    const ada = await seeker(server, "Ada");
    await ada.disconnect();
    await ada.reload();
    await server.restart();
    await server.advance(5 * 60_000);
    expect(ada.text).toContain("still there?");
    const bob = await seeker(server, "Bob");
    expect(await ada.say("")).toContain("Captain Bob");
    expect(bob.text).toContain("Captain Ada");
  });

  test("after 15 s the computer is offered, unranked, and a rival who comes still finds the player", async () => {
    const server = await arcade();
    const ada = await seeker(server, "Ada");
    await server.advance(14_000);
    expect(await ada.say("1")).not.toContain("Deckhand Dither");
    await server.advance(1000);
    await ada.say("1", "random");
    const { ships } = (await ada.round()).practice.enemy;
    for (const cell of ships.flat())
      await ada.say(`${"ABCDEFGHIJ"[Math.floor(cell / 10)]}${(cell % 10) + 1}`);
    expect(ada.text).toMatch(/Unranked.*You win in 17 shots/);
    expect([await server.board("battleships-easy"), await server.board("duel")]).toEqual([[], []]);
    await ada.say("", "3", "random", "a1");
    await server.restart();
    expect(ada.text).toContain("Admiral Abacus fires");
    await ada.type("b");
    await seeker(server, "Bob");
    expect(ada.text).toMatch(/Captain Bob.*Carrier \(5\) >$/);
  });
});

describe("the match", () => {
  test.each([80, 40])("it fits %i columns with long names, and moves both ratings once", async (cols) => {
    const { server, first, second } = await battle(
      { cols },
      ["山".repeat(16), "川".repeat(16)],
      PLACING_ORDERS,
    );
    for (const [turn, cell] of FLEET_HITS.entries()) {
      if (turn > 0) await second.say(FLEET_HITS[turn - 1]);
      expect([first.title, second.title]).toEqual(["Your turn!", ""]);
      await first.say(cell);
      for (const { overflow, screen } of [first, second])
        expect(overflow, screen).toEqual({ top: false, right: false });
    }
    await server.restart();
    expect(first.text).toContain("You win! Your rating: 1216 (+16)");
    expect(second.text).toContain("You lose! Your rating: 1184 (-16)");
    expect(await server.board("duel")).toMatchObject([{ score: 1216 }, { score: 1184 }]);
    const record = await (await first.newTab()).say("my record");
    expect(record).toContain("Battleships Duel Rounds: 1, wins: 1");
    expect(await first.click("Leaderboard")).toMatch(/Rating.*>1 .* 1216/);
    expect(await first.say("", "a")).toContain("Your rating: 1216");
    expect(await second.say("a")).toContain("(1216) is here");
  });

  test("a player has one row on the board, under their latest name", async () => {
    const { server, first, second } = await battle();
    await skirmish(first, second);
    await second.say("resign");
    await first.say("c", "battleships", "Zed", "6");
    await second.say("a");
    await begin([first, second]);
    await first.say("resign");
    expect(await ratings(server)).toEqual(["Zed 1199", expect.stringMatching(/^(Ada|Bob) 1184$/)]);
  });

  test("an early surrender costs the loser, and earns the winner nothing", async () => {
    const { first, second } = await battle();
    await skirmish(first, second, 9);
    await second.say("resign");
    expect(first.text).toContain("1200 (no change) No gain: they fired under 10 shots.");
    expect(second.text).toContain("1184 (-16)");
  });

  test("a duel by invitation is not rated", async () => {
    const server = await arcade();
    const host = await server.join({ game: "duel" });
    await host.say("Ada");
    const guest = await server.join(host.place);
    await guest.say("Bob");
    await skirmish(...(await begin([host, guest])));
    expect(await guest.say("resign")).not.toContain("rating");
    expect(await ratings(server)).toEqual([]);
  });

  test.each([
    ["quitting", (captain) => captain.say("quit")],
    ["closing the page", (captain) => captain.disconnect()],
  ])("%s does not dodge a loss", async (_, leave) => {
    const { server, first, second } = await battle();
    await skirmish(first, second);
    await leave(first);
    await server.advance(90_000);
    expect(second.text).toContain("You win! Your rating: 1216");
    expect(await server.board("duel")).toMatchObject([{ score: 1216 }, { score: 1184 }]);
  });

  test("with both gone, the loss waits for the one whose turn it was", async () => {
    const { server, first, second } = await battle();
    await skirmish(first, second);
    for (const captain of [first, second]) await captain.disconnect();
    await server.restart();
    await server.advance(60 * 60_000);
    expect(await ratings(server)).toEqual([]);
    expect(await (await first.newTab(QUICK)).say("1")).toContain("You lose! Your rating: 1184");
  });

  test("a new quick match leads back to the one that is not over", async () => {
    const { server, first } = await battle();
    const third = await seeker(server, "Cat");
    expect(await (await first.newTab(QUICK)).say("1")).toContain("Your turn. Fire!");
    expect(third.text).toContain("looking for a rival");
  });

  test("a captain who stalls gets only 15 s back for each shot", async () => {
    const { server, first, second } = await battle();
    await server.advance(85_000);
    expect(first.text).toContain("Fire! 5 s left.");
    await first.say("a1");
    await second.say("a1");
    await server.advance(19_000);
    expect(await second.say("claim")).toMatch(/1 s left.*you win if their clock runs out/);
    await server.advance(1000);
    expect(first.text).toContain("Your clock ran out. You lose!");
  });

  test("it ends cleanly when the rival asks to be forgotten", async () => {
    const { server, first, second } = await battle();
    const lobby = await second.newTab();
    await lobby.say("p", "forget", "y");
    await server.advance(3000);
    expect(first.text).toContain("That match is off");
    expect(await first.say("battleships", "", "6")).toContain("looking for a rival");
  });

  test("a restart begins the turn again", async () => {
    const { server, first } = await battle();
    await server.advance(80_000);
    await server.restart();
    await server.advance(20_000);
    expect(first.text).toContain("Fire! 70 s left.");
  });

  test("moving ships about wins no time, and a match that never began moves no rating", async () => {
    const server = await arcade();
    const [ada, bob] = [await seeker(server, "Ada"), await seeker(server, "Bob")];
    await ada.say("random", "");
    await server.advance(80_000);
    await bob.say("random", "undo");
    await server.advance(10_000);
    expect(ada.text).toContain("Captain Bob did not place a fleet in time. The match is off");
    await ada.say("a");
    await bob.say("a", "quit");
    expect(ada.text).toContain("Captain Bob left before the battle.");
    expect(await ratings(server)).toEqual([]);
  });
});

test("a winner whose rival is then forgotten reads that the rating has moved", async () => {
  const { server, first, second } = await battle();
  await skirmish(first, second);
  await second.say("resign");
  await (await second.newTab()).say("p", "forget", "y");
  await server.advance(3000);
  expect(first.text).toContain("The result stands, and your rating is 1216.");
});

test("a match that is called off while a captain is away is neither saved nor in their record", async () => {
  const server = await arcade();
  const [ada, bob] = [await seeker(server, "Ada"), await seeker(server, "Bob")];
  await ada.disconnect();
  await server.restart();
  await bob.say("quit");
  const lobby = await ada.newTab();
  expect(lobby.text).not.toContain("(saved)");
  expect(await lobby.say("r")).toContain("Nothing here yet");
});
