// The latest feats. They are read off the boards, so they are the same on every server and outlast a restart.

import { sql } from "kysely";
import { DAY_MS } from "../../config/limits.ts";
import { type Board, boardKey, dayOf, type Period } from "../../games/api/leaderboard.ts";
import type { Store } from "../../store/store.ts";
import type { ScoreRow } from "../../store/tables.ts";

/** A recent score that stands among the first on a board. */
export interface Feat {
  player: string;
  name: string;
  board: Board;
  period: Period;
  rank: number;
  score: number;
  at: number;
}

const PODIUM = 3;
const RECENT_MS = 7 * DAY_MS;
/** More are kept than are shown, so that some are left when a name is banned. */
const KEPT = 6;

/** Gives the newest first, and one for each player. It rejects in an outage. */
export async function readFeats(store: Store, boards: Board[], now: number): Promise<Feat[]> {
  const rankings = new Map<string, Pick<Feat, "board" | "period" | "rank">>();
  for (const board of boards) {
    for (const period of ["all", "week"] as const)
      rankings.set(boardKey(board, dayOf(now), period), { board, period, rank: 0 });
  }
  const feats: Feat[] = [];
  const leaders = await leadersOf(store, [...rankings.keys()], PODIUM);
  for (const { board, player, name, score, recorded_at: at } of leaders) {
    const ranking = rankings.get(board);
    if (!ranking) continue;
    ranking.rank++;
    // Nothing at all is no feat, even on an empty board.
    if (score !== 0 && now - at < RECENT_MS) feats.push({ ...ranking, player, name, score, at });
  }
  // A score that is on two podiums is told of by the one that lasts.
  feats.sort((a, b) => b.at - a.at || Number(a.period === "week") - Number(b.period === "week"));
  return feats
    .filter((feat, index) => feats.findIndex(({ player }) => player === feat.player) === index)
    .slice(0, KEPT);
}

type Leader = Omit<ScoreRow, "details">;

/** SQLite joins 500 selects at the most. */
const BOARDS_A_QUERY = 200;

/** Reads the first `count` rows of each board, the best first. Each is a short walk of `scores_by_rank`. */
async function leadersOf({ connection }: Store, boards: string[], count: number): Promise<Leader[]> {
  const leaders: Leader[] = [];
  for (let from = 0; from < boards.length; from += BOARDS_A_QUERY) {
    const tops = boards.slice(from, from + BOARDS_A_QUERY).map(
      (board) => sql`select * from (
        select board, player, name, merit, score, recorded_at from scores where board = ${board}
        order by merit desc, recorded_at desc, player desc limit ${count}) top`,
    );
    const query = sql<Leader>`${sql.join(tops, sql` union all `)} order by merit desc, recorded_at desc, player desc`;
    leaders.push(...(await connection.run((db) => query.execute(db))).rows);
  }
  return leaders;
}
