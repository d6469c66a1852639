// What forgetting a player does to the shared worlds.
import { sql } from "kysely";
import { idOf, newToken } from "../runtime/tokens.ts";
import { forgottenAmong } from "./guard.ts";
import type { Db } from "./tables.ts";
import type { WorldRecord } from "./world-draft.ts";

const PLAYER_ID = /\b[0-9a-f]{24}\b/g;

/** Others still need a room or a party that mentions the player, so there they become an id that is nobody's. */
export async function disownInWorlds(transaction: Db, { id }: { id: string }): Promise<void> {
  const nobody = idOf(newToken());
  await transaction
    .updateTable("world_records")
    .set({ key: sql`replace(key, ${id}, ${nobody})`, state: sql`replace(state, ${id}, ${nobody})` })
    .where((row) => row("state", "like", `%${id}%`).or("key", "like", `%${id}%`))
    .execute();
}

/** Someone who has just been forgotten may still seem to be there, so the others' changes may mention them. */
export async function dropForgotten(
  transaction: Db,
  changed: Map<string, WorldRecord[]>,
  movers: { player: string }[],
): Promise<void> {
  const texts = [...changed].flatMap(([key, records]) => [key, ...records.map(({ state }) => state)]);
  const others = new Set(texts.join(" ").match(PLAYER_ID));
  for (const { player } of movers) others.delete(player);
  if (others.size === 0) return;
  for (const id of await forgottenAmong(transaction, [...others])) {
    const nobody = idOf(newToken());
    const disown = (record: WorldRecord): WorldRecord => ({
      ...record,
      state: record.state.replaceAll(id, nobody),
    });
    for (const [key, records] of changed) {
      if (key.includes(id)) changed.delete(key);
      else changed.set(key, records.map(disown));
    }
  }
}
