// Text that arrives while a question is waiting.
import { expect, test } from "vitest";
import { Complaint } from "../../server/games/api/index.ts";
import { anyLine, playing } from "../support/games.ts";
import { textOf } from "../support/player.ts";
import { times } from "../support/seeds.ts";

const history = times(100, (line) => `line ${line}`);
const everything = (player) => textOf(player.terminal, 0).split("\n");

test("printed text goes above the prompt at once, and the scrollback and the half-typed line stay", async () => {
  let io;
  const player = await playing(async (given) => {
    io = given;
    io.print(history);
    io.print([`Heard ${await io.ask({ label: "Say", parse: (line) => line || new Complaint("Louder.") })}`]);
    await io.ask(anyLine("More"));
  });
  await player.say("");
  player.type("hllo\x1b[D\x1b[D\x1b[D");
  await player.see("hllo");
  io.print(["A bell rings."]);
  await player.see("A bell rings.");
  expect(everything(player)).toEqual([...history, "Say >", "A bell rings.", "Louder.", "Say > hllo"]);
  await player.say("e");
  expect(everything(player).slice(101)).toEqual([
    "A bell rings.",
    "Louder.",
    "Say > hello",
    "Heard hello",
    "More >",
  ]);
});

test("so it does when askUntil is woken to print", async () => {
  const player = await playing(async (io) => {
    io.print(history);
    for (let tick = 1; ; tick++) {
      await io.askUntil(anyLine(), io.countdown(1000));
      io.print([`tick ${tick}`]);
    }
  });
  player.type("ab");
  await player.see("> ab");
  await player.server.clock.advance(2000);
  await player.see("tick 2");
  expect(everything(player)).toEqual([...history, "tick 1", "tick 2", "Say > ab"]);
});

test("on a page, it goes below that page, which still hides its secrets from watchers", async () => {
  let io;
  const player = await playing((given) => {
    io = given;
    io.show(({ watcher }) => [watcher ? "Hidden" : "Secret"]);
    return io.ask(anyLine());
  });
  io.print(["News"]);
  expect(await player.see("News")).toBe("Secret News Say >");
  player.socket.emit("share", { on: true });
  const watcher = await player.newTab({ watch: (await player.heard("sharing")).id });
  expect(watcher.text).toBe("Hidden News Say >");
});
