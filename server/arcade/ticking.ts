// Keeps a clock on a game's screen going.
import type { Scope } from "../runtime/scope.ts";
import type { View } from "../terminal/blocks.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import type { ArcadeSession } from "./arcade-session.ts";

const SECOND_MS = 1000;

/** Has the view that it returns drawn again at each whole second after `since`, until `scope` closes. */
export function ticking(
  scope: Scope,
  dialogue: Dialogue,
  session: ArcadeSession,
  view: View,
  since: number,
): View {
  // A screen reader would read the clock out every second.
  let reader = false;
  function wait(): void {
    const pastSecond = Math.max(0, scope.runtime.clock.now() - since) % SECOND_MS;
    scope.after(SECOND_MS - pastSecond, () => {
      wait();
      if (session.attached && !reader) dialogue.refresh();
    });
  }
  wait();
  return (display, complaint) => {
    if (!display.watcher) reader = display.reader;
    return view(display, complaint);
  };
}
