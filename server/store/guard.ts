// What a transaction asks before it writes about a player: whether they were forgotten, or their name is banned.
import { PostgresAdapter, sql } from "kysely";
import { idOf } from "../runtime/tokens.ts";
import { BanList } from "./disguises.ts";
import type { Db } from "./tables.ts";

/** Any number that nothing else uses as an advisory lock. */
const LOCK = 7_263_548_101;

/** What `forgotten` holds in place of a player's id, which cannot be recovered from it. */
export function markOf(player: string): string {
  return idOf(`forgotten:${player}`);
}

/**
 * The guard of every transaction that stores something about a player: call it first, and write nothing for
 * those that it returns. Until the transaction ends, nobody is forgotten and no ban changes.
 */
export async function forgottenAmong(transaction: Db, players: string[]): Promise<Set<string>> {
  await lock(transaction, "pg_advisory_xact_lock_shared");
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
  return lock(transaction, "pg_advisory_xact_lock");
}

/** SQLite runs one transaction at a time anyway. */
async function lock(transaction: Db, how: string): Promise<void> {
  if (!transaction.isTransaction) throw new Error("The guard works only inside a transaction");
  if (transaction.getExecutor().adapter instanceof PostgresAdapter)
    await sql`select ${sql.raw(how)}(${sql.lit(LOCK)})`.execute(transaction);
}

/** Kept so that its patterns are compiled only when the bans change. */
let lastRead = new BanList([]);

export async function readBans(db: Db): Promise<BanList> {
  const names = (await db.selectFrom("bans").select("name").orderBy("name").execute()).map((row) => row.name);
  if (names.join("\n") !== lastRead.names.join("\n")) lastRead = new BanList(names);
  return lastRead;
}
