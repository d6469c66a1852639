// The statements that the outbox runs. Each is safe to repeat, since a commit may go unconfirmed.
import { sql } from "kysely";
import { type Placing, writeBest } from "./best.ts";
import type { Guarded } from "./guard.ts";
import { slotOf } from "./round-leases.ts";
import type { EndingRow, ProfileRow, ResultRow, RoundRow, ScoreRow } from "./tables.ts";

export interface Result {
  /** The finished round's row, with no state. A hosted program has no rounds. */
  round: RoundRow | undefined;
  score: ScoreRow;
  summary: string | null;
  /** This is kept for the player's record. */
  ending?: Pick<ResultRow, "game" | "won">;
  /** How many rows the board shows: those who are pushed down within them get a note. */
  shown: number;
}

/**
 * What became of a score. It is `already` if the round had been scored elsewhere, `rejected` if the database would
 * not take it, and `forgotten` if its player was.
 */
export type Recording = Placing | "already" | "rejected" | "forgotten";

export async function writeProfiles(db: Guarded, rows: ProfileRow[]): Promise<void> {
  await db
    .insertInto("profiles")
    .values(rows)
    .onConflict((conflict) => conflict.columns(["player", "key"]).doUpdateSet({ value: sql`excluded.value` }))
    .execute();
}

/** The first ending of a round stands. */
export async function writeEndings(db: Guarded, rows: EndingRow[]): Promise<void> {
  await db
    .insertInto("endings")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Returns the rows that were not written, because their round is over or has a newer holder. */
export async function writeRounds(db: Guarded, rows: RoundRow[]): Promise<RoundRow[]> {
  const written = await db
    .insertInto("rounds")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["player", "game"])
        .doUpdateSet({
          revision: sql`excluded.revision`,
          state: sql`excluded.state`,
          saved_at: sql`excluded.saved_at`,
          name: sql`excluded.name`,
          city: sql`excluded.city`,
          holder: sql`excluded.holder`,
        })
        .where("rounds.state", "is not", null)
        .where(sql<boolean>`(excluded.revision > rounds.revision
          or (excluded.revision = rounds.revision and excluded.holder = rounds.holder))`),
    )
    .returning(["player", "game"])
    .execute();
  const slots = new Set(written.map(slotOf));
  return rows.filter((row) => !slots.has(slotOf(row)));
}

/**
 * Ends the round and records its score, both or neither. A score is not fenced as a save is: one that waited
 * out an outage counts, even if another tab has taken the round meanwhile. `ended` has the rounds that it cut short.
 */
export async function writeResult(
  transaction: Guarded,
  result: Result,
): Promise<{ recording: Recording; ended: RoundRow[] }> {
  const { round } = result;
  // A player has one row under a name, so keeping their best twice changes nothing.
  if (!round) return { recording: await writeBest(transaction, result.score, result), ended: [] };
  const recording = await recordOnce(transaction, round, result);
  await writeRounds(transaction, [round]);
  const ended = await transaction
    .updateTable("rounds")
    .set({ state: null })
    .where("player", "=", round.player)
    .where("id", "=", round.id)
    .where("state", "is not", null)
    .returningAll()
    .execute();
  return { recording, ended };
}

async function recordOnce(
  db: Guarded,
  round: RoundRow,
  { score, summary, shown, ending }: Result,
): Promise<Recording> {
  const { player, board, recorded_at } = score;
  const first = await db
    .insertInto("results")
    .values({ round: round.id, player, board, summary, recorded_at, ...ending })
    .onConflict((conflict) => conflict.doNothing())
    .returning("round")
    .executeTakeFirst();
  if (first) return writeBest(db, score, { shown });
  // It may be this very score, from a commit that went unconfirmed.
  const earlier = await db.selectFrom("results").selectAll().where("round", "=", round.id).executeTakeFirst();
  return earlier?.recorded_at === recorded_at && earlier.summary === summary ? "recorded" : "already";
}
