// What forgetting a player does to the shared worlds.
import { sql } from "kysely";
import { idOf, newToken } from "../runtime/tokens.ts";
import type { Db } from "./tables.ts";

/** Others still need a room or a party that mentions the player, so there they become an id that is nobody's. */
export async function disownInWorlds(transaction: Db, { id }: { id: string }): Promise<void> {
  await transaction
    .updateTable("world_records")
    .set({ state: sql`replace(state, ${id}, ${idOf(newToken())})` })
    .where("state", "like", `%${id}%`)
    .execute();
}
