// A line that was typed into the text field and not sent. It belongs to one question, so it outlasts
// a reload and nothing else.
import type { Connection } from "./connection.ts";
import { config, onClick } from "./page.ts";
import { forTab } from "./storage.ts";

export function draftBeforeReload(): string {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (navigation?.type === "reload" && forTab.draft.get()) || "";
}

/** Never for a hosted program, whose line may be a password. */
export function keepDraft(text: string | undefined): void {
  forTab.draft.set(config.mode === "arcade" ? text : undefined);
}

export function whenDraftIsStale({ socket }: Connection, drop: () => void): void {
  let { game } = config.target;
  socket.on("withdrawn", drop);
  socket.on("place", (place) => {
    if (place.game !== game) drop();
    game = place.game;
  });
  socket.on("exit", drop);
  onClick("run", drop);
  // Back from another page, to this one as the browser kept it.
  addEventListener("pageshow", ({ persisted }) => persisted && drop());
}
