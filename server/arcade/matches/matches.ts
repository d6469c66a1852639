// The stored rounds that players share. The database is the referee: of two writes at once, one is refused.
import { z } from "zod";
import { ANONYMOUS } from "../../games/api/names.ts";
import { Outage } from "../../runtime/outage.ts";
import type { Guarded } from "../../store/guard.ts";
import { readJson } from "../../store/json.ts";
import type { Store } from "../../store/store.ts";
import type { MatchRow } from "./tables.ts";

const seatSchema = z.looseObject({ player: z.string(), name: z.string() });

export function insertMatch(transaction: Guarded, id: string, state: string, now: number): Promise<object> {
  return transaction.insertInto("matches").values({ id, revision: 1, state, saved_at: now }).execute();
}

export class Matches {
  constructor(private readonly store: Store) {}

  async create(id: string, state: string, player: string): Promise<void> {
    await this.writeAs(player, (transaction) =>
      insertMatch(transaction, id, state, this.store.connection.clock.now()),
    );
  }

  find(id: string): Promise<MatchRow | undefined> {
    return this.store.connection.run((db) =>
      db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst(),
    );
  }

  /** Finds a match and replaces any banned name in it. That is stored as a move is, so every player's screen follows. */
  async findWithoutBanned(id: string, player: string): Promise<MatchRow | undefined> {
    for (;;) {
      const row = await this.find(id);
      const masked = row && withoutBanned(row.state, (name) => this.store.bans.has(name));
      if (!masked) return row;
      await this.replace(id, row.revision, masked, player);
    }
  }

  /** Returns false if the match is no longer at `revision`. */
  async replace(id: string, revision: number, state: string, player: string): Promise<boolean> {
    const { numUpdatedRows } = await this.writeAs(player, (transaction) =>
      transaction
        .updateTable("matches")
        .set({ revision: revision + 1, state, saved_at: this.store.connection.clock.now() })
        .where("id", "=", id)
        .where("revision", "=", revision)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows > 0n;
  }

  /** A forgotten player's tab is about to be told, and until then it is as if the database were down. */
  private async writeAs<Result extends object>(
    player: string,
    write: (transaction: Guarded) => Promise<Result>,
  ): Promise<Result> {
    const written = await this.store.connection.transactionAbout([player], write);
    if (!written) throw new Outage();
    return written;
  }
}

/** Looks at each `name` that stands beside a `player`, and gives undefined if none is banned. */
function withoutBanned(state: string, isBanned: (name: string) => boolean): string | undefined {
  let changed = false;
  const masked = JSON.stringify(readJson(state, z.unknown()), (_, value: unknown) => {
    const seat = value instanceof Object && "player" in value && seatSchema.safeParse(value).data;
    if (!seat || seat.name === ANONYMOUS || !isBanned(seat.name)) return value;
    changed = true;
    return { ...seat, name: ANONYMOUS };
  });
  return changed ? masked : undefined;
}
