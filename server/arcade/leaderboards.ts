// Leaderboards as one player meets them: their standing, what became of their score, and who has overtaken them.

import { type Board, boardKey, dayOf, type Outcome, type Period } from "../games/api/leaderboard.ts";
import { boardBlocks, periodPrompt } from "../games/api/leaderboard-screen.ts";
import { within } from "../runtime/clock.ts";
import { unlessOutage } from "../runtime/outage.ts";
import type { Standing } from "../runtime/standing.ts";
import type { Recording } from "../store/round-writes.ts";
import { yellow } from "../terminal/colour.ts";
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

/** After this long the player is told that the score is waiting, and plays on. */
const COMMIT_MS = 2000;
const ON_THE_BOARD = "Your waiting score is now on the board.";
const LATE_NEWS: Record<Recording, string> = {
  "personal-record": ON_THE_BOARD,
  recorded: ON_THE_BOARD,
  already: "Your waiting score does not count: that round had been finished in another tab or device.",
  rejected: "Sorry: the database would not take your waiting score.",
  banned: "Your waiting score is not shown: its name cannot go on a public board.",
  forgotten: "Your waiting score was not kept, since its player was forgotten.",
};

/** Finds out what became of a score, without making the player wait for a database that is down. */
export async function outcomeOf(
  { services, port }: ArcadeSession,
  recorded: Promise<Recording> | undefined,
  standing: () => Promise<Standing | undefined>,
): Promise<Outcome> {
  if (!recorded) return { status: "dropped" };
  const { connection } = services.store;
  const recording = connection.up ? await within(COMMIT_MS, recorded, connection.clock) : undefined;
  if (recording === "already" || recording === "rejected" || recording === "banned")
    return { status: "dropped", reason: recording };
  if (recording === "forgotten") return { status: "dropped", reason: "rejected" };
  if (recording)
    return {
      status: "recorded",
      personalRecord: recording === "personal-record",
      standing: await standing(),
      until: services.store.wiped,
    };
  void recorded.then((late) => port.notify(LATE_NEWS[late]));
  return { status: "waiting" };
}

/** More would crowd a phone's screen. The rest are told the next time. */
const NOTES_AT_ONCE = 3;

/** Says who has overtaken the player. Each note is handed out once, so none is while nobody is there to read it. */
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
