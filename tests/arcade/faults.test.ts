// A bug in a game reaches its own player, and nobody else.
import { expect, test } from "vitest";
import { z } from "zod";
import * as api from "../../server/games/api/index.ts";
import { anyLine, playing } from "../support/games.ts";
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

test.each([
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
])(
  "a game that throws in %s gets one apology and one log line, and its round stays saved",
  async (_, play, trigger) => {
    const unlucky = await playing((io) => (io.begin({ move: 1 }), play(io)), { reducedMotion: false });
    const { server } = unlucky;
    const bystander = await arrive(server);
    await trigger(unlucky);
    expect(await unlucky.heard("exit")).toEqual({ code: 1 });
    expect(unlucky.raw.match(/Sorry, something went wrong|JSON/g)).toEqual(["Sorry, something went wrong"]);
    expect(errorsIn(server)).toMatchObject([{ game: "tiny" }]);
    expect(server.store.health.database).toBe("up");
    expect(await server.roundOf(unlucky.tokens.player, "tiny")).toEqual({ move: 1 });
    expect(await bystander.say("help")).toContain("the rules");
  },
);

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
  const player = await playing(async (io) => {
    for (; asked < 1000; asked++) await io.ask(anyLine()).catch(() => {});
  });
  await player.server.stop();
  expect(asked).toBe(2);
});

test("a game that has been left cannot write on the lobby", async () => {
  let left;
  const player = await playing((io) => ((left = io), io.ask(anyLine())));
  await player.say("quit");
  left.print(["Boo"]);
  left.remark("Boo");
  expect(left.signal.aborted).toBe(true);
  expect(await player.say("?")).toMatch(/^(?!.*Boo).*Choose a game/);
});

test("the server is out of a game's reach", async () => {
  let io;
  let table;
  await playing(async (given) => {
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
