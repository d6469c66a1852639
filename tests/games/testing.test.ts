// What `termcade/testing` promises, beyond what the games' own tests show.
import { expect, test } from "vitest";
import { anyLine, tinyGame } from "../support/tiny-game.ts";
import { arcade, inGame } from "./headless.ts";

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
  const player = await inGame(faulty);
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
