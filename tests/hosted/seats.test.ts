import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { HOSTED_LIMITS } from "../../server/hosted/limits.ts";
import { IN_USE_MS } from "../../server/runtime/fair-share.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { host, hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";
import { answer, dyno, siteOf } from "./sites.ts";

const command = ["sh", "-c", 'while printf "$$> "; read word && [ "$word" != bye ]; do echo "[$word]"; done'];
const PROMPT = /\d> ?$/;

async function inTurn(site, id, count) {
  const players = [];
  while (players.length < count) {
    players.push(await site.visit(id));
    await players.at(-1).see(/\d> ?$|in line/);
  }
  return players;
}

describe("a program's seats", () => {
  test("visitors beyond them are told their place and let in by themselves, in order, and other programs start", async () => {
    const site = await siteOf({ quiz: { command, seats: 1 }, other: { command } });
    const [first, second, third, fourth] = await inTurn(site, "quiz", 4);
    await second.see("All of this program's seats are taken. You are next in line.");
    await fourth.see("You are number 3 in line.");
    await (await site.visit("other")).see(PROMPT);
    second.type("impatient\r");
    await answer(first, "bye", "bye");
    expect(await answer(second, "hello", "[hello]")).not.toMatch(/impatient|in line/);
    await third.see("You are next in line.");
    await fourth.see("You are number 2 in line.");
    first.socket.emit("restart");
    await first.see("You are number 3 in line.");
  });

  test("Run Program and a reload keep a seat, and a place in line", async () => {
    const site = await siteOf({ quiz: { command, seats: 1 } });
    const [first, second, third] = await inTurn(site, "quiz", 3);
    const before = first.text;
    second.socket.emit("restart");
    first.socket.emit("restart");
    await first.until(() => first.text !== before && PROMPT.test(first.text));
    const running = first.text;
    const [firstAgain, secondAgain] = await Promise.all([first.reconnect(), second.reconnect()]);
    expect(await firstAgain.see(PROMPT)).toBe(running);
    await secondAgain.see("You are next in line.");
    await third.see("You are number 2 in line.");
  });

  test("a waiting visitor who has gone is passed over", async () => {
    const site = await siteOf({ quiz: { command, seats: 1 } });
    const [first, second, third] = await inTurn(site, "quiz", 3);
    second.socket.disconnect();
    await third.see("You are next in line.");
    first.type("bye\r");
    await third.see(PROMPT);
  });

  test("the copy whose visitor has been gone longest makes room, and only that one", async () => {
    const site = await siteOf({ quiz: { command, seats: 2 }, other: { command } });
    const [elsewhere] = await inTurn(site, "other", 1);
    const [later, longest] = await inTurn(site, "quiz", 2);
    let attached = 3;
    for (const player of [elsewhere, longest, later]) {
      player.socket.disconnect();
      await expect.poll(() => site.sessions.counts.attached).toBe(--attached);
      site.clock.skip(HOSTED_LIMITS.reloadMs);
    }
    await (await site.visit("quiz")).see(PROMPT);
    for (const player of [elsewhere, later])
      expect(await (await player.reconnect()).see(PROMPT)).toBe(player.text);
    await (await longest.reconnect()).see("You are next in line.");
  });

  test("one player's idle tabs give way to others, the least used first, until the shares are even", async () => {
    const site = await siteOf({ quiz: { command, seats: 4 } });
    const [busy] = await inTurn(site, "quiz", 1);
    const tabs = [];
    for (const wanted of [PROMPT, PROMPT, PROMPT, "in line"]) {
      tabs.push(await busy.newTab({ game: "quiz" }));
      await tabs.at(-1).see(wanted);
    }
    await answer(tabs[0], "earlier", "[earlier]");
    site.clock.skip(IN_USE_MS);
    await answer(busy, "now", "[now]");
    const newcomer = await site.visit("quiz");
    await newcomer.see(PROMPT);
    expect((await tabs[1].heard("closed")).text).toContain("since you have others open");
    await (await newcomer.newTab({ game: "quiz" })).see(PROMPT);
    await tabs[2].heard("closed");
    await (await newcomer.newTab({ game: "quiz" })).see("You are number 2 in line");
    expect([busy, tabs[0], tabs[3]].map((tab) => tab.last("closed"))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test("a line that one player's tabs have filled still takes another player, and serves them first", async () => {
    withLimits({ waitingSessions: 2 }, HOSTED_LIMITS);
    const site = await siteOf({ quiz: { command, seats: 1 } });
    const [first] = await inTurn(site, "quiz", 1);
    const tabs = [await first.newTab({ game: "quiz" }), await first.newTab({ game: "quiz" })];
    await tabs[1].see("number 2 in line");
    await (await site.visit("quiz")).see("You are next in line");
    expect((await tabs[1].heard("closed")).text).toContain("the line is full");
  });

  test("one player's tabs cannot shut out the others at their address", async () => {
    const server = await host(["--", ...command], { MAX_SESSIONS_PER_IP: "3" });
    const first = await arrive(server);
    await answer(first, "busy", "[busy]");
    const spares = [await first.newTab(), await first.newTab()];
    await expect(first.newTab()).rejects.toThrow("Too many sessions");
    for (const spare of spares) {
      await (await arrive(server)).see(PROMPT);
      expect((await spare.heard("closed")).text).toContain("since you have others open");
    }
    await expect(arrive(server)).rejects.toThrow("Too many sessions");
    await answer(first, "still", "[still]");
  });

  test("past the longest line, a visitor is asked to come back", async () => {
    withLimits({ waitingSessions: 1 }, HOSTED_LIMITS);
    const site = await siteOf({ quiz: { command, seats: 1 } });
    await inTurn(site, "quiz", 2);
    expect((await (await site.visit("quiz")).heard("closed")).text).toContain("the line is full");
  });
});

describe.skipIf(!programs.python3 || !existsSync("/proc/self"))("the server's room", () => {
  test("a dyno holds more than 60 small programs", async () => {
    const server = await host(["--", ...command], dyno());
    const crowd = await Promise.all(times(64, () => arrive(server)));
    const screens = await Promise.all(crowd.map((player) => player.see(PROMPT)));
    expect(new Set(screens).size).toBe(64);
  });

  test("of a class that arrives at once for a heavy program, only as many start as fit", async () => {
    const server = await hostPython('held = b"x" * (90 << 20)\ninput("> ")', [], dyno());
    const crowd = await Promise.all(times(10, () => arrive(server)));
    await Promise.all(crowd.map((player) => player.see(/>$|in line/)));
    expect(crowd.filter((player) => player.text.includes("in line")).length).toBeGreaterThanOrEqual(6);
  });

  test("when memory is short a newcomer waits, until a program whose visitor has gone makes room", async () => {
    const source = 'held = b"x" * (90 << 20)\nwhile True: print(input("> ").upper())';
    const server = await hostPython(source, [], dyno(300));
    const running = [];
    let newcomer;
    while (running.length < 3) {
      newcomer = await arrive(server);
      if ((await newcomer.see(/>$|in line/)).includes("in line")) break;
      await answer(newcomer, "up", "UP");
      running.push(newcomer);
    }
    await newcomer.see("The server is full just now. You are next in line.");
    await answer(running[0], "alive", "ALIVE");
    for (const player of running) player.socket.disconnect();
    await expect.poll(() => server.sessions.counts.attached).toBe(1);
    server.clock.skip(HOSTED_LIMITS.reloadMs);
    await answer(newcomer, "in", "IN");
    expect(server.logs.filter(({ limit }) => limit)).toEqual([]);
  });
});
