// The scores of one batch of a world's moves. Every move of the world waits for them, so those that reach no
// shown row, and so overtake nobody, are written together.

import type { Guarded } from "../../store/connection.ts";
import { dropScores, keepBetter, readBans, topRows, weeklyRow, writeBest } from "../../store/scores.ts";
import type { WorldScore } from "./state.ts";

/** Each score replaces its player's last one. None of the players may be forgotten. */
export async function writeWorldScores(transaction: Guarded, scores: WorldScore[]): Promise<void> {
  const byBoardAndWeek = new Map<string, Map<string, WorldScore>>();
  for (const score of scores) {
    const key = `${score.row.board} ${weeklyRow(score.row).board}`;
    byBoardAndWeek.set(key, (byBoardAndWeek.get(key) ?? new Map()).set(score.row.player, score));
  }
  for (const byPlayer of byBoardAndWeek.values()) await writeBoard(transaction, [...byPlayer.values()]);
}

async function writeBoard(transaction: Guarded, scores: WorldScore[]): Promise<void> {
  const [first] = scores;
  if (!first) return;
  const { shown } = first;
  const bans = await readBans(transaction);
  const lastShown = (await topRows(transaction, first.row.board, shown))[shown - 1];
  const unnoticed = scores.filter(
    ({ row }) => lastShown && row.merit < lastShown.merit && !bans.banOn(row.name),
  );
  for (const score of scores)
    if (!unnoticed.includes(score)) await writeBest(transaction, score.row, { shown, latest: true });
  if (unnoticed.length === 0) return;
  const rows = unnoticed.flatMap(({ row }) => [row, weeklyRow(row)]);
  const players = unnoticed.map(({ row }) => row.player);
  await dropScores(transaction, players, [first.row, weeklyRow(first.row)]);
  await keepBetter(transaction, rows);
}
