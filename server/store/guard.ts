// What a transaction asks before it writes about a player: whether they were forgotten, or their name is banned.
import { PostgresAdapter, type RawBuilder, sql } from "kysely";
import { idOf } from "../runtime/tokens.ts";
import { BanList } from "./disguises.ts";
import type { Db } from "./tables.ts";

/** Any numbers that nothing else uses as advisory locks. */
const LOCK = 7_263_548_101;
const WORLD_LOCKS = 726_354_810;
const GUARD = sql`pg_advisory_xact_lock_shared(${sql.lit(LOCK)})`;

/** What `forgotten` holds in place of a player's id, which cannot be recovered from it. */
export function markOf(player: string): string {
  return idOf(`forgotten:${player}`);
}

/**
 * The guard of every transaction that stores something about a player: call it first, and write nothing for
 * those that it returns. Until the transaction ends, nobody is forgotten and no ban changes.
 */
export async function forgottenAmong(transaction: Db, players: string[]): Promise<Set<string>> {
  await lock(transaction, GUARD);
  return readForgotten(transaction, players);
}

/** The guard for a move in a shared world. It also makes that world's moves on other servers wait. */
export function guardWorld(transaction: Db, world: string): Promise<void> {
  return lock(transaction, sql`${GUARD}, pg_advisory_xact_lock(${sql.lit(WORLD_LOCKS)}, hashtext(${world}))`);
}

/** For a transaction that holds the guard already. */
export async function readForgotten(transaction: Db, players: string[]): Promise<Set<string>> {
  if (players.length === 0) return new Set();
  const rows = await transaction
    .selectFrom("forgotten")
    .select("mark")
    .where("mark", "in", players.map(markOf))
    .execute();
  const marks = new Set(rows.map((row) => row.mark));
  return new Set(marks.size > 0 ? players.filter((player) => marks.has(markOf(player))) : []);
}

/** The same guard, for one player. */
export async function isForgotten(transaction: Db, player: string): Promise<boolean> {
  return (await forgottenAmong(transaction, [player])).size > 0;
}

/** Waits for the guarded transactions that are under way, and holds off new ones until this one ends. */
export function excludeWriters(transaction: Db): Promise<void> {
  return lock(transaction, sql`pg_advisory_xact_lock(${sql.lit(LOCK)})`);
}

/** SQLite runs one transaction at a time anyway. */
async function lock(transaction: Db, locks: RawBuilder<unknown>): Promise<void> {
  if (!transaction.isTransaction) throw new Error("The guard works only inside a transaction");
  if (transaction.getExecutor().adapter instanceof PostgresAdapter)
    await sql`select ${locks}`.execute(transaction);
}

/** Kept so that its patterns are compiled only when the bans change. */
let lastRead = new BanList([]);

export async function readBans(db: Db): Promise<BanList> {
  const names = (await db.selectFrom("bans").select("name").orderBy("name").execute()).map((row) => row.name);
  if (names.join("\n") !== lastRead.names.join("\n")) lastRead = new BanList(names);
  return lastRead;
}
