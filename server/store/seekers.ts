// The players who wait for a quick match. The database decides who meets whom.
import { sql } from "kysely";
import { LIMITS } from "../config/limits.ts";
import { idOf, newToken } from "../runtime/tokens.ts";
import type { Connection } from "./connection.ts";
import { isForgotten } from "./guard.ts";
import { insertMatch } from "./matches.ts";
import { addPairings, type Seeker } from "./ratings.ts";
import type { Db } from "./tables.ts";

/** One look for a rival. */
export interface Look {
  seeker: Seeker;
  now: number;
  /** False for the first look of a wait, and the first after a break in it. */
  unbroken: boolean;
  /** The first state of a match against this rival, as JSON. */
  start: (rival: Seeker) => string;
}

/** The row that a board's changes lock, so that they take turns. No player has this id. */
const LOCK = "";

export class Seekers {
  constructor(private readonly connection: Connection) {}

  /**
   * Gives the invitation of the seeker's match, if they have one now. A rival must have looked since the seeker's
   * own last look, so two are matched only when both have been seen waiting at the same time.
   */
  look({ seeker, now, unbroken, start }: Look): Promise<string | undefined> {
    const { board, player } = seeker;
    return this.inTurn(seeker, async (db) => {
      const open = await openMatchOf(db, seeker);
      if (open) return open;
      const rows = await db.selectFrom("seekers").selectAll().where("board", "=", board).execute();
      // Rises with every look, however the servers' clocks differ.
      const seen_at = Math.max(now, ...rows.map((row) => row.seen_at + 1));
      const present = rows.filter(
        (row) => row.player !== LOCK && row.seen_at > seen_at - LIMITS.seekerSilenceMs,
      );
      const last = unbroken ? present.find((row) => row.player === player) : undefined;
      const rival = last && present.find((row) => row.seen_at > last.seen_at);
      const gone = rows.filter((row) => row.player !== LOCK && (row === rival || !present.includes(row)));
      await remove(db, board, [player, ...gone.map((row) => row.player)]);
      if (rival) return pair(db, [seeker, rival], start(rival), now);
      await db
        .insertInto("seekers")
        .values({ ...seeker, seen_at })
        .execute();
      return undefined;
    });
  }

  /** Ends a wait. Gives the invitation of the seeker's match, if one was made first. */
  leave(seeker: Seeker): Promise<string | undefined> {
    return this.inTurn(seeker, async (db) => {
      await remove(db, seeker.board, [seeker.player]);
      return openMatchOf(db, seeker);
    });
  }

  private inTurn<Result>(
    { board, player }: Seeker,
    work: (db: Db) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.connection.run((db) =>
      db.transaction().execute(async (transaction) => {
        if (await isForgotten(transaction, player)) return undefined;
        await transaction
          .insertInto("seekers")
          .values({ board, player: LOCK, name: "", seen_at: 0 })
          .onConflict((conflict) => conflict.columns(["board", "player"]).doUpdateSet({ seen_at: sql`0` }))
          .execute();
        return work(transaction);
      }),
    );
  }
}

async function openMatchOf(db: Db, { board, player }: Seeker): Promise<string | undefined> {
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

async function pair(db: Db, seekers: [Seeker, Seeker], state: string, now: number): Promise<string> {
  const invite = newToken();
  await insertMatch(db, idOf(invite), state);
  await addPairings(db, seekers, invite, now);
  return invite;
}
