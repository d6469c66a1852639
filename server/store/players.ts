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

  /** Gives what is remembered of a player, which is nothing for someone who has never played. */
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

  /** Gives the name of each of these players who has one. */
  async namesOf(players: string[]): Promise<Map<string, string>> {
    if (players.length === 0) return new Map();
    const rows = await this.connection.run((db) =>
      db
        .selectFrom("profiles")
        .selectAll()
        .where("player", "in", players)
        .where("key", "=", "name")
        .execute(),
    );
    return new Map(rows.map(({ player, value }) => [player, value]));
  }

  /** Gives what this server has yet to write of a profile, which is all that can be known in an outage. */
  waitingProfile(player: string): Profile {
    return new Map(this.outbox.profiles.of(player).map((row) => [row.key, row.value]));
  }

  remember(player: string, key: string, value: string, onRejected: () => void): void {
    this.outbox.saveProfile({ player, key, value }, onRejected);
  }

  /**
   * Lists everyone who has or had exactly this name, the latest first. `at` is when they last used it, or 0 if that is
   * not known. It reads whole tables.
   */
  async named(name: string): Promise<{ player: string; at: number }[]> {
    const uses = sql<{ player: string; at: number }>`select player, max(at) as at from (
      select player, 0 as at from profiles where key = 'name' and value = ${name}
      union all select player, saved_at from rounds where name = ${name}
      union all select player, recorded_at from scores where name = ${name}
    ) uses group by player order by at desc`;
    return (await this.connection.run((db) => uses.execute(db))).rows;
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
