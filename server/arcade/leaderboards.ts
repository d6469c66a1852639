// A leaderboard as one player sees it.
import { type Board, boardKey, dayOf } from "../games/api/leaderboard.ts";
import { boardBlocks } from "../games/api/leaderboard-screen.ts";
import { unlessOutage } from "../runtime/outage.ts";
import type { Standing } from "../runtime/standing.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import { enter } from "../terminal/prompts.ts";
import type { Visit } from "./visit.ts";

/** Marks the player's row under `name`. Undefined while the database is down. */
export function standingOf(
  { services, player }: Visit,
  name: string,
  board: Board,
  day?: string,
): Promise<Standing | undefined> {
  const key = boardKey(board, day ?? dayOf(services.clock.now()));
  return unlessOutage(services.store.boards.standing(key, board.shown, { player: player.id, name }));
}

export async function showStanding(
  dialogue: Dialogue,
  board: Board,
  standing: Standing | undefined,
): Promise<void> {
  dialogue.screen.show(({ cols }) => boardBlocks(board, standing, cols));
  await dialogue.ask(enter("Enter to go back", "Back"));
}
