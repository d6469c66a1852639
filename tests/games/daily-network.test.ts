// The daily challenges where a database's secret, a link, a watcher or a second server comes into it.
import { expect, test, vi } from "vitest";
import { dailyOf, most } from "../../server/games/api/index.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { arrive } from "../support/player.ts";
import { missesFor } from "../support/rounds.ts";
import { arcade as realArcade, scoresAt } from "../support/servers.ts";
import { tinyGame } from "../support/tiny-game.ts";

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

test("everyone gets the same round, also after a restart, and another day or database gives another", async () => {
  const games = ["daily-hangman", "daily-riddles", "daily-dungeon"];
  const roundsOf = (server, name) =>
    Promise.all(games.map(async (game) => (await begin(server, name, game)).round));
  const first = await arcade();
  const rounds = await roundsOf(first, "Sam");
  await first.stop();
  const next = await arcade(first.env);
  expect(await roundsOf(next, "Ada")).toEqual(rounds);
  const { seed } = rounds.at(-1);
  for (const other of [await arcade(), setDay(next, 2)])
    expect((await begin(other, "Sam", "daily-dungeon")).round.seed).not.toEqual(seed);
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

test("a daily challenge is listed by its whole title", async () => {
  const game = tinyGame("maze", async () => {}, { title: "Ada's Maze" });
  const daily = dailyOf(game, { board: { shown: 1, heading: "Score", merit: most }, deal: () => ({}) });
  const server = await realArcade({}, new Catalogue([game], [daily]));
  expect((await arrive(server)).text).toContain("): Ada's Maze open");
});
