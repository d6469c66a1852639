// Rounds that two players share. The database is the referee: of two writes at once, one is refused.
import { Outage } from "../runtime/outage.ts";
import type { Connection } from "./connection.ts";
import { isForgotten } from "./guard.ts";
import type { Db, MatchRow } from "./tables.ts";

export async function insertMatch(db: Db, id: string, state: string): Promise<void> {
  await db.insertInto("matches").values({ id, revision: 1, state, saved_at: Date.now() }).execute();
}

export class Matches {
  constructor(private readonly connection: Connection) {}

  async create(id: string, state: string, player: string): Promise<void> {
    await this.writeAs(player, (db) => insertMatch(db, id, state));
  }

  find(id: string): Promise<MatchRow | undefined> {
    return this.connection.run((db) =>
      db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst(),
    );
  }

  /** False if the match is no longer at `revision`. */
  async replace(id: string, revision: number, state: string, player: string): Promise<boolean> {
    const { numUpdatedRows } = await this.writeAs(player, (db) =>
      db
        .updateTable("matches")
        .set({ revision: revision + 1, state, saved_at: Date.now() })
        .where("id", "=", id)
        .where("revision", "=", revision)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows > 0n;
  }

  /** A forgotten player's tab is about to be told, and until then it is as if the database were down. */
  private async writeAs<Result>(player: string, write: (db: Db) => Promise<Result>): Promise<Result> {
    const written = await this.connection.run((db) =>
      db
        .transaction()
        .execute(async (transaction) =>
          (await isForgotten(transaction, player)) ? undefined : { result: await write(transaction) },
        ),
    );
    if (!written) throw new Outage();
    return written.result;
  }
}
