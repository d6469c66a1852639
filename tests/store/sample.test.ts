// What a released version stored must open whole in every later one.

import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Dailies } from "../../server/arcade/daily/deal.ts";
import { recordOf } from "../../server/arcade/lobby/record.ts";
import { leaveQueue } from "../../server/arcade/matches/quick-match.ts";
import { settleRatings } from "../../server/arcade/matches/ratings.ts";
import { Files } from "../../server/hosted/files/queries.ts";
import { idOf, newToken } from "../../server/runtime/tokens.ts";
import { withSample } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { hangmanRound } from "../support/rounds.ts";
import { arcade, scoresAt } from "../support/servers.ts";
import { openStore, record } from "../support/stores.ts";

const [SAM, ZOE, BOB] = [1, 2, 3].map((number) => `SAMP1E0000000000000${number}`);
const SAVED_ON = "2026-12-25T12:00:00Z";

function sampleIn(url, format) {
  // Rounds are kept for 30 days, so the sample's are made young again.
  const young = ["rounds", "matches"].map((table) => `update ${table} set saved_at = ${Date.now()};`);
  return withSample(url, format, young.join("\n"));
}

async function openSample(url, format) {
  const server = await arcade({ DATABASE_URL: await sampleIn(url, format) });
  server.clock.setDate(SAVED_ON);
  return server;
}

describe.each(ENGINES)("format 1 on %s", (engine) => {
  const newDatabase = useEngine(engine);
  const sample = async () => openSample(await newDatabase(), 1);

  test("boards have their scores, and players their notes, daily tries, rounds and the wins that can be told", async () => {
    const server = await sample();
    const expected = {
      hangman: [
        { name: "Zoë", city: "東京", score: 775 },
        { name: "Sam", city: "Cork", score: 700 },
      ],
      riddles: [{ score: 5 }],
      "number-beginner": [{ score: 12.3 }],
      "number-medium": [{ score: 24.6 }],
      "number-hard": [{ score: 36.9 }],
      "number-champion": [{ score: 49.2 }],
      "battleships-classic": [{ score: 3 }],
      "battleships-easy": [{ score: 18 }],
      "battleships-medium": [{ score: 18 }],
      "battleships-hard": [{ score: 18 }],
      dungeon: [{ score: 31, moves: 44 }],
      "daily-hangman": [{ name: "Zoë" }],
      "daily-riddles": [{ name: "Zoë" }],
      "daily-dungeon": [{ name: "Zoë", fate: "quit" }],
    };
    for (const [board, scores] of Object.entries(expected))
      expect(await scoresAt(server, board), board).toMatchObject(scores);

    expect((await arrive(server, { player: SAM })).text).toMatch(
      /Welcome back, Sam.*Zoë overtook you on Hangman/,
    );
    expect((await arrive(server, { player: ZOE, game: "daily-riddles" })).text).toMatch(
      /You have had today's try.*Streak: 1 day/,
    );

    expect(await (await arrive(server, { player: SAM, rows: 40 })).say("r")).toMatch(
      /Hangman Rounds: 1, wins: 1 Best: 700 Battleships Rounds: 4, wins: 4 .*Cave Rounds: 1, wins: 1 .*Prix Rounds: 4, wins: 4 Best, Beginner: 12.3/,
    );
    await record(server.store, idOf(ZOE), 100);
    expect(await (await arrive(server, { player: ZOE, rows: 40 })).say("r")).toMatch(
      /Hangman Rounds: 2, wins: 1\+ .*Daily Hangman Rounds: 1, wins: 0 Streak: 1 day.*A \+ means/,
    );
  });

  test("a round of every game goes on where it was", async () => {
    const server = await sample();
    const rounds = [
      [SAM, "hangman", /P _ _ _ _ _.*Wrong: Z/, "planet", "Score: 725"],
      [SAM, "riddles", /Riddle 2 of 5.*Wrong: cat/, "shadow", "Riddle 3 of 5"],
      [SAM, "number", /It's more than 25/, "51", "Bravo!"],
      [SAM, "dungeon", /Grand Crossroads.*honks its last/, "inventory", "Moves: 2"],
      [SAM, "battleships", /Admiral Abacus.*You fire at A1: hit!/, "a2", "A2: hit!"],
      [ZOE, "battleships", /Turns left: 11/, "2 3", "2 wins in a row"],
      [BOB, "battleships", /Ships left: 1/, "d3", "You win"],
      [BOB, "duel", /Captain Sam fires at A1: hit!/, "j10", "You fire at J10: miss"],
      [SAM, "daily-hangman", /Attempts left: 7/, "quit", "Score recorded"],
      [SAM, "daily-riddles", /Riddle 1 of 5/, "quit", "Score recorded"],
      [SAM, "daily-dungeon", /The Doormat/, "quit", "Score recorded"],
    ];
    for (const [token, game, screen, move, result] of rounds) {
      const player = await arrive(server, { player: token, game, session: newToken() });
      expect(player.text).toMatch(screen);
      await player.say(move);
      await player.see(result);
    }
  });

  test("a round keeps its name and city through a renaming, and a run of wins goes on", async () => {
    const sam = await arrive(await sample(), { player: SAM, game: "battleships" });
    expect(await sam.say("n", "y", "", "1")).toContain("Wins in a row: 3");
    await sam.say("quit", "battleships", "Ada", "1", "quit", "hangman", "y", "planet");
    expect(await scoresAt(sam.server, "hangman")).toContainEqual(
      expect.objectContaining({ name: "Sam", city: "Cork", score: 725 }),
    );
  });

  test("a server of that release can still write its last move after the migration", async () => {
    const server = await sample();
    const lastMove = JSON.stringify(hangmanRound(["P", "L"]));
    await server.store.connection.run((db) =>
      sql`insert into rounds (player, game, id, revision, state, saved_at)
        select player, game, id, revision, ${lastMove}, saved_at from rounds where game = 'hangman' and state is not null
        on conflict (player, game) do update set state = excluded.state`.execute(db),
    );
    expect((await arrive(server, { player: SAM, game: "hangman", session: newToken() })).text).toContain(
      "P L _ _ _ _",
    );
  });
});

describe.each(ENGINES)("on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("format 2: rounds go on under the names that began them, with a run of wins, a daily try and two duels", async () => {
    const server = await openSample(await newDatabase(), 2);
    const open = (player, game) => arrive(server, { player, game });
    expect(await (await open(SAM, "hangman")).say("y", "planet", "b")).toContain(">1 Sam Cork 725");
    expect(await (await open(SAM, "battleships")).say("", "1")).toMatch(/Captain Zoë.*Wins in a row: 3/);
    expect(await (await open(ZOE, "battleships")).say("y", "3")).toContain("You win, Captain Eve!");
    expect((await open(BOB, "daily-riddles")).text).toContain("You have had today's try");
    const bob = await open(BOB, "duel");
    expect(bob.text + (await bob.say("quit", "duel"))).toMatch(/^(?=.*Captain Zoë)(?=.*Captain Eve)/);
  });

  test("format 3: a player's files, the shared ones, a program's board and a round are all there", async () => {
    const server = await openSample(await newDatabase(), 3);
    const { boards, connection } = server.store;
    const files = new Files(connection);
    const own = { player: idOf(SAM), program: "main" };
    const { entries } = await files.list(own);
    expect(Object.fromEntries(entries.map(({ path, kind }) => [path, kind]))).toEqual({
      "diary.txt": "file",
      "go.sh": "executable",
      saves: "folder",
      "saves/één.bin": "file",
      "welcome.txt": "absent",
    });
    expect(String((await files.read(own, "diary.txt")).content)).toBe("Dear 日記\n");
    expect([...(await files.read(own, "saves/één.bin")).content]).toEqual([0, 255, 128, 10]);
    const shared = await files.read({ player: "", program: "main" }, "highscores.json");
    expect(JSON.parse(shared.content)).toEqual([["Zoe", 12]]);
    expect((await boards.standing("main", 10)).entries).toMatchObject([{ name: "Zoë", score: 12.5 }]);
    const sam = await arrive(server, { player: SAM, game: "hangman" });
    expect(await sam.say("y", "planet", "b")).toContain(">1 Sam Cork 725");
  });

  test("format 4: a weekly board, a ban with its hidden scores, and a forgotten player are all there", async () => {
    const server = await openSample(await newDatabase(), 4);
    expect(await scoresAt(server, "hangman?period=week")).toMatchObject([{ name: "Sam" }]);
    expect(server.store.bans.has("3ve")).toBe(true);
    await server.store.bans.unban("Eve");
    for (const board of ["hangman", "hangman?period=week"])
      expect(await scoresAt(server, board)).toMatchObject([{ name: "Eve", city: "Oslo" }, { name: "Sam" }]);
    expect(await record(server.store, idOf("SAMP1E00000000000004"), 900)).toBe("forgotten");
  });

  test("the week of an upgrade begins with the scores that were made in it", async () => {
    vi.setSystemTime(SAVED_ON);
    onTestFinished(() => void vi.useRealTimers());
    const server = await openSample(await newDatabase(), 3);
    expect(await scoresAt(server, "hangman?period=week")).toMatchObject([{ name: "Sam", score: 700 }]);
    expect(await scoresAt(server, "daily-riddles?period=week")).toMatchObject([{ name: "Bob" }]);
  });

  test("format 5: a day's challenge and a player's record are there", async () => {
    const store = await openStore(await sampleIn(await newDatabase(), 5));
    expect((await new Dailies(store).dealOf("daily-hangman", "2026-12-25")).state).toContain("TINSEL");
    const { tallies, streaks } = await recordOf(store, idOf(SAM));
    expect(tallies).toHaveLength(3);
    expect(tallies).toContainEqual({ game: "battleships", board: "", won: 0, rounds: 1 });
    expect(streaks).toContainEqual({ game: "hangman", current: 1, longest: 1 });
  });

  test("format 6: a quick match that was not over is found again, and moves the ratings on", async () => {
    const store = await openStore(await sampleIn(await newDatabase(), 6));
    const invite = await leaveQueue(store.connection, {
      board: "duel",
      player: idOf(BOB),
      name: "Bob",
    });
    await settleRatings(store.connection, {
      invite,
      verdict: { loser: idOf(BOB) },
      now: Date.now(),
      shown: 10,
    });
    expect((await store.boards.standing("duel", 10)).entries).toMatchObject([
      { name: "Zoë", score: 1231 },
      { name: "Bob", score: 1169 },
    ]);
  });

  test("format 9: a score with a fraction keeps its place among new ones", async () => {
    const store = await openStore(await sampleIn(await newDatabase(), 9));
    for (const merit of [-12.4, -12.6]) await record(store, `ada${merit}`, merit, { board: "sprint" });
    const { entries } = await store.boards.standing("sprint", 10);
    expect(entries.map(({ name }) => name)).toEqual(["ada-12.4", "Zoë", "ada-12.6"]);
  });

  test("format 11: the kept copies of files are there", async () => {
    const store = await openStore(await sampleIn(await newDatabase(), 11));
    const files = new Files(store.connection);
    const owner = { player: "", program: "main" };
    const [{ name, ...copy }] = await files.listCopies(owner);
    expect(copy).toMatchObject({ path: "highscores.json", reason: "conflict" });
    expect(String((await files.readCopy(owner, name)).content)).toBe('[["Bob", 9]]');
  });
});
