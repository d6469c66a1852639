import { expect, test } from "vitest";
import { DAY_MS } from "../../server/config/limits.ts";
import { missesFor, questCommand } from "../support/rounds.ts";
import { arcade } from "./headless.ts";

async function begin(server, name, game = "daily-hangman") {
  const player = await server.join({ game });
  await player.say(name, "");
  return player;
}

const solve = async (player) => player.say((await player.round()).word, "");

test("a second try changes nothing, under another name or from a tab that was already open", async () => {
  const server = await arcade();
  const player = await server.join({ game: "daily-hangman" });
  const waiting = await player.newTab({ game: "daily-hangman" });
  await player.say("Sam", "");
  await player.say(...missesFor((await player.round("daily-hangman")).word));
  const board = await server.board("daily-hangman");
  expect(await waiting.say("Other", "")).toContain("You have had today's try");
  expect((await player.newTab({ game: "daily-hangman" })).text).toMatch(
    /You have had today's try.*Not solved, 0 points/,
  );
  expect(board).toMatchObject([{ name: "Sam", score: 0 }]);
  expect(await server.board("daily-hangman")).toEqual(board);
});

test("a try counts even if it is quit, and Run Program does not start it afresh", async () => {
  const player = await begin(await arcade(), "Sam");
  await player.say((await player.round()).word[0]);
  const again = await player.newTab({ game: "daily-hangman" });
  expect(again.text).toContain("Score: 25");
  expect(await again.say("quit")).toContain("Your try counts as it stood");
  expect(await player.arcade.board("daily-hangman")).toMatchObject([{ score: 25 }]);
  expect(await again.say("d", "1")).toContain("You have had today's try");
});

test("a streak grows on days in a row, and starts again after a gap", async () => {
  const sam = await begin(await arcade(), "Sam");
  await solve(sam);
  for (const [daysLater, streak] of [
    [1, "2 days"],
    [1, "3 days"],
    [2, "1 day"],
  ]) {
    await sam.arcade.advance(daysLater * DAY_MS);
    const player = await sam.newTab({ game: "daily-hangman" });
    await player.say("");
    expect(await solve(player)).toContain(`Streak: ${streak}`);
  }
});

test("the riddles and the dungeon are played to their results", async () => {
  const server = await arcade();
  const riddler = await begin(server, "Sam", "daily-riddles");
  expect(
    await riddler.say(...(await riddler.round()).riddles.map((riddle) => riddle.answers[0]), ""),
  ).toContain("Escaped, 5 of 5: ✓✓✓✓✓");
  const [walker, quitter] = [
    await begin(server, "Ada", "daily-dungeon"),
    await begin(server, "Quin", "daily-dungeon"),
  ];
  while (!walker.text.includes("Enter for your result"))
    await walker.say(questCommand(await walker.round("daily-dungeon")));
  expect(await walker.say("")).toMatch(/I (?:escaped|died) with 0 coins after \d+ moves/);
  await quitter.say("quit");
  expect(await server.board("daily-dungeon")).toContainEqual(
    expect.objectContaining({ name: "Quin", fate: "quit", moves: 0 }),
  );
});

test("Ctrl-C asks before it ends a try", async () => {
  const player = await begin(await arcade(), "Sam");
  expect(await player.type("\x03")).toContain("Quit? (y/n)");
  expect(await player.say("n")).toContain("Attempts left: 7");
  await player.type("\x03");
  expect(await player.say("y")).toContain("Your try counts as it stood");
});

test("an introduction that was shown before midnight does not begin the next day's try", async () => {
  const server = await arcade({ now: Date.parse("2027-03-01T23:59Z") });
  const player = await server.join({ game: "daily-hangman" });
  await player.say("Sam");
  await server.advance(2 * 60_000);
  expect(await player.say("")).toMatch(/Daily Hangman: 2027-03-02.*Midnight has passed/);
  expect(await player.round("daily-hangman")).toBeUndefined();
});
