// Tells a player who has overtaken them.
import { unlessOutage } from "../../runtime/outage.ts";
import { yellow } from "../../terminal/colour.ts";
import type { ArcadeSession } from "../arcade-session.ts";

/** More would crowd a phone's screen. The rest are told the next time. */
const NOTES_AT_ONCE = 3;

/** Each is handed out once, so none is while nobody is there to read it. */
export async function overtakenNotes({ services, player, attached }: ArcadeSession): Promise<string[]> {
  const notes = attached
    ? await unlessOutage(services.store.players.takeNotes(player.id, NOTES_AT_ONCE))
    : [];
  return (notes ?? []).flatMap(({ board: id, rival, rank }) => {
    const board = services.catalogue.board(id);
    if (!board) return [];
    const now = rank > board.shown ? `out of the top ${board.shown}` : `to rank ${rank}`;
    return yellow(`${rival} overtook you on ${board.title}, pushing you ${now}.`);
  });
}
