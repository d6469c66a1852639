// Rounds that two players share. The database is the referee: of two writes at once, one is refused.
import type { Connection } from "./connection.ts";
import type { Db, MatchRow } from "./tables.ts";

export async function insertMatch(db: Db, id: string, state: string): Promise<void> {
  await db.insertInto("matches").values({ id, revision: 1, state, saved_at: Date.now() }).execute();
}

export class Matches {
  constructor(private readonly connection: Connection) {}

  create(id: string, state: string): Promise<void> {
    return this.connection.run((db) => insertMatch(db, id, state));
  }

  find(id: string): Promise<MatchRow | undefined> {
    return this.connection.run((db) =>
      db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst(),
    );
  }

  /** False if the match is no longer at `revision`. */
  async replace(id: string, revision: number, state: string): Promise<boolean> {
    const { numUpdatedRows } = await this.connection.run((db) =>
      db
        .updateTable("matches")
        .set({ revision: revision + 1, state, saved_at: Date.now() })
        .where("id", "=", id)
        .where("revision", "=", revision)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows > 0n;
  }
}
