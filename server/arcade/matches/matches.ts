// The stored rounds that players share. The database is the referee: of two writes at once, one is refused.

import { z } from "zod";
import { ANONYMOUS } from "../../games/api/names.ts";
import type { Clock } from "../../runtime/clock.ts";
import { Outage } from "../../runtime/outage.ts";
import type { Connection, Guarded } from "../../store/connection.ts";
import { readJson } from "../../store/json.ts";
import type { Store } from "../../store/store.ts";
import type { MatchRow } from "./tables.ts";

const seatSchema = z.looseObject({ player: z.string(), name: z.string() });

export function insertMatch(transaction: Guarded, id: string, state: string, now: number): Promise<object> {
  return transaction.insertInto("matches").values({ id, revision: 1, state, saved_at: now }).execute();
}

export async function createMatch(
  connection: Connection,
  id: string,
  state: string,
  player: string,
): Promise<void> {
  const now = connection.clock.now();
  await writeAs(connection, player, (transaction) => insertMatch(transaction, id, state, now));
}

export function findMatch(connection: Connection, id: string): Promise<MatchRow | undefined> {
  return connection.run((db) => db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst());
}

/** Finds a match and replaces any banned name in it. That is stored as a move is, so every player's screen follows. */
export async function findWithoutBanned(
  { connection, bans }: Store,
  id: string,
  player: string,
): Promise<MatchRow | undefined> {
  for (;;) {
    const row = await findMatch(connection, id);
    const masked = row && withoutBanned(row.state, (name) => bans.has(name));
    if (!masked) return row;
    await replaceMatch(connection, { ...row, state: masked }, player);
  }
}

/** Returns false if the match is no longer at `revision`. Otherwise `alongside` is stored in the same transaction. */
export async function replaceMatch(
  connection: Connection,
  { id, revision, state }: Omit<MatchRow, "saved_at">,
  player: string,
  alongside?: (transaction: Guarded) => Promise<void>,
): Promise<boolean> {
  const { numUpdatedRows } = await writeAs(connection, player, async (transaction) => {
    const updated = await transaction
      .updateTable("matches")
      .set({ revision: revision + 1, state, saved_at: connection.clock.now() })
      .where("id", "=", id)
      .where("revision", "=", revision)
      .executeTakeFirstOrThrow();
    if (updated.numUpdatedRows > 0n) await alongside?.(transaction);
    return updated;
  });
  return numUpdatedRows > 0n;
}

/** A forgotten player's tab is about to be told, and until then it is as if the database were down. */
async function writeAs<Result extends object>(
  connection: Connection,
  player: string,
  write: (transaction: Guarded) => Promise<Result>,
): Promise<Result> {
  const written = await connection.transactionAbout([player], write);
  if (!written) throw new Outage();
  return written;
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

/**
 * Returns a function that tells since when this server and its database have worked without a break. An outage
 * counts as lasting until the first time that it is asked afterwards, which errs on the players' side.
 */
export function watchSteadiness(connection: Connection, clock: Clock): () => number {
  let since = clock.now();
  let outages = 0;
  return () => {
    if (connection.errors > outages) since = clock.now();
    if (connection.up) outages = connection.errors;
    return since;
  };
}
