import { expect, test, vi } from "vitest";
import { arrive } from "../support/player.ts";
import { missesFor, questCommand } from "../support/rounds.ts";
import { arcade as realArcade, scoresAt } from "../support/servers.ts";

function setDay(server, day, time = "12:00") {
  server.clock.setDate(`2027-03-0${day}T${time}:00Z`);
  return server;
}

const arcade = async (env) => setDay(await realArcade(env), 1);

async function begin(server, name, game = "daily-hangman") {
  const player = await arrive(server, { game });
  await player.say(name, "");
  return Object.assign(player, { round: await server.roundOf(player.tokens.player, game) });
}

const solve = async (player) =>
  player.say((await player.server.roundOf(player.tokens.player, "daily-hangman")).word, "");

test.each(["daily-hangman", "daily-riddles", "daily-dungeon"])(
  "everyone gets the same %s, also after a restart",
  async (game) => {
    const first = await arcade();
    const sam = await begin(first, "Sam", game);
    await first.stop();
    expect((await begin(await arcade(first.env), "Ada", game)).round).toEqual(sam.round);
  },
);

test("another day, or another database's secret, gives another round", async () => {
  const server = await arcade();
  const { round } = await begin(server, "Sam", "daily-dungeon");
  expect((await begin(await arcade(), "Sam", "daily-dungeon")).round.seed).not.toEqual(round.seed);
  setDay(server, 2);
  expect((await begin(server, "Sam", "daily-dungeon")).round.seed).not.toEqual(round.seed);
});

test("it is in the lobby, and its result can be copied and spoils nothing", async () => {
  const server = await arcade();
  const player = await arrive(server);
  await player.say("d", "1", "Sam", "");
  const { word } = await server.roundOf(player.tokens.player, "daily-hangman");
  await player.say(missesFor(word)[0], word[0], word, "");
  expect((await player.until(() => player.last("prompt").copy)).text).toBe(
    `Termcade Daily Hangman 2027-03-01\nSolved, 725 points, guesses: ✗✓✓\nStreak: 1 day\n${server.url}/play/daily-hangman`,
  );
  expect(await player.say("", "d")).toContain("Daily Hangman: played, streak 1 day");
  expect(await scoresAt(server, "hangman")).toEqual([]);
});

test("a second try changes nothing, under another name or from a tab that was already open", async () => {
  const server = await arcade();
  const player = await arrive(server, { game: "daily-hangman" });
  const waiting = await player.newTab({ game: "daily-hangman" });
  await player.say("Sam", "");
  await player.say(...missesFor((await server.roundOf(player.tokens.player, "daily-hangman")).word));
  const board = await scoresAt(server, "daily-hangman");
  expect(await waiting.say("Other", "")).toContain("You have had today's try");
  expect((await player.newTab({ game: "daily-hangman" })).text).toMatch(
    /You have had today's try.*Not solved, 0 points/,
  );
  expect(board).toMatchObject([{ name: "Sam", score: 0 }]);
  expect(await scoresAt(server, "daily-hangman")).toEqual(board);
});

test("a try counts even if it is quit, and Run Program does not start it afresh", async () => {
  const player = await begin(await arcade(), "Sam");
  await player.say(player.round.word[0]);
  const again = await player.newTab({ game: "daily-hangman" });
  expect(again.text).toContain("Score: 25");
  expect(await again.say("quit")).toContain("Your try counts as it stood");
  expect(await scoresAt(player.server, "daily-hangman")).toMatchObject([{ score: 25 }]);
  expect(await again.say("d", "1")).toContain("You have had today's try");
});

test("a try that runs past midnight counts on the day it began, and on no other", async () => {
  const server = await arcade();
  setDay(server, 1, "23:59");
  const player = await begin(server, "Sam");
  setDay(server, 2, "00:01");
  expect(await solve(player)).toContain("Daily Hangman 2027-03-01");
  expect(await scoresAt(server, "daily-hangman")).toEqual([]);
  expect((await server.store.boards.standing("daily-hangman:2027-03-01", 15)).entries).toMatchObject([
    { name: "Sam" },
  ]);
  expect(await player.say("b")).toMatch(/>1 Sam 700 2027-03-01/);
  expect(await player.say("")).toContain("Streak: 1 day");
  expect(await player.say("")).toContain("Choose a game");
  expect(await player.say("d", "1")).toMatch(/Daily Hangman: 2027-03-02.*Your streak: 1 day/);
});

test("a streak grows on days in a row, and starts again after a gap", async () => {
  const sam = await begin(await arcade(), "Sam");
  await solve(sam);
  for (const [day, streak] of [
    [2, "2 days"],
    [3, "3 days"],
    [5, "1 day"],
  ]) {
    setDay(sam.server, day);
    const player = await sam.newTab({ game: "daily-hangman" });
    await player.say("");
    expect(await solve(player)).toContain(`Streak: ${streak}`);
  }
});

test("the riddles and the dungeon are played to their results", async () => {
  const server = await arcade();
  const riddler = await begin(server, "Sam", "daily-riddles");
  expect(await riddler.say(...riddler.round.riddles.map((riddle) => riddle.answers[0]), "")).toContain(
    "Escaped, 5 of 5: ✓✓✓✓✓",
  );
  const [walker, quitter] = [
    await begin(server, "Ada", "daily-dungeon"),
    await begin(server, "Quin", "daily-dungeon"),
  ];
  while (!walker.text.includes("Enter for your result"))
    await walker.say(questCommand(await server.roundOf(walker.tokens.player, "daily-dungeon")));
  expect(await walker.say("")).toMatch(/I (?:escaped|died) with 0 coins after \d+ moves/);
  await quitter.say("quit");
  expect(await scoresAt(server, "daily-dungeon")).toContainEqual(
    expect.objectContaining({ name: "Quin", fate: "quit", moves: 0 }),
  );
});

test("Ctrl-C asks before it ends a try", async () => {
  const player = await begin(await arcade(), "Sam");
  expect(await player.press("\x03")).toContain("Quit? (y/n)");
  expect(await player.say("n")).toContain("Attempts left: 7");
  await player.press("\x03");
  expect(await player.say("y")).toContain("Your try counts as it stood");
});

test("a watcher sees neither the round nor its answer, only the result that spoils nothing", async () => {
  const player = await begin(await arcade(), "Sam");
  player.socket.emit("share", { on: true });
  const watching = { watch: (await player.heard("sharing")).id };
  const watcher = await arrive(player.server, watching);
  await player.say(player.round.word);
  expect((await arrive(player.server, watching)).text).toContain("hidden from watchers");
  await player.say("");
  await player.server.clock.advance(1000);
  await watcher.see("Solved, 700 points");
  expect(watcher.raw).not.toMatch(new RegExp(`${player.round.word}|Hint`));
});

test("an introduction that was shown before midnight does not begin the next day's try", async () => {
  const server = setDay(await arcade(), 1, "23:59");
  const player = await arrive(server, { game: "daily-hangman" });
  await player.say("Sam");
  setDay(server, 2, "00:01");
  expect(await player.say("")).toMatch(/Daily Hangman: 2027-03-02.*Midnight has passed/);
  expect(await server.roundOf(player.tokens.player, "daily-hangman")).toBeUndefined();
});

test("of two tries that two servers begin at once, the first to end counts, and the other is told", async () => {
  const one = await arcade();
  const two = await arcade({ DATABASE_URL: one.env.DATABASE_URL });
  const quitter = await arrive(one, { game: "daily-hangman" });
  const solver = await quitter.newTab({ game: "daily-hangman" }, two);
  // The first server's write is still on its way as the second begins.
  const writes = vi.spyOn(one.store.outbox, "flush").mockResolvedValue();
  await quitter.say("Sam", "");
  await solver.say("Sam", "");
  const { word } = await two.roundOf(solver.tokens.player, "daily-hangman");
  writes.mockRestore();
  await quitter.say("quit");
  expect(await solver.say(word, "")).toMatch(/Already played.*Not solved, 0 points/);
  expect(await scoresAt(two, "daily-hangman")).toMatchObject([{ score: 0 }]);
});
