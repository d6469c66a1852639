// What makes a duel a quick match: its board, and which endings count.
import { type Board, type Endings, type Io, type Ladder, MOST_AHEAD, most } from "../../api/index.ts";
import { CLOCK, hasBegun, type Match, matchSchema, newQuickMatch, rivalOf } from "./rules.ts";

/** It stands in an invitation's place, so /play/duel/quick goes straight to the wait. */
export const QUICK = "quick";
/** A loser who has fired fewer shots than this has not put up a fight. */
export const FAIR_FIGHT = 10;

export const DUEL_BOARD: Board = {
  id: "duel",
  title: "Battleships Duel",
  shown: 10,
  heading: "Rating",
  rating: true,
  late: true,
  merit: most,
};

export const QUICK_RULES = [
  `Quick match: you meet whoever else is waiting, and the result moves both Elo ratings. You have ${CLOCK.most / 1000} seconds to place your fleet. Then your clock starts at ${CLOCK.most / 1000}, runs on your turn, and gets ${CLOCK.back / 1000} back with each shot. If it runs out, or you resign or quit, you lose.`,
  `A win earns nothing if the loser fired fewer than ${FAIR_FIGHT} shots. You can be at most ${MOST_AHEAD} points ahead of any one rival, and of all newcomers together. A duel by invitation is not rated.`,
];

export function ladderOf(io: Io): Ladder<Match> {
  return {
    board: DUEL_BOARD,
    schema: matchSchema,
    start: (players) => newQuickMatch(players, io.now()),
    endings: endingsOf,
    verdict(match) {
      if (!match.result) return undefined;
      if (!hasBegun(match)) return "void";
      const { loser } = match.result;
      return { loser, early: (rivalOf(match, loser)?.waters.shots.length ?? 0) < FAIR_FIGHT };
    },
  };
}

/** A match that was called off is in neither captain's record. */
export function endingsOf(match: Match): Endings | undefined {
  const { captains, result, quick } = match;
  if (!result) return undefined;
  const played = quick ? hasBegun(match) : captains.length === 2;
  return Object.fromEntries(
    captains.map(({ player }) => [player, played ? { won: result.loser !== player } : undefined]),
  );
}
