import { expect, test } from "vitest";
import { showRecord } from "../../server/arcade/lobby/record.ts";
import { DAY_MS } from "../../server/config/limits.ts";
import { most } from "../../server/games/api/index.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { CATALOGUE } from "../../server/games/list.ts";
import { boardOf } from "../../server/hosted/scores/board.ts";
import { unpainted } from "../../server/terminal/colour.ts";
import { hangmanRound, missesFor, numberRound } from "../support/rounds.ts";
import { resultOf } from "../support/stores.ts";
import { anyLine } from "../support/tiny-game.ts";
import { arcade, inGame, resumed, SAM } from "./headless.ts";

const recordOf = async (player, options) => (await player.newTab(options)).say("r");

test("a newcomer's record is empty, and a round that is quit leaves it so", async () => {
  const player = await resumed("hangman", hangmanRound());
  expect(await player.say("z", "quit", "r")).toContain("Nothing here yet");
});

test("it has rounds, wins, wins in a row, and the best under any name", async () => {
  const player = await resumed("hangman", hangmanRound([..."PLA"]));
  await player.say("planet", "c", "hangman", "Ada", "Oslo", "");
  for (const wins of [true, true, false, true]) {
    const { word } = await player.round();
    await player.say(...(wins ? [word] : missesFor(word)), "a");
  }
  await player.say("quit", "hangman", "2");
  await player.say((await player.round()).current.word, "quit");
  expect(await recordOf(player)).toContain(
    "Hangman Rounds: 6, wins: 4 Wins in a row: 1, longest 3 Best: 775 Best, Run: 1 (words)",
  );
});

test("a round with no score counts too", async () => {
  const player = await resumed("number", numberRound({ level: "own" }));
  await player.say("51");
  expect(await recordOf(player)).toMatch(
    /Le Juste Prix Rounds: 1, wins: 1 Wins in a row: 1, longest 1 Enter/,
  );
});

test("a daily challenge has its days in a row", async () => {
  const player = await (await arcade()).join({ remembered: SAM });
  for (const days of [0, 1, 1, 3]) {
    await player.arcade.advance(days * DAY_MS);
    const tab = await player.newTab({ game: "daily-hangman" });
    await tab.say("");
    await tab.say(days === 3 ? "quit" : (await tab.round()).word);
  }
  expect(await recordOf(player)).toContain(
    "Daily Hangman Rounds: 4, wins: 3 Wins in a row: 0, longest 3 Streak: 1 day, longest 3 days Best: 700",
  );
});

test("a game that never says who won has rounds and a best, and no wins", async () => {
  const board = { id: "tiny", title: "tiny", shown: 3, heading: "Apples", merit: most };
  async function play(io) {
    io.begin({});
    await io.finish({ board, score: 3 });
    io.begin({});
    io.discard({});
    io.begin({});
    io.discard();
    await io.ask(anyLine());
  }
  const player = await inGame(play, {}, { boards: [board] });
  expect(await recordOf(player)).toContain("tiny Rounds: 2 Best: 3 (apples) Enter");
});

test("a hosted program has its best, and a duel its rating", async () => {
  const quiz = { id: "quiz", title: "Quiz", tagline: "", background: [], available: true };
  const programs = [{ ...quiz, boards: [boardOf({ ...quiz, board: "most" })] }];
  const { store } = (await arcade()).server;
  for (const [board, score] of [
    ["quiz", 12],
    ["quiz", 7],
    ["duel", 1016],
  ])
    await store.outbox.record(resultOf("sam", score, { board }));
  const shown = [];
  const services = { store, clock: Date, catalogue: new Catalogue(CATALOGUE.games, [], programs) };
  await showRecord(
    { read: (_, paragraphs) => shown.push(...paragraphs) },
    { services, player: { id: "sam" } },
  );
  expect(shown.map(unpainted)).toEqual(["Battleships Duel\nRating: 1016", "Quiz\nBest: 12"]);
});

test("the boards that came later leave the first ones their numbers in the lobby", async () => {
  expect(await (await (await arcade()).join()).say("l")).toMatch(
    /\[2\] Battleships Classic.*\[7\] Le Juste Prix, Beginner.*\[14\] Daily Dungeon \[15\] Hangman Run/,
  );
});
