// A player's record: how many rounds they have finished, how those ended, and their best scores.

import { type RawBuilder, sql } from "kysely";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";

/** Finished rounds of one kind. */
export interface Tally {
  /** This is null for most rounds from before format 5, of which only the board is known. */
  game: string | null;
  /** This is empty for rounds with no score. */
  board: string;
  /** This is null where the game did not say. */
  won: 0 | 1 | null;
  rounds: number;
}

/** Wins in a row. A round of which the game did not say neither adds to them nor ends them. */
export interface Streak {
  game: string;
  current: number;
  longest: number;
}

export interface StoredRecord {
  tallies: Tally[];
  streaks: Streak[];
  /** These are the scores under every name, the best first. */
  bests: { board: string; score: number }[];
}

/** Rejects in an outage. */
export async function recordOf({ connection, outbox }: Store, player: string): Promise<StoredRecord> {
  await outbox.flush();
  return connection.run(async (db) => ({
    tallies: await talliesOf(db, player),
    streaks: await streaksOf(db, player),
    bests: await db
      .selectFrom("scores")
      .select(["board", "score"])
      .where("player", "=", player)
      .orderBy("merit", "desc")
      .execute(),
  }));
}

/** Gives one row for each round. Where two tabs ended it in an outage, one with a score and one without, the score counts. */
function finishedRounds(player: string): RawBuilder<unknown> {
  return sql`(
    select round, game, board, won, recorded_at from results where player = ${player}
    union all
    select round, game, '', won, recorded_at from endings
    where player = ${player} and not exists (select 1 from results where results.round = endings.round)
  ) finished`;
}

async function talliesOf(db: Db, player: string): Promise<Tally[]> {
  const tallies = sql<Tally>`
    select game, board, won, count(*) as rounds from ${finishedRounds(player)} group by game, board, won`;
  return (await tallies.execute(db)).rows;
}

/** The wins of one streak are those with the same number of losses since. */
async function streaksOf(db: Db, player: string): Promise<Streak[]> {
  const streaks = sql<Streak>`
    with decided as (
      select game, won, sum(1 - won) over (partition by game order by recorded_at desc, round) as losses_since
      from ${finishedRounds(player)} where game is not null and won is not null
    ), streaks as (
      select game, losses_since, sum(won) as wins from decided group by game, losses_since
    )
    select game, max(wins) as longest, max(case losses_since when 0 then wins else 0 end) as "current"
    from streaks group by game`;
  return (await streaks.execute(db)).rows;
}
