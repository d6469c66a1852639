// Pastes, keys that cross an event on the network, and `open`.
import { expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { arcade } from "../support/servers.ts";
import { tinySite } from "../support/tiny-site.ts";

const paste = (player, text) => player.socket.emitWithAck("paste", text);

test("a paste into a game counts as keystrokes", async () => {
  const player = await arrive(await arcade());
  expect(await paste(player, "help\r")).toBe(true);
  await player.see("the rules");
  expect(await paste(player, "x".repeat(LIMITS.keystrokes.burst + 1))).toBe(false);
  expect((await player.heard("notice")).text).toContain("too much typing");
});

test("only one piece of a paste waits for a program, however often its sender reconnects", async () => {
  const waiting = [];
  const server = await tinySite(() => ({ paste: () => new Promise((resolve) => waiting.push(resolve)) }));
  const player = await arrive(server);
  player.socket.emit("paste", "first", () => {});
  expect(await paste(player, "second")).toBe(false);
  expect(await paste(await player.reconnect(), "third")).toBe(false);
  expect(waiting).toHaveLength(1);
});

test("a flood of pieces is cut off, also when the program takes them all", async () => {
  const player = await arrive(await tinySite(() => ({ paste: async () => true })));
  times(5000, () => player.socket.emit("paste", "x", () => {}));
  expect((await player.heard("closed")).text).toContain("too many messages");
});

test("the rest of a paste does not start a program that has ended", async () => {
  const server = await tinySite();
  const player = await arrive(server);
  server.ports[0].exit(0);
  expect(await paste(player, "more\rlines\r")).toBe(false);
  expect(player.events.filter(([event]) => event === "started")).toHaveLength(1);
});

test.each([
  ["withdrawn", (port) => port.withdraw()],
  ["exit", (port) => port.exit(0)],
])("keys that were sent before a client confirmed %s are dropped", async (event, cause) => {
  const server = await tinySite();
  const player = await arrive(server, { confirms: true });
  player.socket.on(event, (...payload) => {
    player.type("\rstale");
    payload.at(-1)();
    player.type("\r");
    player.type("fresh");
  });
  cause(server.ports[0]);
  await player.see("fresh");
  expect(server.received).toBe(event === "exit" ? "fresh" : "\rfresh");
  expect(player.events.filter(([name]) => name === "started")).toHaveLength(event === "exit" ? 2 : 1);
});

test("open leaves a round saved, offers it on the way back, and refuses an unknown game", async () => {
  const player = await (await arcade()).resume("hangman", hangmanRound(["P"]));
  player.socket.emit("open", {});
  await player.see("Choose a game");
  player.socket.emit("open", { game: "hangman" });
  await player.see("Continue it?");
  player.socket.emit("open", { game: "chess" });
  expect((await player.heard("notice")).text).toContain("did not understand");
  expect(await player.say("y")).toContain("P _ _ _ _ _");
});

test("a callback on input is called before the echo, and with no keys nothing else happens", async () => {
  const player = await arrive(await arcade());
  const order = [];
  player.socket.on("output", (text) => order.push(text));
  expect(await player.socket.emitWithAck("input", "")).toBe(true);
  player.socket.emit("input", "h", () => order.push("received"));
  await player.see(/> h$/);
  expect(order).toEqual(["received", "h"]);
});
