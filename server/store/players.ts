// What is kept about a player apart from rounds and scores.
import { sql } from "kysely";
import type { Connection } from "./connection.ts";
import type { Outbox } from "./outbox.ts";
import type { NoteRow } from "./tables.ts";

export type Profile = Map<string, string>;

export class Players {
  constructor(
    private readonly connection: Connection,
    private readonly outbox: Outbox,
  ) {}

  /** This is empty for someone who has never played. */
  async profile(player: string): Promise<Profile> {
    // A row may leave the outbox, or enter it, while the database is being read.
    const before = this.outbox.profiles.of(player);
    const stored = await this.connection.run((db) =>
      db.selectFrom("profiles").selectAll().where("player", "=", player).execute(),
    );
    return new Map(
      [...stored, ...before, ...this.outbox.profiles.of(player)].map((row) => [row.key, row.value]),
    );
  }

  /** Whether any hosted program keeps files for this player. */
  async hasFiles(player: string): Promise<boolean> {
    const row = await this.connection.run((db) =>
      db.selectFrom("folders").select("program").where("player", "=", player).limit(1).executeTakeFirst(),
    );
    return row !== undefined;
  }

  /** What this server has yet to write of a profile, which is all that can be known in an outage. */
  waitingProfile(player: string): Profile {
    return new Map(this.outbox.profiles.of(player).map((row) => [row.key, row.value]));
  }

  remember(player: string, key: string, value: string, onRejected: () => void): void {
    this.outbox.saveProfile({ player, key, value }, onRejected);
  }

  /** Everyone who has or had exactly this name, with when they last used it, or 0. The latest first. It reads whole tables. */
  async named(name: string): Promise<{ player: string; at: number }[]> {
    const uses = await this.connection.run(async (db) => [
      ...(await db
        .selectFrom("profiles")
        .select(["player", sql<number>`0`.as("at")])
        .where("key", "=", "name")
        .where("value", "=", name)
        .execute()),
      ...(await db
        .selectFrom("rounds")
        .select(["player", "saved_at as at"])
        .where("name", "=", name)
        .execute()),
      ...(await db
        .selectFrom("scores")
        .select(["player", "recorded_at as at"])
        .where("name", "=", name)
        .execute()),
    ]);
    const latest = new Map(uses.sort((a, b) => a.at - b.at).map((use) => [use.player, use]));
    return [...latest.values()].sort((a, b) => b.at - a.at);
  }

  /** Each note is handed out once. Any beyond `most` wait for the next time. */
  takeNotes(player: string, most: number): Promise<NoteRow[]> {
    return this.connection.run(async (db) => {
      const notes = await db
        .selectFrom("notes")
        .selectAll()
        .where("player", "=", player)
        .orderBy("rank")
        .limit(most)
        .execute();
      const boards = notes.map((note) => note.board);
      if (boards.length > 0) {
        await db.deleteFrom("notes").where("player", "=", player).where("board", "in", boards).execute();
      }
      return notes;
    });
  }
}
