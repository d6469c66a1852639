// The queries of daily challenges. The first deal to be stored for a day is that day's, on every server.
import { createHmac, randomBytes } from "node:crypto";
import { decodeKey, encodeKey } from "../../runtime/board-key.ts";
import type { Store } from "../../store/store.ts";
import type { ResultRow } from "../../store/tables.ts";
import type { DailyRow } from "./tables.ts";

/** Maps each day on which a player tried a challenge to the summary of that try. */
export type Tries = Map<string, string>;

/** Every method rejects in an outage. */
export class Dailies {
  private secret: string | undefined;

  constructor(private readonly store: Store) {}

  /** Lists the deals of a board that are still stored, the oldest first. */
  dealsOf(board: string): Promise<DailyRow[]> {
    return this.store.connection.run((db) =>
      db.selectFrom("dailies").selectAll().where("board", "=", board).orderBy("day").execute(),
    );
  }

  dealOf(board: string, day: string): Promise<DailyRow | undefined> {
    return this.store.connection.run((db) =>
      db
        .selectFrom("dailies")
        .selectAll()
        .where("board", "=", board)
        .where("day", "=", day)
        .executeTakeFirst(),
    );
  }

  /** Returns the deal that stands, which is another server's if that was first. Deletes those before `since`. */
  async keep(deal: DailyRow, since: string): Promise<DailyRow> {
    const { board, day } = deal;
    await this.store.connection.run(async (db) => {
      await db
        .insertInto("dailies")
        .values(deal)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await db.deleteFrom("dailies").where("board", "=", board).where("day", "<", since).execute();
    });
    return (await this.dealOf(board, day)) ?? deal;
  }

  /** Gives 128 bits that every server derives alike from `label`, and that no player can work out. */
  async seedFor(label: string): Promise<number[]> {
    this.secret ??= await this.store.connection.run(async (db) => {
      const fresh = { name: "daily", value: randomBytes(32).toString("hex") };
      await db
        .insertInto("secrets")
        .values(fresh)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const kept = db.selectFrom("secrets").select("value").where("name", "=", fresh.name);
      return (await kept.executeTakeFirstOrThrow()).value;
    });
    const digest = createHmac("sha256", this.secret).update(label).digest();
    return [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
  }

  async triesOf(player: string, board: string): Promise<Tries> {
    const tries: Tries = new Map();
    for (const result of await this.resultsOf(player, "like", encodeKey({ board, day: "%" }))) {
      const key = decodeKey(result.board);
      if (key.board === board && key.day) tries.set(key.day, result.summary ?? "");
    }
    return tries;
  }

  /** Gives those of the boards whose challenge of `day` the player has tried. */
  async triedOn(day: string, player: string, boards: string[]): Promise<string[]> {
    const keys = boards.map((board) => encodeKey({ board, day }));
    const results = await this.resultsOf(player, "in", keys);
    return boards.filter((_, index) => results.some(({ board }) => board === keys[index]));
  }

  /** Gives the stored tries whose key matches, after all of the player's results that still wait in the outbox. */
  private async resultsOf(
    player: string,
    match: "like" | "in",
    keys: string | string[],
  ): Promise<Pick<ResultRow, "board" | "summary">[]> {
    const waiting = [...this.store.outbox.results.keys()]
      .filter(({ score }) => score.player === player)
      .map(({ score, summary }) => ({ board: score.board, summary }));
    const stored = await this.store.connection.run((db) =>
      db
        .selectFrom("results")
        .select(["board", "summary"])
        .where("player", "=", player)
        .where("summary", "is not", null)
        .where("board", match, keys)
        .execute(),
    );
    return [...waiting, ...stored];
  }
}
