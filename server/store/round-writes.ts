// The statements that save a round, and that end one with its score. The outbox runs them.
import { sql } from "kysely";
import type { Guarded } from "./connection.ts";
import { insertNew, upsert } from "./inserts.ts";
import { type Placing, writeBest } from "./scores.ts";
import type { ResultRow, RoundRow, ScoreRow } from "./tables.ts";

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

export function slotOf({ player, game }: Pick<RoundRow, "player" | "game">): string {
  return `${player}/${game}`;
}

/** Returns the rows that were not written, because their round is over or has a newer holder. */
export async function writeRounds(db: Guarded, rows: RoundRow[]): Promise<RoundRow[]> {
  const newer = sql<boolean>`rounds.state is not null and (excluded.revision > rounds.revision
    or (excluded.revision = rounds.revision and excluded.holder = rounds.holder))`;
  const written = await upsert(db, "rounds", ["player", "game"], rows, newer)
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
  const row = { round: round.id, player, board, summary, recorded_at, ...ending };
  const first = await insertNew(db, "results", [row]).returning("round").executeTakeFirst();
  if (first) return writeBest(db, score, { shown });
  // It may be this very score, from a commit that went unconfirmed.
  const earlier = await db.selectFrom("results").selectAll().where("round", "=", round.id).executeTakeFirst();
  return earlier?.recorded_at === recorded_at && earlier.summary === summary ? "recorded" : "already";
}
