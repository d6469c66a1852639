// The rows of `scores`. A score goes on its board and on that of its week, or under hidden keys while its name is banned.

import { type SelectQueryBuilder, sql } from "kysely";
import { DAY_MS } from "../config/limits.ts";
import { decodeKey, encodeKey, weekOf } from "../runtime/board-key.ts";
import type { Guarded } from "./connection.ts";
import { BanList } from "./disguises.ts";
import { upsert } from "./inserts.ts";
import type { Db, ScoreRow, Tables } from "./tables.ts";

export interface BestOptions {
  /** How many rows the board shows: those who are overtaken within them get a note. 0 leaves no notes. */
  shown: number;
  /** This suits a rating: the score replaces the player's last one, even if that was better or under another name. */
  latest?: boolean;
}

/** A `banned` score is kept, but is shown only if the name is unbanned. */
export type Placing = "personal-record" | "recorded" | "banned";

/** Keeps a score if it is its player's best. The transaction must be about that player. The write is safe to repeat. */
export async function writeBest(
  transaction: Guarded,
  score: ScoreRow,
  options: BestOptions,
): Promise<Placing> {
  const rows = [score, weeklyRow(score)];
  const hidden = rows.map((row) => ({ ...row, board: hiddenKey(row.board) }));
  const banned = (await readBans(transaction)).banOn(score.name) !== undefined;
  const previous = (await rowsOf(transaction, score.board, score.player)).find(
    ({ name }) => name === score.name,
  );
  const improves = previous === undefined || score.merit > previous.merit;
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
  await upsert(
    db,
    "scores",
    ["player", "board", "name"],
    rows,
    sql`scores.merit <= excluded.merit`,
  ).execute();
}

/** Leaves a note for each player whom the score overtakes. A tie puts the newer first, but is not overtaking. */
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
  if (notes.length > 0) await upsert(db, "notes", ["player", "board"], notes).execute();
}

/** Orders the best first, and the newer first on a tie. It walks `scores_by_rank` backwards. */
export function ranked(db: Db, board: string): SelectQueryBuilder<Tables, "scores", object> {
  return db
    .selectFrom("scores")
    .where("board", "=", board)
    .orderBy("merit", "desc")
    .orderBy("recorded_at", "desc")
    .orderBy("player", "desc");
}

export function topRows(db: Db, board: string, count: number): Promise<ScoreRow[]> {
  return ranked(db, board).selectAll().limit(count).execute();
}

/** Gives a player's rows on a board, which is one for each of their names, the best first. */
export async function rowsOf(db: Db, board: string, player: string): Promise<ScoreRow[]> {
  // They are sorted here, so that the database goes by the player and does not walk the whole board.
  const rows = await db
    .selectFrom("scores")
    .selectAll()
    .where("player", "=", player)
    .where("board", "=", board)
    .execute();
  return rows.sort((a, b) => b.merit - a.merit);
}

export function hiddenKey(key: string, hidden = true): string {
  return encodeKey({ ...decodeKey(key), hidden });
}

/** A daily try that was finished after midnight bears the date of its board. */
export function dateOf({ board, recorded_at }: ScoreRow): number {
  const { day } = decodeKey(board);
  return day ? Math.min(recorded_at, Date.parse(day) + DAY_MS - 1) : recorded_at;
}

/** Gives the same score, on the board of its week. */
export function weeklyRow(row: ScoreRow): ScoreRow {
  const date = dateOf(row);
  const key = { ...decodeKey(row.board), day: undefined, week: weekOf(date) };
  return { ...row, board: encodeKey(key), recorded_at: date };
}

/** The last list is kept, so that its index and its verdicts are made anew only when the bans change. */
let lastRead = new BanList([]);

export async function readBans(db: Db): Promise<BanList> {
  const names = (await db.selectFrom("bans").select("name").orderBy("name").execute()).map((row) => row.name);
  if (names.join("\n") !== lastRead.names.join("\n")) lastRead = new BanList(names);
  return lastRead;
}
