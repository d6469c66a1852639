// Puts a score on its board and on that of its week.
import { sql } from "kysely";
import { topRows } from "./boards.ts";
import { type Guarded, readBans } from "./guard.ts";
import { hiddenKey, weeklyRow } from "./score-rows.ts";
import type { Db, ScoreRow } from "./tables.ts";

export interface BestOptions {
  /** How many rows the board shows: those who are overtaken within them get a note. 0 leaves no notes. */
  shown: number;
  /** This suits a rating: the score replaces the player's last one, even if that was better or under another name. */
  latest?: boolean;
}

/** A `banned` score is kept, but is shown only if the name is unbanned. */
export type Placing = "personal-record" | "recorded" | "banned";

/** The transaction must be about the score's player. The write is safe to repeat. */
export async function writeBest(
  transaction: Guarded,
  score: ScoreRow,
  options: BestOptions,
): Promise<Placing> {
  const rows = [score, weeklyRow(score)];
  const hidden = rows.map((row) => ({ ...row, board: hiddenKey(row.board) }));
  const banned = (await readBans(transaction)).banOn(score.name) !== undefined;
  const previous = await meritBefore(transaction, score);
  const improves = previous === undefined || score.merit > previous;
  if (improves && !banned && options.shown > 0) await leaveNotes(transaction, score, options);
  if (options.latest) await dropScores(transaction, [score.player], rows);
  await keepBetter(transaction, banned ? hidden : rows);
  if (banned) return "banned";
  return improves ? "personal-record" : "recorded";
}

/** Takes the players off the boards that `rows` are for, under any name, shown or hidden. */
export async function dropScores(db: Db, players: string[], rows: ScoreRow[]): Promise<void> {
  const boards = rows.flatMap(({ board }) => [board, hiddenKey(board)]);
  await db.deleteFrom("scores").where("player", "in", players).where("board", "in", boards).execute();
}

/** Each row replaces the one of its player, board and name, unless that is better. */
export async function keepBetter(db: Db, rows: ScoreRow[]): Promise<void> {
  await db
    .insertInto("scores")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["player", "board", "name"])
        .doUpdateSet({
          merit: sql`excluded.merit`,
          score: sql`excluded.score`,
          details: sql`excluded.details`,
          recorded_at: sql`excluded.recorded_at`,
        })
        .where(sql<boolean>`scores.merit <= excluded.merit`),
    )
    .execute();
}

async function meritBefore(db: Db, { player, board, name }: ScoreRow): Promise<number | undefined> {
  const row = await db
    .selectFrom("scores")
    .select("merit")
    .where("player", "=", player)
    .where("board", "=", board)
    .where("name", "=", name)
    .executeTakeFirst();
  return row?.merit;
}

/** A tie puts the newer first, but is not overtaking. */
async function leaveNotes(db: Db, score: ScoreRow, { shown, latest }: BestOptions): Promise<void> {
  const { player, board, name } = score;
  const before = await topRows(db, board, shown);
  const was = before.findIndex((row) => row.player === player && (latest || row.name === name));
  const notes = before
    .slice(0, was === -1 ? undefined : was)
    .map((row, index) => ({ row, rank: index + 2 }))
    .filter(({ row }) => row.merit < score.merit && row.player !== player)
    .map(({ row, rank }) => ({ player: row.player, board, rival: name, rank }))
    .filter((note, index, all) => all.findIndex((other) => other.player === note.player) === index);
  // Their own note is out of date now.
  await db.deleteFrom("notes").where("player", "=", player).where("board", "=", board).execute();
  if (notes.length === 0) return;
  await db
    .insertInto("notes")
    .values(notes)
    .onConflict((conflict) =>
      conflict.columns(["player", "board"]).doUpdateSet({ rival: name, rank: sql`excluded.rank` }),
    )
    .execute();
}
