import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { LIMITS } from "../../server/config/limits.ts";
import { readSettings } from "../../server/config/settings.ts";
import { addressOf } from "../../server/web/address.ts";
import { withLimits } from "../support/limits.ts";
import { arrive, Player } from "../support/player.ts";
import { rawConnection } from "../support/raw-connection.ts";
import { hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { arcade } from "../support/servers.ts";
import { tinySite, tinySiteWith } from "../support/tiny-site.ts";

/** The header only names the visitor. Every connection is to the test's own server on loopback. */
const from = (address) => ({ extraHeaders: { "x-forwarded-for": address } });

describe("sessions", () => {
  test("past MAX_SESSIONS a visitor is refused, a returning one is not, and a detached session gives way", async () => {
    const server = await tinySiteWith({ MAX_SESSIONS: "2" });
    const [ada, bob] = [await arrive(server), await arrive(server)];
    await expect(arrive(server)).rejects.toThrow("every seat is taken");
    await expect(arrive(server, { watch: "abc" })).rejects.toThrow("every seat is taken");
    const back = await ada.reconnect();
    bob.socket.disconnect();
    await expect.poll(() => server.sessions.counts.detached).toBe(1);
    await arrive(server);
    expect(server.sessions.find(bob.tokens.session)).toBeUndefined();
    back.type("still here");
    await back.see("still here");
  });

  test("a crowd that arrives at once does not get past MAX_SESSIONS", async () => {
    const server = await tinySiteWith({ MAX_SESSIONS: "5" });
    const crowd = await Promise.allSettled(times(40, () => arrive(server)));
    expect(crowd.filter(({ status }) => status === "fulfilled")).toHaveLength(5);
  });

  test("MAX_SESSIONS_PER_IP holds for one address, and only its own detached sessions give way to it", async () => {
    const server = await tinySiteWith({ MAX_SESSIONS_PER_IP: "1", TRUST_PROXY: "1" });
    await arrive(server, {}, from("192.0.2.1"));
    (await arrive(server, {}, from("192.0.2.2"))).socket.disconnect();
    await expect.poll(() => server.sessions.counts.detached).toBe(1);
    await expect(arrive(server, {}, from("192.0.2.9, 192.0.2.1"))).rejects.toThrow(
      "Too many sessions are open from your network",
    );
    expect((await arrive(server, {}, from("192.0.2.2"))).text).toBe("ready");
  });

  test("a class of 100 behind one address plays with the defaults", async () => {
    const server = await arcade();
    const pupils = await Promise.all(times(100, () => arrive(server, { game: "hangman" })));
    const screens = await Promise.all(pupils.map((pupil) => pupil.say("Sam", "Cork", "", "e")));
    expect(screens.filter((screen) => screen.includes("in the word"))).toHaveLength(100);
  });

  test("the rate of new sessions follows MAX_SESSIONS_PER_IP", async () => {
    const server = await tinySiteWith({ MAX_SESSIONS_PER_IP: "10", TRUST_PROXY: "1" });
    for (let visit = 0; visit < 10 * LIMITS.handshakesPerMinutePerSeat; visit++)
      (await arrive(server, {}, from("192.0.2.1"))).socket.disconnect();
    await expect(arrive(server, {}, from("192.0.2.1"))).rejects.toThrow("Too many new sessions");
    expect((await arrive(server, {}, from("192.0.2.2"))).text).toBe("ready");
  });

  test("connections that never shake hands are counted too", async () => {
    const server = await tinySiteWith({ MAX_SESSIONS_PER_IP: "1" });
    for (let connection = 0; connection < 52; connection++) await rawConnection(server);
    await expect(rawConnection(server)).rejects.toThrow("websocket error");
  });
});

test.each([
  [0, "192.0.2.1", "127.0.0.1"],
  [1, "192.0.2.1, 192.0.2.2", "192.0.2.2"],
  [2, "192.0.2.1, 192.0.2.2, 192.0.2.3", "192.0.2.2"],
  [1, "192.0.2.1:4711", "192.0.2.1"],
  [1, "nonsense", "127.0.0.1"],
  [1, "2001:db8::7", "2001:db8:0:0::/64"],
  [1, "[2001:0DB8:1:2:3::7]:4711", "2001:db8:1:2::/64"],
  [1, "fe80::1%br-lan", "fe80:0:0:0::/64"],
  [1, "::ffff:192.0.2.1", "192.0.2.1"],
  [1, "", "127.0.0.1"],
  [1, "0x7f.1", "127.0.0.1"],
  [3, "192.0.2.1, 192.0.2.2", "192.0.2.1"],
])("with TRUST_PROXY=%i, the header %j means %s", (hops, header, address) => {
  expect(
    addressOf(
      { socket: { remoteAddress: "::ffff:127.0.0.1" }, headers: { "x-forwarded-for": header } },
      { trustProxy: hops },
    ),
  ).toBe(address);
});

test("X-Real-IP is believed on Railway, unless TRUST_PROXY is set, and nowhere else", () => {
  const headers = { "x-real-ip": "192.0.2.1", "x-forwarded-for": "192.0.2.2" };
  const addressWith = (env) =>
    addressOf({ socket: { remoteAddress: "127.0.0.1" }, headers }, readSettings(env, 1));
  const railway = { RAILWAY_PROJECT_ID: "1" };
  expect([railway, { ...railway, TRUST_PROXY: "1" }, { DYNO: "web.1" }, {}].map(addressWith)).toEqual([
    "192.0.2.1",
    "192.0.2.2",
    "192.0.2.2",
    "127.0.0.1",
  ]);
});

test.each(["websocket", "polling"])(
  "over %s, the site's own origin is let in and a foreign one is refused",
  async (transport) => {
    const server = await tinySite();
    const as = (origin) => arrive(server, {}, { transports: [transport], extraHeaders: { origin } });
    const own = await as(server.url);
    own.type("let in");
    await own.see("let in");
    for (const origin of ["https://other.example", "null"]) await expect(as(origin)).rejects.toThrow("error");
  },
);

describe("messages", () => {
  test("one that is too large closes its connection, and the session is still there", async () => {
    const player = await (await arcade()).resume("hangman", hangmanRound(["P"]));
    player.type("x".repeat(LIMITS.messageBytes));
    await player.heard("disconnect");
    expect((await player.reconnect()).screen).toBe(player.screen);
  });

  test("a terminal's size is brought within the limits, and nonsense is refused", async () => {
    const server = await arcade();
    const player = await server.resume("number", {
      version: 1,
      level: "own",
      low: 1,
      high: 9,
      secret: 5,
      startedAt: 0,
      wonAt: null,
      guessCount: 0,
      recent: [],
    });
    player.raw = "";
    player.socket.emit("resize", { cols: 1e6, rows: 1e6 });
    await player.until(() => player.raw);
    expect(player.raw.split("\n")).toHaveLength(LIMITS.terminal.maxRows);
    player.socket.emit("resize", null);
    expect((await player.heard("notice")).text).toContain("did not understand");
    await expect(arrive(server, { cols: -1, rows: 24, game: 5 })).rejects.toThrow("did not understand");
    await expect(arrive(server, { game: "chess" })).rejects.toThrow("no such game");
  });

  test("typing past the rate is dropped with a notice, a flood is cut off, and others type on", async () => {
    const server = await arcade();
    const [flooder, bystander] = [await arrive(server), await arrive(server)];
    for (let message = 0; message < 2 * LIMITS.refusedMessages; message++) flooder.type("x".repeat(2000));
    expect((await flooder.heard("notice")).text).toContain("too much typing");
    expect((await flooder.heard("closed")).text).toContain("too many messages");
    expect(await bystander.say("help")).toContain("the rules");
  });

  test("many sessions from one address share an allowance too", async () => {
    const server = await tinySiteWith({ MAX_SESSIONS_PER_IP: "8" });
    const players = await Promise.all(times(8, () => arrive(server)));
    for (const player of players) player.type("x".repeat(LIMITS.keystrokes.burst - 100));
    await expect.poll(() => players.some((player) => player.last("notice"))).toBe(true);
  });

  test("keys that are typed ahead are kept up to the limit", async () => {
    const player = await arrive(await arcade());
    player.type(`\r${"\x7f".repeat(LIMITS.typeaheadKeys - 2)}abcd`);
    expect(await player.see("> a")).toMatch(/> ab$/);
  });

  test("a game sends no more to a client that does not acknowledge, and redraws once it does", async () => {
    const player = await arrive(await arcade());
    const waiting = [];
    player.acknowledges = false;
    player.socket.on("output", (_, drawn) => drawn && waiting.push(drawn));
    player.type(`${"\r".repeat(500)}1\r`);
    await player.until(() => player.last("place").game === "hangman");
    expect(player.raw.length).toBeLessThan(LIMITS.unacknowledgedOutput + 5000);
    expect(player.text).toContain("Choose a game");
    for (const drawn of waiting) drawn();
    await player.see("What is your name?");
  });
});

/** Serves a program that writes so many kilobytes as fast as it may, and then its last word. */
function floodingSite(kilobytes, env = {}) {
  return tinySiteWith(env, (port) => {
    let [left, paused] = [kilobytes, false];
    function flood() {
      for (; !paused && left > 0; left -= 4) port.write(`\r${"y".repeat(79)}`.repeat(50));
      if (paused) return;
      port.write("\r\nEND");
      port.exit({ code: 0 });
    }
    return {
      start: flood,
      setPaused(now) {
        paused = now;
        if (!paused) flood();
      },
    };
  });
}

test("a client that acknowledges output without reading it is cut off", async () => {
  const server = await floodingSite(Number.POSITIVE_INFINITY, { METRICS_TOKEN: "t" });
  const socket = new WebSocket(`${server.url}/socket.io/?EIO=4&transport=websocket`).on("error", () => {});
  onTestFinished(() => socket.terminate());
  await once(socket, "message");
  socket.send("40");
  await once(socket, "message");
  socket.pause();
  const refusals = async () => {
    // The server asks for one acknowledgement in every 32 KB, and ignores any that it has not asked for.
    for (let id = 0; id < 1000; id++) socket.send(`43${id}[]`);
    return (await fetch(`${server.url}/metrics`, { headers: { authorization: "Bearer t" } })).text();
  };
  await expect.poll(refusals).toContain('termcade_refusals_total{reason="output"} 1');
});

test("an honest client takes megabytes over polling", async () => {
  const player = new Player(await floodingSite(3000), {}, { transports: ["polling"] });
  expect(await player.heard("exit")).toEqual({ code: 0 });
  expect([player.raw.length, player.prompt]).toEqual([3_000_005, "END"]);
});

test("requests to the API and /scores are limited by address, and the pages are not", async () => {
  withLimits({ apiRequestsPerMinute: 20 });
  const { url } = await arcade({ TRUST_PROXY: "1" });
  const status = async (path, address) =>
    (await fetch(url + path, { headers: from(address).extraHeaders })).status;
  const allowed = new Set();
  for (let request = 0; request < LIMITS.apiRequestsPerMinute; request++)
    allowed.add(await status("/api/scores/riddles", "192.0.2.1"));
  expect([...allowed]).toEqual([200]);
  const after = [
    ["/api/scores/riddles", "192.0.2.1"],
    ["/scores", "192.0.2.1"],
    ["/", "192.0.2.1"],
    ["/scores", "192.0.2.2"],
  ];
  expect(await Promise.all(after.map((request) => status(...request)))).toEqual([429, 429, 200, 200]);
});
