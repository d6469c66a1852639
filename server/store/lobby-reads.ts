// What the lobby reads: the leaders of many boards at once, and a player's tries of one day.
import { sql } from "kysely";
import type { Store } from "./store.ts";
import type { ScoreRow } from "./tables.ts";

export type Leader = Omit<ScoreRow, "details">;

/** SQLite joins 500 selects at the most. */
const BOARDS_A_QUERY = 200;

/** The first `count` rows of each board, the best first. Each is a short walk of `scores_by_rank`. Rejects in an outage. */
export async function leadersOf({ connection }: Store, boards: string[], count: number): Promise<Leader[]> {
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

/** Those of the boards on which the player has had a try, waiting ones too. Rejects in an outage. */
export async function triedAmong(
  { connection, outbox }: Store,
  player: string,
  boards: string[],
): Promise<string[]> {
  const waiting = [...outbox.results.keys()]
    .map(({ score }) => score)
    .filter((score) => score.player === player);
  const stored = await connection.run((db) =>
    db
      .selectFrom("results")
      .select("board")
      .where("player", "=", player)
      .where("board", "in", boards)
      .execute(),
  );
  return boards.filter((board) => [...waiting, ...stored].some((row) => row.board === board));
}
