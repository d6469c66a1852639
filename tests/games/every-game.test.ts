// What must hold on every screen of every game.
import fc from "fast-check";
import { expect, test } from "vitest";
import { boardBlocks } from "../../server/games/api/leaderboard-screen.ts";
import { CATALOGUE } from "../../server/games/list.ts";
import { unpainted } from "../../server/terminal/colour.ts";
import { fit } from "../../server/terminal/layout.ts";
import { widthOf } from "../../server/terminal/text.ts";
import * as known from "../support/rounds.ts";
import { times } from "../support/seeds.ts";
import { LONG } from "../support/system.ts";
import { arcade, NOW } from "./headless.ts";

const NAME = "山".repeat(16);
const CITY = "Llanfairpwll Gwyngyll, Cymru 1";
const GAMES = [...CATALOGUE.games, ...CATALOGUE.dailies].map((game) => game.id);

/** No row ran over the edge but a link's, and nothing scrolled away but the dungeon's text. */
function misfits(player) {
  const { right, top } = player.overflow;
  const wrapped = right && !player.text.includes("http://");
  const scrolled = top && !player.text.includes("Health:");
  return wrapped || scrolled ? [player.screen] : [];
}

test.each(GAMES)(
  "arbitrary lines never crash %s or lead to a dead end, and quit always works",
  async (game) => {
    const server = await arcade();
    const words = [
      "",
      "",
      "help",
      "y",
      "n",
      "1",
      "2",
      "3",
      "4",
      "5",
      "Sam",
      NAME,
      "random",
      "2 3",
      "b2",
      "e",
      "s",
      "w",
      "fight",
      "50",
      "-1",
      "1e9",
      "__proto__",
      "constructor",
    ];
    const line = fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...words) },
      { weight: 4, arbitrary: fc.record({ button: fc.nat() }) },
      { weight: 1, arbitrary: fc.string({ unit: "grapheme" }) },
      { weight: 1, arbitrary: fc.string({ maxLength: 300, size: "max" }) },
    );
    const property = fc.asyncProperty(
      fc.array(line, { maxLength: 70, size: "max" }),
      fc.constantFrom(40, 80),
      async (lines, cols) => {
        const player = await server.join({ game, cols });
        for (const each of lines) {
          const choices = player.buttons;
          await player.say(
            typeof each === "string" ? each : (choices[each.button % choices.length]?.value ?? "Sam"),
          );
          expect(player.text).toMatch(/>$/);
          expect(misfits(player)).toEqual([]);
          if (player.text.includes("Choose a game")) await player.say(game.startsWith("daily") ? "1" : game);
        }
        // On a help page it only closes that.
        if (!(await player.say("quit")).includes("Choose a game")) await player.say("quit");
        expect(player.text).toContain("Choose a game >");
        await player.disconnect();
      },
    );
    await fc.assert(property, { seed: 2, numRuns: LONG ? 100 : 2, endOnFailure: true });
    expect(server.log.filter((entry) => !entry.includes('"info"'))).toEqual([]);
  },
);

const NEARLY_SUNK = { ships: known.FLEET_IN_ROWS, shots: known.FLEET_IN_ROWS.flat().slice(1) };
const CHAMPION = known.numberRound({ level: "champion", high: 10_000, startedAt: NOW - 10_000 });
const LAST_SHOT = { ...known.fleetRound("hard"), enemy: NEARLY_SUNK };
const AT_THE_DOOR = known.dungeonRound({ carried: ["cockerel", "teapot", "jar"], coins: 120, moves: 1200 });

/** For each board that is shown below: its id, its game, a round, and the lines that win that. */
const WINS = [
  ["hangman", "hangman", known.hangmanRound(), ["planet"]],
  ["riddles", "riddles", known.riddleRound(), known.RIDDLE_ANSWERS],
  ["number-champion", "number", CHAMPION, ["51"]],
  ["battleships-classic", "battleships", known.classicRound(), ["2 3"]],
  ["battleships-hard", "battleships", LAST_SHOT, ["a1"]],
  ["dungeon", "dungeon", AT_THE_DOOR, ["s"]],
];

/** Each has a game, a round, and the lines that lead through its screens. */
const TOURS = [
  [
    "hangman",
    known.hangmanRound([], "WATERMELON"),
    ["help", "", ...times(6, (n) => "Q".repeat(9) + "ABCDEF"[n]), "?", "z", "?", "b"],
  ],
  ["hangman", known.hangmanRound(), ["planet", "?", "b"]],
  ["hangman", known.hangmanRound([..."PLANE"]), ["t", "?"]],
  [
    "riddles",
    known.riddleRound(),
    ["x".repeat(20), "y".repeat(20), "?", ...known.RIDDLE_ANSWERS, "?", "b", "", "help", "", ""],
  ],
  ["number", CHAMPION, "1,2,3,4,9999,?,help,,,,,51,?,,?,3,,,,,1,?".split(",")],
  ["battleships", known.classicRound(), ["?", "help", "", "2 3", "n", "2", "", "?"]],
  [
    "battleships",
    known.classicRound({ mode: "custom", size: 10, ships: [1, 2, 3, 4, 5], turns: 2 }),
    ["j10", "?", "j9"],
  ],
  ["battleships", LAST_SHOT, ["j10", "?", "k1", "a1", "?", "b", "", "a", "?"]],
  ["dungeon", AT_THE_DOOR, ["s", "?", "b"]],
];

test("every ending, rules page and full board fits 80 and 40 by 24 with a long CJK name", async () => {
  const server = await arcade();
  const join = (game, round, cols) =>
    server.join({ game, round, remembered: { name: NAME, city: CITY }, cols });
  // The rivals all have the same name, so that every row has a tag.
  for (const [board, game, round, lines] of WINS) {
    const { shown } = CATALOGUE.board(board);
    for (let rival = 0; rival < shown; rival++) await (await join(game, round)).say(...lines);
    expect(await server.board(board)).toHaveLength(shown);
  }
  const faults = [];
  for (const cols of [80, 40]) {
    for (const [game, round, lines] of TOURS) {
      const player = await join(game, round, cols);
      for (const line of [...lines, "quit", "l", "", "d", "", "p", "", "help"]) {
        await player.say(line);
        faults.push(...misfits(player));
      }
    }
  }
  expect(faults).toEqual([]);
});

test.each([80, 40, 30])("every board's columns fit %i with the widest entries", (cols) => {
  const entry = {
    rank: 1001,
    player: "p",
    name: NAME,
    tag: "abcd",
    score: 12_345.6,
    details: { city: "市".repeat(30), moves: 99_999, fate: "escaped" },
    recordedAt: 0,
  };
  for (const board of CATALOGUE.boards.filter((each) => cols >= 40 || !each.columns)) {
    const lines = fit(
      boardBlocks(board, { entries: [{ ...entry, rank: 1 }], own: entry }, cols),
      { cols, rows: 24 },
      24,
    ).map(unpainted);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(cols);
    expect(lines.at(-1)).toMatch(/^>1,000\+ +山+…?#abcd/);
  }
});

test("boards show as many rows as the rules say, and put the better entry first", () => {
  const summary = CATALOGUE.boards.map((board) => {
    const order = board.merit(2, { moves: 5 }) > board.merit(1, { moves: 1 }) ? "most" : "fewest";
    return `${board.id} ${board.shown} ${order}`;
  });
  expect(summary).toEqual([
    "hangman 15 most",
    "hangman-run 15 most",
    "battleships-classic 10 most",
    ...["easy", "medium", "hard"].map((level) => `battleships-${level} 10 fewest`),
    "riddles 11 most",
    "riddles-run 11 most",
    ...["beginner", "medium", "hard", "champion"].map((level) => `number-${level} 5 fewest`),
    "number-five 5 fewest",
    "dungeon 10 most",
    "duel 10 most",
    "deeps 10 most",
    "daily-hangman 15 most",
    "daily-riddles 11 most",
    "daily-dungeon 10 most",
  ]);
  const [dungeon, daily] = [CATALOGUE.board("dungeon"), CATALOGUE.board("daily-dungeon")];
  expect(dungeon.merit(9, { moves: 20 })).toBeGreaterThan(dungeon.merit(9, { moves: 21 }));
  expect(daily.merit(0, { moves: 99, fate: "escaped" })).toBeGreaterThan(
    daily.merit(200, { moves: 1, fate: "died" }),
  );
});
