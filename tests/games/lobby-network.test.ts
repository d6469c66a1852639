// What the lobby does with a socket's events, a player's token and their address.
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { newToken } from "../../server/runtime/tokens.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { arcade } from "../support/servers.ts";

test("quit in the lobby ends the program, and Enter starts it again", async () => {
  const player = await arrive(await arcade());
  await player.say("quit");
  expect(await player.heard("exit")).toEqual({ code: 0 });
  expect(await player.say("")).toContain("Choose a game");
});

test("Run Program leaves the round saved, and it is offered; no and then yes gives it up", async () => {
  const player = await (await arcade()).resume("hangman", hangmanRound(["P"]));
  player.socket.emit("restart");
  await player.see("You have an unfinished round");
  expect(await player.say("")).toContain("P _ _ _ _ _");
  player.socket.emit("restart");
  await player.see("Continue it?");
  expect(await player.say("n")).toContain("Give it up?");
  expect(await player.say("y")).toContain("Enter to play as Sam");
  expect(await player.server.roundOf(player.tokens.player, "hangman")).toBeUndefined();
});

describe("the player code", () => {
  const CODE = /(?:\w{4}-){4}\w{4}/;

  test("makes another device the same player, however it is typed", async () => {
    const server = await arcade();
    const laptop = await server.resume("hangman", hangmanRound());
    const [code] = CODE.exec(await laptop.say("planet", "c", "p"));
    const phone = await arrive(server);
    expect(await phone.say("p", code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o"))).toContain(
      "This device now plays as Sam",
    );
    expect(phone.tokens.player).toBe(laptop.tokens.player);
    expect(await phone.say("l", "1")).toContain(">1 Sam");
  });

  test("can only be guessed at a few times by a player or from an address, and that lifts after ten minutes", async () => {
    withLimits({ codeGuesses: { ...LIMITS.codeGuesses, perAddress: 7 } });
    const server = await arcade();
    const sam = await server.resume("hangman", hangmanRound());
    const [first, second] = [await arrive(server), await arrive(server)];
    expect(await first.say("p", ...times(5, newToken))).toContain("No player has that code");
    expect(await (await first.newTab()).say("p", sam.tokens.player)).toContain("Too many tries");
    expect(await second.say("p", ...times(2, newToken))).toContain("No player has that code");
    expect(await second.say(sam.tokens.player)).toContain("Too many tries");
    await server.clock.advance(10 * 60_000);
    expect(await (await first.reconnect()).say(sam.tokens.player)).toContain("now plays as Sam");
  });
});
