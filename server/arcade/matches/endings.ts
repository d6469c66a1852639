// Ends the players' own rounds in the transaction that ends their match, so that it counts for a player who is away too.
import type { Game } from "../../games/api/game.ts";
import type { Endings } from "../../games/api/io.ts";
import type { Guarded } from "../../store/connection.ts";
import { insertNew } from "../../store/inserts.ts";
import { readJson } from "../../store/json.ts";
import { ENDED_BY_MATCH, gameOf } from "../../store/rounds.ts";
import { endingRow } from "../result-rows.ts";

/** A tab that sees the match end writes the same ending under the same id, so it counts once. */
export async function endRounds(
  transaction: Guarded,
  game: Game,
  invite: string,
  endings: Endings,
  recorded_at: number,
): Promise<void> {
  // The rows are locked in the same order as the outbox locks them.
  for (const player of Object.keys(endings).sort()) {
    const rows = await transaction
      .selectFrom("rounds")
      .selectAll()
      .where("player", "=", player)
      .where("state", "is not", null)
      .execute();
    for (const row of rows) {
      const round = gameOf(row) === game.id ? readJson(row.state ?? "", game.schema) : undefined;
      if (round === undefined || game.inviteOf?.(round) !== invite) continue;
      const ending = endings[player];
      if (ending) {
        const counted = { round: row.id, player, recorded_at, ...endingRow(game, ending) };
        await insertNew(transaction, "endings", [counted]).execute();
      }
      await transaction
        .updateTable("rounds")
        .set({ state: null, holder: ENDED_BY_MATCH })
        .where("player", "=", player)
        .where("game", "=", row.game)
        .execute();
    }
  }
}
