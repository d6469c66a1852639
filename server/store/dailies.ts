// What each day's challenge was. The first deal to be stored for a day is that day's, on every server.
import type { Connection } from "./connection.ts";
import type { DailyRow, Db } from "./tables.ts";

export interface DailyHistory {
  /** The oldest first. */
  stored: DailyRow[];
  /** The days on which someone began a try. */
  played: string[];
}

export class Dailies {
  constructor(private readonly connection: Connection) {}

  dealOf(board: string, day: string): Promise<DailyRow | undefined> {
    return this.connection.run((db) => rowOf(db, board, day));
  }

  /** Every deal that is still stored, and which of `days` were played, with a stored deal or with none. */
  history(board: string, days: string[]): Promise<DailyHistory> {
    return this.connection.run(async (db) => {
      const stored = await db.selectFrom("dailies").selectAll().where("board", "=", board).execute();
      const keys = days.map((day) => `${board}:${day}`);
      const scored = await db
        .selectFrom("scores")
        .select("board")
        .distinct()
        .where("board", "in", keys)
        .execute();
      const open = await db
        .selectFrom("rounds")
        .select("id")
        .where("state", "is not", null)
        .where("id", "like", `${board}:%`)
        .execute();
      const tries = [...scored.map((row) => row.board), ...open.map((row) => row.id)];
      return {
        stored: stored.sort((a, b) => a.day.localeCompare(b.day)),
        played: days.filter((day) => tries.some((key) => key.startsWith(`${board}:${day}`))),
      };
    });
  }

  /** Returns the deal that stands, which is another server's if that was first. Deletes those before `since`. */
  keep(deal: DailyRow, since: string): Promise<DailyRow> {
    const { board, day } = deal;
    return this.connection.run(async (db) => {
      await db
        .insertInto("dailies")
        .values(deal)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await db.deleteFrom("dailies").where("board", "=", board).where("day", "<", since).execute();
      return (await rowOf(db, board, day)) ?? deal;
    });
  }
}

function rowOf(db: Db, board: string, day: string): Promise<DailyRow | undefined> {
  return db
    .selectFrom("dailies")
    .selectAll()
    .where("board", "=", board)
    .where("day", "=", day)
    .executeTakeFirst();
}
