// What the lobby shows of other players and of today's challenges.
import { expect, test } from "vitest";
import { most } from "../../server/games/api/index.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { hangmanRound } from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { tinyGame } from "../support/tiny-game.ts";
import { arcade } from "./headless.ts";

const BEAT_MS = 11_000;
const NOON = Date.UTC(2030, 0, 2, 12);

async function win(opened, name, guesses = []) {
  const winner = await opened.join({
    game: "hangman",
    round: hangmanRound(guesses),
    remembered: { name, city: "Cork" },
  });
  await winner.say("planet");
  return winner;
}

test("an open lobby learns of players and feats, keeps a half-typed line, and is otherwise left alone", async () => {
  const opened = await arcade({ now: NOON });
  const player = await opened.join();
  expect(player.text).not.toContain("playing now");
  await player.type("hang");
  await win(opened, "Ada", ["P"]);
  const bob = await win(opened, "Bob");
  await opened.advance(BEAT_MS);
  expect(player.text).toMatch(
    /3 playing now\. Bob is 2nd on Hangman \(score: 700\)\. Ada is 1st on Hangman.*> hang$/,
  );
  await bob.disconnect();
  await opened.advance(BEAT_MS);
  expect(player.text).toContain("2 playing now.");
  player.output = "";
  await opened.advance(6 * BEAT_MS);
  expect(player.output).toBe("");
});

test("feats outlast a restart, a week's podium counts, and they are gone after seven days", async () => {
  const opened = await arcade({ now: NOON });
  for (const name of ["Ada", "Bob", "Cy"]) await win(opened, name, ["P"]);
  await opened.advance(6 * 24 * 3_600_000);
  await win(opened, "Di");
  await opened.restart();
  expect((await opened.join({ rows: 30 })).text).toMatch(
    /Di is 1st on Hangman this week.*Cy is 1st on Hangman \(/,
  );
  await opened.advance(2 * 24 * 3_600_000);
  expect((await opened.join({ rows: 30 })).text).not.toContain("Cy is");
});

test("it says which dailies are open, begun or done, and when the next come", async () => {
  const opened = await arcade({ now: NOON });
  const player = await opened.join({ remembered: { name: "Sam" } });
  expect(player.text).toContain("Daily challenge (new in 12 h): Hangman, Gollum's Cave, Dungeon open");
  await player.click("D", 1);
  await player.say("", "quit");
  expect(player.text).toContain("Gollum's Cave, Dungeon open; Hangman done");
  await (await player.newTab({ game: "daily-dungeon" })).say("");
  await opened.advance(11.75 * 3_600_000);
  const late = await player.newTab({ cols: 40 });
  expect(late.text).toContain("(new in 15 min) 1 open, 1 begun, 1 done");
  await opened.advance(15 * 60_000 + BEAT_MS);
  expect(late.text).toContain("(new in 24 h) 2 open, 1 begun");
});

test.each([40, 80])("at its fullest it is one screen of %i by 24, with its logo", async (cols) => {
  const opened = await arcade({ now: NOON });
  for (const name of ["Wilhelmina Jones", "Bartholomew Long", "Maximilian Short"]) await win(opened, name);
  const newcomer = await opened.join({ cols });
  expect(newcomer.text).toMatch(/█.*4 playing now.*Run Program/);
  await newcomer.say("1", "Sam", "quit");
  expect(newcomer.text).toMatch(/█.*playing now.*Goodbye/);
  expect(newcomer.overflow).toEqual({ right: false, top: false });
  expect(newcomer.clickable.map(({ answer }) => answer)).toEqual(
    expect.arrayContaining(newcomer.buttons.map(({ value }) => value)),
  );
});

/** Counts the statements that reach the database, by their text. */
function statementsOf({ store: { connection } }) {
  const statements = [];
  const run = connection.run.bind(connection);
  const plugin = {
    transformQuery: ({ node }) => (statements.push(JSON.stringify(node)), node),
    transformResult: async ({ result }) => result,
  };
  connection.run = (work) => run((db) => work(db.withPlugin(plugin)));
  return (table) => statements.filter((statement) => statement.includes(table)).length;
}

test("counts and feats cost one query a beat, however many visit, and none when nobody does", async () => {
  const opened = await arcade();
  await win(opened, "Ada");
  const about = statementsOf(opened.server);
  const visitors = await Promise.all(times(12, () => opened.join()));
  await opened.advance(BEAT_MS);
  for (const visitor of visitors) expect(visitor.text).toMatch(/13 playing now\. Ada is 1st/);
  // One query is the first visitor's, and the other the beat's.
  expect([about("scores"), about("results")]).toEqual([2, 0]);
  for (const visitor of visitors) await visitor.say("1");
  await opened.advance(10 * BEAT_MS);
  expect(about("scores")).toBe(2);
});

test("a banned name and a forgotten player leave the feats at once, and an outage keeps the others", async () => {
  const opened = await arcade();
  const { store } = opened.server;
  const [, bob] = [await win(opened, "Ada"), await win(opened, "Bob"), await win(opened, "Cy")];
  expect((await opened.join({ rows: 30 })).text).toMatch(/Cy is.*Bob is.*Ada is/);
  await store.bans.ban("Ada");
  await store.forgotten.forget(idOf(bob.tokens.player));
  store.connection.up = false;
  await opened.advance(BEAT_MS);
  const { text } = await opened.join({ rows: 30 });
  store.connection.up = true;
  expect(text.match(/\w+ is \d/g)).toEqual(["Cy is 1"]);
});

test("a site with 300 boards has its feats too", async () => {
  const games = times(300, (index) => {
    const board = { id: `g${index}`, title: `Game ${index}`, shown: 5, heading: "Score", merit: most };
    const play = async (io) => {
      io.begin({});
      await io.finish({ board, score: 7 });
    };
    return tinyGame(board.id, play, { boards: [board] });
  });
  const player = await (await arcade({ games })).join({ game: "g299", rows: 30 });
  await player.arcade.advance(BEAT_MS);
  expect(player.text).toContain("Anonymous is 1st on Game 299");
});
