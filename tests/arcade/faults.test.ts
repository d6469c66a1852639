// A bug in a game reaches its own player, and nobody else.
import { expect, test } from "vitest";
import { z } from "zod";
import * as api from "../../server/games/api/index.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { inGame } from "../games/headless.ts";
import { anyLine, playing, tinyGame } from "../support/games.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade } from "../support/servers.ts";

const bug = () => JSON.parse("{");
const errorsIn = (server) =>
  server.logs.map((line) => JSON.parse(line)).filter(({ level }) => level === "error");

function throwsWhenDrawnAgain() {
  let draws = 0;
  return () => (draws++ > 0 ? bug() : [api.TYPEWRITER, "Hello"]);
}

/** Where a game can throw, a game that throws there, and what its player does to set that off. */
const FAULTS = [
  ["its turn", (io) => io.ask(anyLine()).then(bug), (player) => player.type("\r")],
  ["a parser", (io) => io.ask({ label: "Say", parse: bug }), (player) => player.type("\r")],
  [
    "a view, at a resize",
    (io) => (io.show(({ cols }) => [cols < 50 ? bug() : ""]), io.ask(anyLine())),
    (player) => player.socket.emit("resize", { cols: 40, rows: 24 }),
  ],
  [
    "a view, when the typewriter ends",
    (io) => (io.show(throwsWhenDrawnAgain()), io.ask(anyLine())),
    () => {},
  ],
  [
    "a promise given to askUntil",
    (io) => io.askUntil(anyLine(), io.countdown(1000).then(bug)),
    (player) => player.server.clock.advance(1000),
  ],
  [
    "a move on a shared round",
    async (io) => {
      const table = await api.SharedRound.open(io, z.unknown(), await api.SharedRound.create(io, {}));
      await io.ask(anyLine());
      await table.change(bug);
    },
    (player) => player.type("\r"),
  ],
];

test("wherever a game throws, it gets one apology and one log line, and its round stays saved", async () => {
  const games = FAULTS.map(([, play], index) =>
    tinyGame(`g${index}`, (io) => (io.begin({ move: 1 }), play(io))),
  );
  const server = await arcade({}, new Catalogue(games));
  const bystander = await arrive(server);
  for (const [index, [where, , trigger]] of FAULTS.entries()) {
    const game = games[index].id;
    const unlucky = await arrive(server, { game, reducedMotion: false });
    await trigger(unlucky);
    expect(await unlucky.heard("exit"), where).toEqual({ code: 1 });
    expect(unlucky.raw.match(/Sorry, something went wrong|JSON/g), where).toEqual([
      "Sorry, something went wrong",
    ]);
    expect(errorsIn(server).slice(index), where).toMatchObject([{ game }]);
    expect(server.store.health.database, where).toBe("up");
    expect(await server.roundOf(unlucky.tokens.player, game), where).toEqual({ move: 1 });
  }
  bystander.type("help\r");
  await bystander.see("the rules");
});

test("a bug in a daily challenge is not called an outage", async () => {
  const challenge = { board: { shown: 1, heading: "", merit: api.most }, deal: bug };
  const player = await playing((io) =>
    api.dailyOf({ id: "tiny", title: "Tiny", rules: [] }, challenge).play(io),
  );
  await player.say("Sam", "");
  expect(await player.heard("exit")).toEqual({ code: 1 });
  expect(player.text).not.toContain("database");
});

test("a game that swallows every error is still stopped, and does not spin", async () => {
  let asked = 0;
  const player = await inGame(async (io) => {
    for (; asked < 1000; asked++) await io.ask(anyLine()).catch(() => {});
  });
  await player.arcade.close();
  expect(asked).toBe(2);
});

test("a game that has been left cannot write on the lobby", async () => {
  let left;
  const player = await inGame((io) => ((left = io), io.ask(anyLine())));
  await player.say("quit");
  left.print(["Boo"]);
  left.remark("Boo");
  expect(left.signal.aborted).toBe(true);
  expect(await player.say("?")).toMatch(/^(?!.*Boo).*Choose a game/);
});

test("the server is out of a game's reach", async () => {
  let io;
  let table;
  await inGame(async (given) => {
    io = given;
    table = await api.SharedRound.open(io, z.unknown(), await api.SharedRound.create(io, {}));
    await io.ask(anyLine());
  });
  expect(Reflect.ownKeys(io)).toEqual([]);
  const objects = Object.entries(table).filter(([, value]) => typeof value === "object");
  expect(objects).toEqual([["state", {}]]);
});

test("an address that begins too many rounds or invitations is told so, and can finish what it has", async () => {
  withLimits({ newRounds: { perAddress: 2, windowMs: 60_000 } });
  const server = await arcade({ TRUST_PROXY: "1" });
  const saved = await server.resume("hangman", hangmanRound());
  const player = await arrive(server, { game: "dungeon" });
  await player.say("Sam", "quit", "dungeon", "", "quit");
  for (const game of ["dungeon", "duel"])
    expect(await player.say(game, "")).toMatch(/too many rounds today.*Choose a game/);
  expect(await saved.say("planet")).toContain("Score recorded");
  const elsewhere = await arrive(
    server,
    { game: "dungeon" },
    { extraHeaders: { "x-forwarded-for": "192.0.2.7" } },
  );
  expect(await elsewhere.say("Ada")).toContain("The Doormat");
  await server.clock.advance(60_000);
  expect(await player.say("dungeon", "")).toContain("The Doormat");
});
