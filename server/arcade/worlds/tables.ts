// The table that holds every game's shared world.
import { sql } from "kysely";
import { idOf, newToken } from "../../runtime/tokens.ts";
import type { Table } from "../../store/table.ts";

/** A character, a shared record or a trace in a game's shared world. */
export interface WorldRow {
  /** The game's id. */
  world: string;
  /** This begins with the kind of record. */
  key: string;
  /** This is empty for a shared record. */
  player: string;
  /** This is empty unless it is a trace. */
  name: string;
  saved_at: number;
  state: string;
}

export const WORLD_RECORDS: Table<WorldRow> = {
  columns: ["world", "key", "player", "name", "saved_at", "state"],
  forget: [
    { idIn: "player" },
    {
      // Others still need a room or a party that mentions the player, so there the id becomes one that is nobody's.
      statement(player) {
        const [nobody, anywhere] = [idOf(newToken()), `%${player}%`];
        return sql`update world_records
          set key = replace(key, ${player}, ${nobody}), state = replace(state, ${player}, ${nobody})
          where state like ${anywhere} or key like ${anywhere}`;
      },
    },
  ],
};
