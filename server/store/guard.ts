// The guard, which keeps a write about a player from crossing with their erasure or with a ban. Writers share the
// erasure lock, and whoever forgets a player or changes a ban takes it alone.
import { PostgresAdapter, type RawBuilder, sql } from "kysely";
import { markOf } from "../runtime/tokens.ts";
import { BanList } from "./disguises.ts";
import type { Db } from "./tables.ts";

/** A transaction that holds the erasure lock. Only `Connection` opens one. */
export type Guarded = Db & { readonly guarded: true };

/** This can be any number that nothing else uses as an advisory lock. */
const ERASURE_LOCK = sql.lit(7_263_548_101);
export const SHARED_LOCK = sql`pg_advisory_xact_lock_shared(${ERASURE_LOCK})`;
export const EXCLUSIVE_LOCK = sql`pg_advisory_xact_lock(${ERASURE_LOCK})`;

/** Gives those of the players who have been forgotten. */
export async function readForgotten(transaction: Guarded, players: string[]): Promise<Set<string>> {
  if (players.length === 0) return new Set();
  const rows = await transaction
    .selectFrom("forgotten")
    .select("mark")
    .where("mark", "in", players.map(markOf))
    .execute();
  const marks = new Set(rows.map((row) => row.mark));
  return new Set(marks.size > 0 ? players.filter((player) => marks.has(markOf(player))) : []);
}

/** Takes one of PostgreSQL's advisory locks. SQLite needs none, since it runs one transaction at a time. */
export async function takeLock(transaction: Db, lock: RawBuilder<unknown>): Promise<void> {
  if (transaction.getExecutor().adapter instanceof PostgresAdapter)
    await sql`select ${lock}`.execute(transaction);
}

/** The last list is kept, so that its index and its verdicts are made anew only when the bans change. */
let lastRead = new BanList([]);

export async function readBans(db: Db): Promise<BanList> {
  const names = (await db.selectFrom("bans").select("name").orderBy("name").execute()).map((row) => row.name);
  if (names.join("\n") !== lastRead.names.join("\n")) lastRead = new BanList(names);
  return lastRead;
}
