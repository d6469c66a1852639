// Finds out what became of a score, without making the player wait for a database that is down.
import type { Outcome } from "../games/api/leaderboard.ts";
import { within } from "../runtime/deadline.ts";
import type { Standing } from "../runtime/standing.ts";
import type { Recording } from "../store/writes.ts";
import type { ArcadeSession } from "./arcade-session.ts";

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
    };
  void recorded.then((late) => port.notify(LATE_NEWS[late]));
  return { status: "waiting" };
}
