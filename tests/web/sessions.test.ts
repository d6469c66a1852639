import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { siteOfHost } from "../../server/cli/host.ts";
import { LIMITS } from "../../server/config/limits.ts";
import { createLog } from "../../server/runtime/log.ts";
import { serveSite } from "../../server/site/serve-site.ts";
import { TestClock } from "../support/clock.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade } from "../support/servers.ts";
import { tinySite } from "../support/tiny-site.ts";

const MINUTE = 60_000;

test("a duplicated tab takes the session, and the older is closed", async () => {
  const older = await arrive(await tinySite());
  await arrive(older.server, older.tokens);
  expect(await older.heard("closed")).toEqual({ text: "This session has moved to another tab." });
});

test("a detached session ends after 5 minutes, and its round stays saved", async () => {
  const server = await arcade();
  const player = await server.resume("hangman", hangmanRound(["P"]));
  player.socket.disconnect();
  await expect.poll(() => server.sessions.counts.detached).toBe(1);
  await server.clock.advance(5 * MINUTE - 1);
  expect(server.sessions.counts.detached).toBe(1);
  await server.clock.advance(1);
  expect(server.sessions.counts).toEqual({ attached: 0, detached: 0, watchers: 0 });
  expect((await player.reconnect()).text).toContain("P _ _ _ _ _");
});

test("a hosted program is kept for 2 minutes", async () => {
  const clock = new TestClock();
  const env = { ...process.env, DATABASE_URL: "", PORT: "0", HOST: "127.0.0.1" };
  const server = await serveSite(siteOfHost(["cat"]), env, createLog({ write() {} }), { clock });
  onTestFinished(async () => {
    // Ending a process takes time, which this clock must be made to give.
    const ticking = setInterval(() => void clock.advance(10), 10);
    await server.stop().finally(() => clearInterval(ticking));
  });
  (await arrive({ url: `http://127.0.0.1:${server.port}` })).socket.disconnect();
  await expect.poll(() => server.sessions.counts.detached).toBe(1);
  await clock.advance(2 * MINUTE - 1);
  expect(server.sessions.counts.detached).toBe(1);
  await clock.advance(1);
  expect(server.sessions.counts.detached).toBe(0);
});

test("a connection that never shakes hands is closed, and one that did is not", async () => {
  const server = await tinySite();
  // socket.io sets its own timers.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const player = await arrive(server);
  const silent = new WebSocket(`${server.url}/socket.io/?EIO=4&transport=websocket`);
  const packets = [];
  silent.on("message", (packet) => packets.push((packet as Buffer).toString()[0]));
  await once(silent, "message");
  vi.advanceTimersByTime(LIMITS.handshakeMs);
  await once(silent, "close");
  // Only the opening packet: it was closed before any ping could go unanswered.
  expect(packets).toEqual(["0"]);
  player.type("still here");
  await player.see("still here");
});

test("a session is closed 30 minutes after its last key, and told why", async () => {
  const server = await arcade();
  const player = await arrive(server);
  await server.clock.advance(20 * MINUTE);
  await player.say("help");
  await server.clock.advance(30 * MINUTE - 1);
  expect(server.sessions.counts.attached).toBe(1);
  await server.clock.advance(1);
  expect((await player.heard("closed")).text).toContain("without a key");
  expect(server.sessions.counts.attached).toBe(0);
});
