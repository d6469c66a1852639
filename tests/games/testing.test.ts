// What `termcade/testing` promises, beyond what the games' own tests show.
import { expect, test, vi } from "vitest";
import { anyLine, tinyGame } from "../support/games.ts";
import { arcade } from "./headless.ts";

test.each(["hangman", "daily-hangman"])("the seed decides a round of %s", async (game) => {
  async function wordFor(seed) {
    const player = await (await arcade({ seed, now: 0 })).join({
      game,
      remembered: { name: "Sam", city: "Cork" },
    });
    await player.say("");
    return (await player.round()).word;
  }
  const word = await wordFor(1);
  expect(await wordFor(1)).toBe(word);
  expect(await wordFor(2)).not.toBe(word);
});

test("a game's bug rejects the act that met it, with the game's own stack", async () => {
  async function faulty(io) {
    await io.ask(anyLine());
    throw new Error("Out of cheese");
  }
  const player = await (await arcade({ games: [tinyGame("tiny", faulty)] })).join({ game: "tiny" });
  await expect(player.say("go")).rejects.toMatchObject({
    message: "Out of cheese",
    stack: expect.stringContaining("faulty"),
  });
  expect(player.text).toContain("Sorry, something went wrong");
});

test("a test's own mistakes are named", async () => {
  await expect(arcade({ games: [tinyGame("tiny")] })).rejects.toThrow("game tiny: play must be a function");
  const opened = await arcade({ games: ["riddles"] });
  await expect(opened.join({ game: "riddle" })).rejects.toThrow("There are: riddles, daily-riddles.");
  await expect(opened.board("riddle")).rejects.toThrow('There is no board "riddle"');
  await expect(opened.advance(-1)).rejects.toThrow("cannot advance");
  const player = await opened.join();
  await expect(player.press("Up")).rejects.toThrow('There is no key "Up"');
  await player.disconnect();
  await expect(player.say("1")).rejects.toThrow("Reload it first");
  await opened.close();
  await expect(opened.join()).rejects.toThrow("closed");
});

test("a game from another copy of the package complains, quits and knows an outage", async () => {
  const own = await import("../../server/games/api/index.ts");
  vi.resetModules();
  const other = await import("../../server/games/api/index.ts");
  expect(other.Quit).not.toBe(own.Quit);
  const game = tinyGame("tiny", async (io) => {
    await other.unlessQuit(io.ask(other.wholeNumber("First", 1, 9)));
    await other.unlessOutage(Promise.reject(new own.Outage()));
    throw (await io.ask(other.yesNo("Outage?"))) ? new other.Outage() : new other.Quit();
  });
  const player = await (await arcade({ games: [game] })).join({ game: "tiny" });
  expect(await player.say("x")).toContain("Type a whole number from 1 to 9.");
  expect(await player.say("quit", "y")).toContain("tiny needs the database");
  expect(await player.say("tiny", "1", "n")).toContain("Bye.");
  class Special extends own.Quit {}
  expect([new Special() instanceof other.Quit, new other.Quit() instanceof Special]).toEqual([true, false]);
});
