import { once } from "node:events";
import fc from "fast-check";
import { expect, test } from "vitest";
import { arrive } from "../support/player.ts";
import { rawConnection } from "../support/raw-connection.ts";
import { termcade } from "../support/servers.ts";
import { LONG } from "../support/system.ts";

test("a seeded fuzz of handshakes, events and payloads leaves the server up and a bystander's game intact", async () => {
  const server = await termcade([], { MAX_SESSIONS_PER_IP: "5000" });
  const bystander = await arrive(server, { game: "riddles" });
  await bystander.say("Sam", "", "zzz");
  const before = bystander.screen;

  const nested = (open, close) =>
    fc.integer({ min: 100, max: 2500 }).map((depth) => `${open.repeat(depth)}0${close.repeat(depth)}`);
  const keys = fc.constantFrom(
    "game",
    "invite",
    "watch",
    "player",
    "session",
    "cols",
    "rows",
    "reader",
    "on",
    "key",
    "__proto__",
    "toString",
  );
  const plausible = fc.oneof(
    fc.jsonValue(),
    fc.integer(),
    fc.boolean(),
    fc.constantFrom("duel", "daily-hangman", "constructor", "\0", "\ud800", "\r\r\x03"),
  );
  const json = fc.oneof(
    fc.oneof(plausible, fc.dictionary(keys, plausible)).map((value) => JSON.stringify(value)),
    fc.integer({ min: 1000, max: 40_000 }).map((length) => `"${"x".repeat(length)}"`),
    nested("[", "]"),
    nested('{"a":', "}"),
  );
  const name = fc.constantFrom(
    ...[
      "input",
      "resize",
      "restart",
      "paste",
      "open",
      "share",
      "preferences",
      "bus",
      "error",
      "disconnect",
      "__proto__",
      7,
      null,
    ].map((each) => JSON.stringify(each)),
  );
  const packet = fc.oneof(
    {
      weight: 10,
      arbitrary: fc
        .tuple(fc.constantFrom("2", "2", "21"), name, json)
        .map(([type, event, payload]) => `${type}[${event},${payload}]`),
    },
    {
      weight: 1,
      arbitrary: fc.constantFrom(
        "0",
        "0/other,",
        "1",
        "30[]",
        "4{}",
        '51-["input",{"_placeholder":true,"num":0}]',
        Buffer.from([1, 2]),
      ),
    },
    { weight: 1, arbitrary: fc.string() },
  );
  const handshake = fc.oneof(
    json,
    fc.constant("{}"),
    fc.dictionary(keys, plausible, { maxKeys: 2 }).map((value) => JSON.stringify(value)),
  );
  for (const [auth, packets] of fc.sample(fc.tuple(handshake, fc.array(packet, { maxLength: 12 })), {
    seed: 4,
    numRuns: LONG ? 2000 : 100,
  })) {
    const engine = await rawConnection(server);
    const closed = once(engine, "close");
    engine.send(`0${auth}`);
    await Promise.race([once(engine, "message"), closed]);
    for (const each of [...packets, "not a packet"]) engine.send(each);
    await closed;
  }

  expect(server.output).not.toContain('"error"');
  expect((await bystander.reconnect()).screen).toBe(before);
  expect(await (await arrive(server)).say("1")).toContain("What is your name?");
});
