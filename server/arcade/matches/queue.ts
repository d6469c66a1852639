// The players who wait for a quick match. The database decides who meets whom.
import { sql } from "kysely";
import { idOf, newToken } from "../../runtime/tokens.ts";
import type { Connection } from "../../store/connection.ts";
import type { Guarded } from "../../store/guard.ts";
import type { Db } from "../../store/tables.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { insertMatch } from "./matches.ts";
import { addPairings, type Contender } from "./ratings.ts";

/** One look for a rival. */
export interface Look {
  contender: Contender;
  now: number;
  /** This is false for the first look of a wait, and the first after a break in it. */
  unbroken: boolean;
  /** Gives the first state of a match against this rival, as JSON. */
  start: (rival: Contender) => string;
}

/** The row that a board's changes lock, so that they take turns. No player has this id. */
const LOCK = "";

export class MatchQueue {
  constructor(private readonly connection: Connection) {}

  /**
   * Gives the invitation of the contender's match, if they have one now. A rival must have looked since the contender's
   * own last look, so two are matched only when both have been seen waiting at the same time.
   */
  look({ contender, now, unbroken, start }: Look): Promise<string | undefined> {
    const { board, player } = contender;
    return this.inTurn(contender, async (db) => {
      const open = await openMatchOf(db, contender);
      if (open) return open;
      const rows = await db.selectFrom("seekers").selectAll().where("board", "=", board).execute();
      // This rises with every look, however the servers' clocks differ.
      const seen_at = Math.max(now, ...rows.map((row) => row.seen_at + 1));
      const present = rows.filter(
        (row) => row.player !== LOCK && row.seen_at > seen_at - MATCH_LIMITS.queueSilenceMs,
      );
      const last = unbroken ? present.find((row) => row.player === player) : undefined;
      const rival = last && present.find((row) => row.seen_at > last.seen_at);
      const gone = rows.filter((row) => row.player !== LOCK && (row === rival || !present.includes(row)));
      await remove(db, board, [player, ...gone.map((row) => row.player)]);
      if (rival) return pair(db, [contender, rival], start(rival), now);
      await db
        .insertInto("seekers")
        .values({ ...contender, seen_at })
        .execute();
      return undefined;
    });
  }

  /** Ends a wait. Gives the invitation of the contender's match, if one was made first. */
  leave(contender: Contender): Promise<string | undefined> {
    return this.inTurn(contender, async (db) => {
      await remove(db, contender.board, [contender.player]);
      return openMatchOf(db, contender);
    });
  }

  private inTurn<Result>(
    { board, player }: Contender,
    work: (db: Guarded) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.connection.transactionAbout([player], async (transaction) => {
      await transaction
        .insertInto("seekers")
        .values({ board, player: LOCK, name: "", seen_at: 0 })
        .onConflict((conflict) => conflict.columns(["board", "player"]).doUpdateSet({ seen_at: sql`0` }))
        .execute();
      return work(transaction);
    });
  }
}

async function openMatchOf(db: Db, { board, player }: Contender): Promise<string | undefined> {
  const open = await db
    .selectFrom("pairings")
    .select("invite")
    .where("player", "=", player)
    .where("board", "=", board)
    .where("change", "is", null)
    .executeTakeFirst();
  return open?.invite;
}

async function remove(db: Db, board: string, players: string[]): Promise<void> {
  await db.deleteFrom("seekers").where("board", "=", board).where("player", "in", players).execute();
}

async function pair(
  db: Guarded,
  contenders: [Contender, Contender],
  state: string,
  now: number,
): Promise<string> {
  const invite = newToken();
  await insertMatch(db, idOf(invite), state, now);
  await addPairings(db, contenders, invite, now);
  return invite;
}
