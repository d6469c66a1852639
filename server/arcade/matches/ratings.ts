// Ratings. A player's rating is the sum of what their quick matches changed, so it is kept in one place.

import { type Nullable, type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { FIRST_RATING, MOST_AHEAD, type Rating, type Verdict } from "../../games/api/rating.ts";
import type { Connection, Guarded } from "../../store/connection.ts";
import { insertNew } from "../../store/inserts.ts";
import { writeBest } from "../../store/scores.ts";
import type { Db, Tables } from "../../store/tables.ts";
import { MATCH_LIMITS } from "./limits.ts";
import type { PairingRow, QueueRow } from "./tables.ts";

/** A player who waits for a quick match on a board, or is entered in one. */
export type Contender = Omit<QueueRow, "seen_at">;

/** Maps each player to their rating. It is empty for a match that is not a quick one. */
export type MatchRatings = Map<string, Rating>;

export interface Settlement {
  invite: string;
  verdict: Verdict;
  now: number;
  /** How many rows the board shows. */
  shown: number;
}

export async function readRatings(connection: Connection, invite: string): Promise<MatchRatings> {
  const rows = await connection.run((db) =>
    db.selectFrom("pairings").selectAll().where("invite", "=", invite).execute(),
  );
  return new Map(
    rows.map(({ player, rating, change, limited_by }) => [
      player,
      { before: rating, change: change ?? undefined, limit: limited_by ?? undefined },
    ]),
  );
}

/** Does `moveRatings` in a transaction of its own, and gives the ratings as they then stand. */
export async function settleRatings(connection: Connection, settlement: Settlement): Promise<MatchRatings> {
  // The players are not known yet. They need no check, since a forgotten player has no row in `pairings`.
  await connection.transactionAbout([], (transaction) => moveRatings(transaction, settlement));
  return readRatings(connection, settlement.invite);
}

/** Moves both ratings and their rows on the board. A second call changes nothing. */
export async function moveRatings(
  transaction: Guarded,
  { invite, verdict, now, shown }: Settlement,
): Promise<void> {
  // Of two servers that settle at once, the second waits here and then finds no row.
  const [one, other] = await transaction
    .updateTable("pairings")
    .set({ change: 0, limited_by: "void" })
    .where("invite", "=", invite)
    .where("change", "is", null)
    .returningAll()
    .execute();
  // With one row left, the other player has been forgotten.
  if (!one || !other || verdict === "void") return;
  const first = await sideOf(transaction, one, other);
  const second = await sideOf(transaction, other, one);
  await move(transaction, one, rate(first, second, verdict), now, shown);
  await move(transaction, other, rate(second, first, verdict), now, shown);
}

/** Enters two players in a match, with the ratings that they have now. */
export async function addPairings(
  db: Guarded,
  players: [Contender, Contender],
  invite: string,
  now: number,
): Promise<void> {
  for (const [own, rival] of [players, [players[1], players[0]] as const]) {
    const { board, player, name } = own;
    const rating = await ratingOf(db, own);
    const against_newcomer = (await isNewcomer(db, rival, now)) ? 1 : 0;
    const row = { invite, player, board, name, rating, against_newcomer, paired_at: now };
    await insertNew(db, "pairings", [row]).execute();
  }
}

async function ratingOf(db: Db, { board, player }: Contender): Promise<number> {
  const { won } = await db
    .selectFrom("pairings")
    .select(sql<number>`coalesce(sum(change), 0)`.as("won"))
    .where("player", "=", player)
    .where("board", "=", board)
    .executeTakeFirstOrThrow();
  return FIRST_RATING + won;
}

/** Only a match that was fought counts towards the rivals. */
async function isNewcomer(db: Db, contender: Contender, now: number): Promise<boolean> {
  const { rivals } = await meetingsOf(db, contender)
    .select(sql<number>`count(distinct rival.player)`.as("rivals"))
    .where("own.paired_at", "<=", now - MATCH_LIMITS.newcomer.ms)
    .where(sql<boolean>`coalesce(own.limited_by, '') not in ('void', 'early')`)
    .where(sql<boolean>`coalesce(rival.limited_by, '') <> 'early'`)
    .executeTakeFirstOrThrow();
  return rivals < MATCH_LIMITS.newcomer.rivals;
}

/** Selects each of a player's matches as `own`, beside the other player's row for it as `rival`, unless they were forgotten. */
function meetingsOf(
  db: Db,
  { board, player }: Pick<PairingRow, "board" | "player">,
): SelectQueryBuilder<Tables & { own: PairingRow; rival: Nullable<PairingRow> }, "own" | "rival", object> {
  return db
    .selectFrom("pairings as own")
    .leftJoin("pairings as rival", (join) =>
      join.onRef("rival.invite", "=", "own.invite").onRef("rival.player", "<>", "own.player"),
    )
    .where("own.player", "=", player)
    .where("own.board", "=", board);
}

async function sideOf(db: Db, own: PairingRow, rival: PairingRow): Promise<Side> {
  const wonWhere = (condition: RawBuilder<unknown>): RawBuilder<number> =>
    sql`coalesce(sum(case when ${condition} then own.change end), 0)`;
  const ahead = await meetingsOf(db, own)
    .select([
      wonWhere(sql`rival.player = ${rival.player}`).as("aheadOfRival"),
      wonWhere(sql`own.against_newcomer = 1`).as("aheadOfNewcomers"),
    ])
    .executeTakeFirstOrThrow();
  return { player: own.player, rating: own.rating, newcomer: rival.against_newcomer === 1, ...ahead };
}

async function move(
  db: Guarded,
  { invite, player, board, name, rating }: PairingRow,
  { change, limit }: ReturnType<typeof rate>,
  now: number,
  shown: number,
): Promise<void> {
  await db
    .updateTable("pairings")
    .set({ change, limited_by: limit ?? null })
    .where("invite", "=", invite)
    .where("player", "=", player)
    .execute();
  const score = rating + change;
  const row = { board, player, name, merit: score, score, details: "{}", recorded_at: now };
  await writeBest(db, row, { shown, latest: true });
}

/** One side of a match, with what they had won before it. */
interface Side {
  player: string;
  rating: number;
  newcomer: boolean;
  aheadOfRival: number;
  aheadOfNewcomers: number;
}

/** Works out what `verdict` does to the rating of `side`, by Elo's rule and the limits that keep a rating from being farmed. */
function rate(side: Side, rival: Side, verdict: Verdict): Pick<Rating, "limit"> & { change: number } {
  if (verdict === "void") return { change: 0, limit: "void" };
  const gains = verdict === "draw" ? side.rating < rival.rating : verdict.loser === rival.player;
  const [gainer, payer] = gains ? [side, rival] : [rival, side];
  const expected = 1 / (1 + 10 ** ((payer.rating - gainer.rating) / 400));
  const due = Math.round(MATCH_LIMITS.stake * ((verdict === "draw" ? 0.5 : 1) - expected));
  const paid = Math.min(due, Math.max(0, MOST_AHEAD - gainer.aheadOfRival));
  const limit = paid < due ? "same-rival" : undefined;
  if (!gains) return { change: 0 - paid, limit };
  if (verdict !== "draw" && verdict.early) return { change: 0, limit: "early" };
  const room = rival.newcomer ? Math.max(0, MOST_AHEAD - side.aheadOfNewcomers) : paid;
  return room < paid ? { change: room, limit: "newcomers" } : { change: paid, limit };
}
