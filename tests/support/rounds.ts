// Rounds with known secrets, and the moves that play them out.
import { newBattle } from "../../server/games/battleships/fleet/rules.ts";
import { cellName } from "../../server/games/battleships/grid.ts";
import { CLASSIC, newHunt } from "../../server/games/battleships/hunt/rules.ts";
import { exitsOf, roomTowards } from "../../server/games/dungeon/rooms.ts";
import * as dungeon from "../../server/games/dungeon/rules.ts";
import { RIDDLES } from "../../server/games/riddles/riddles.ts";
import * as riddles from "../../server/games/riddles/rules.ts";
import { seeded, times } from "./seeds.ts";

export const hangmanRound = (guesses = [], word = "PLANET") => ({
  version: 1,
  word,
  category: "Space",
  guesses,
});
export const riddleRound = () => riddles.newRound(RIDDLES.slice(0, 5));
export const RIDDLE_ANSWERS = RIDDLES.slice(0, 5).map((riddle) => riddle.answers[0]);
export const dungeonRound = (changes = {}) => ({ ...dungeon.newRound(seeded(1)), ...changes });
/** The ship is at row 2, column 3. */
export const classicRound = (changes = {}) => ({ ...newHunt(CLASSIC, seeded(1)), ships: [13], ...changes });

export const numberRound = (changes = {}) => ({
  version: 1,
  level: "beginner",
  low: 1,
  high: 100,
  secret: 51,
  startedAt: Date.now() - 10_000,
  wonAt: null,
  guessCount: 0,
  recent: [],
  ...changes,
});

/** Rows A to E, each ship from column 1. */
export const FLEET_IN_ROWS = [5, 4, 3, 3, 2].map((length, row) =>
  times(length, (column) => row * 10 + column),
);
/** The last confirms the fleet. */
export const PLACING_ORDERS = ["A1 across", "B1 across", "C1 across", "D1 across", "E1 across", "start"];
export const FLEET_HITS = FLEET_IN_ROWS.flat().map((cell) => cellName(cell, 10));
export const FLEET_MISSES = times(50, (index) => cellName(99 - index, 10));

export function fleetRound(level = "easy", ownShots = []) {
  return {
    ...newBattle(level, seeded(1)),
    own: { ships: FLEET_IN_ROWS, shots: ownShots },
    enemy: { ships: FLEET_IN_ROWS, shots: [] },
  };
}

/** The directions from a room to every room that can be reached. */
export function pathsFrom(start) {
  const paths = new Map([[start, []]]);
  for (const [room, path] of paths) {
    for (const way of exitsOf(room)) {
      if (!paths.has(roomTowards(room, way))) paths.set(roomTowards(room, way), [...path, way]);
    }
  }
  return paths;
}

/** What a careful adventurer who knows the way types next. */
export function questCommand(round) {
  if (round.monster) return "flee";
  if (dungeon.thingHere(round)) return "take";
  if (dungeon.canLeave(round)) return "south";
  const missing = Object.keys(round.hidden).find((thing) => !round.carried.includes(thing));
  return pathsFrom(round.room).get(missing ? round.hidden[missing] : 22)[0];
}

/** Letters that are not in the word. */
export function missesFor(word, count = 7) {
  return [..."QXZJVKWFBYGHMPDCU"].filter((letter) => !word.includes(letter)).slice(0, count);
}
