// A leaderboard as one player sees it.
import { type Board, boardKey, dayOf, type Period } from "../games/api/leaderboard.ts";
import { boardBlocks, periodPrompt } from "../games/api/leaderboard-screen.ts";
import { unlessOutage } from "../runtime/outage.ts";
import type { Standing } from "../runtime/standing.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import type { ArcadeSession } from "./arcade-session.ts";

/** Marks the player's row under `name`. It is undefined while the database is down. */
export function standingOf(
  { services, player }: ArcadeSession,
  name: string,
  board: Board,
  day?: string,
  period: Period = "all",
): Promise<Standing | undefined> {
  const key = boardKey(board, day ?? dayOf(services.clock.now()), period);
  return unlessOutage(services.store.boards.standing(key, board.shown, { player: player.id, name }));
}

/** The player can turn to this week's board, and back. */
export async function showStanding(
  dialogue: Dialogue,
  session: ArcadeSession,
  name: string,
  board: Board,
  day?: string,
): Promise<void> {
  for (let next: Period | undefined = "all"; next; ) {
    const period: Period = next;
    const standing = await standingOf(session, name, board, period === "all" ? day : undefined, period);
    dialogue.screen.show(({ cols }) => boardBlocks(board, standing, cols, period));
    next = await dialogue.ask(periodPrompt(board, period));
  }
}
