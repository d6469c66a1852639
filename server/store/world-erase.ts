// What forgetting a player does to the shared worlds.
import { sql } from "kysely";
import { idOf, newToken } from "../runtime/tokens.ts";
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

/** The ids of the players that these changes mention. */
export function mentionedIn(changed: Map<string, WorldRecord[]>): string[] {
  const texts = [...changed].flatMap(([key, records]) => [key, ...records.map(({ state }) => state)]);
  return texts.join(" ").match(PLAYER_ID) ?? [];
}

/** Someone who has just been forgotten may still seem to be there, so the others' changes may mention them. */
export function dropForgotten(changed: Map<string, WorldRecord[]>, forgotten: Set<string>): void {
  for (const id of forgotten) {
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
