// Keeps a forgotten player's id out of the changes that other players make to a world.
import { idOf, newToken } from "../../runtime/tokens.ts";
import type { WorldRecord } from "./draft.ts";

const PLAYER_ID = /\b[0-9a-f]{24}\b/g;

/** Gives the ids of the players that these changes mention. */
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
