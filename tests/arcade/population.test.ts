// Who is where, between servers whose messages may be lost.

import { expect, onTestFinished, test, vi } from "vitest";
import { Population } from "../../server/arcade/worlds/population.ts";
import { Bus } from "../../server/runtime/bus.ts";
import { SYSTEM_CLOCK } from "../../server/runtime/clock.ts";
import { Scope } from "../../server/runtime/scope.ts";
import { TestClock } from "../support/clock.ts";
import { turnsTaken } from "../support/reader.ts";
import { times } from "../support/seeds.ts";

function populationOn(bus, clock) {
  const scope = new Scope({ bus, clock }, expect.unreachable);
  onTestFinished(() => scope.close());
  return new Population("game", scope);
}

function twoServers() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const link = { up: true };
  const buses = [new Bus(), new Bus()];
  const clock = { ...SYSTEM_CLOCK, now: () => Date.now() };
  const servers = buses.map((bus, index) => {
    bus.relay = (topic, message) => {
      const copy = structuredClone(message);
      if (link.up) setTimeout(() => buses[1 - index].deliver(topic, copy), 1);
    };
    return populationOn(bus, clock);
  });
  return [...servers, link, buses];
}

function enter(server, player, place) {
  const heard = [];
  const session = {
    player,
    awaySince: undefined,
    hear: (news) => heard.push(...news.map(({ event }) => event)),
    heard,
  };
  server.join(session);
  server.goTo({ player, name: player, place });
  vi.advanceTimersByTime(50);
  return session;
}

const whereabouts = (server) =>
  server
    .people()
    .map(({ name, place }) => `${name} ${place}`)
    .sort();

test("each server learns who is there, and events reach one place or one player", () => {
  const [one, two] = twoServers();
  const [ada, bob, cat] = [enter(one, "ada", "inn"), enter(one, "bob", "shop"), enter(two, "cat", "inn")];
  expect(whereabouts(two)).toEqual(["ada inn", "bob shop", "cat inn"]);
  two.tell({ from: "cat", place: "inn", event: "hello" });
  two.tell({ from: "cat", player: "bob", event: "psst" });
  vi.advanceTimersByTime(50);
  expect([ada.heard, bob.heard, cat.heard]).toEqual([["hello"], ["psst"], []]);
  one.leave(ada);
  vi.advanceTimersByTime(50);
  expect(whereabouts(two)).toEqual(["bob shop", "cat inn"]);
});

test("a server that opens the world later is told at once who is there", () => {
  const [one, , , buses] = twoServers();
  enter(one, "ada", "inn");
  const late = populationOn(buses[1], SYSTEM_CLOCK);
  vi.advanceTimersByTime(5);
  expect(whereabouts(late)).toEqual(["ada inn"]);
});

test("the next roll call makes up for lost messages, and a silent server's players go", () => {
  const [one, two, link] = twoServers();
  const ada = enter(one, "ada", "inn");
  enter(one, "bob", "inn");
  enter(two, "cat", "inn");
  link.up = false;
  one.leave(ada);
  one.goTo({ player: "bob", name: "bob", place: "shop" });
  vi.advanceTimersByTime(50);
  expect(whereabouts(two)).toEqual(["ada inn", "bob inn", "cat inn"]);
  link.up = true;
  vi.advanceTimersByTime(5100);
  expect(whereabouts(two)).toEqual(["bob shop", "cat inn"]);
  link.up = false;
  vi.advanceTimersByTime(20_000);
  expect(whereabouts(two)).toEqual(["cat inn"]);
});

test("a player with a tab on each server is one person, where the latest tab went, until both have left", () => {
  const [one, two] = twoServers();
  enter(one, "bob", "shop");
  const [first, second] = [enter(one, "ada", "inn"), enter(two, "ada", "shop")];
  vi.advanceTimersByTime(6000);
  one.tell({ from: "bob", place: "shop", event: "hello" });
  vi.advanceTimersByTime(50);
  expect([whereabouts(one), first.heard, second.heard]).toEqual([
    ["ada shop", "bob shop"],
    ["hello"],
    ["hello"],
  ]);
  two.leave(second);
  vi.advanceTimersByTime(50);
  expect(whereabouts(one)).toEqual(["ada shop", "bob shop"]);
  one.leave(first);
  expect(whereabouts(one)).toEqual(["bob shop"]);
});

test("a reload is not seen, and someone whose browser stays away is no longer listed", () => {
  const [one, two] = twoServers();
  const ada = enter(one, "ada", "inn");
  enter(two, "bob", "inn");
  ada.awaySince = Date.now();
  vi.advanceTimersByTime(6000);
  expect(whereabouts(two)).toEqual(["ada inn", "bob inn"]);
  vi.advanceTimersByTime(10_000);
  expect([whereabouts(one), whereabouts(two)]).toEqual([["bob inn"], ["bob inn"]]);
});

test("a crowd hears a place's events after a moment, all of them and in order, and a personal one at once", async () => {
  const clock = new TestClock();
  const server = populationOn(new Bus(), clock);
  const crowd = times(25, (number) => {
    const heard = [];
    const player = `player ${number}`;
    server.join({ player, hear: (news) => heard.push(...news.map(({ event }) => event)) });
    server.goTo({ player, name: player, place: "square" });
    return heard;
  });
  server.tell({ from: "player 0", place: "square", event: "one" });
  server.tell({ from: "player 1", place: "square", event: "two" });
  server.tell({ from: "player 0", player: "player 2", event: "psst" });
  await turnsTaken();
  expect(crowd.flat()).toEqual(["psst"]);
  await clock.advance(400);
  await expect
    .poll(() => crowd)
    .toEqual([["two"], ["one"], ["psst", "one", "two"], ...times(22, () => ["one", "two"])]);
});
