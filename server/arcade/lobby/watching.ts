// Keeps an open lobby up to date with other players and with the clock.
import type { Dialogue } from "../../terminal/dialogue.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { timeToMidnight } from "../daily/today.ts";

/** Until `ask` is answered, this draws the screen again when what it says has changed. A screen reader is not interrupted. */
export async function whileWatching<Answer>(
  session: ArcadeSession,
  dialogue: Dialogue,
  ask: () => Promise<Answer>,
): Promise<Answer> {
  const { life, clock } = session.services;
  const news = (): string =>
    [life.playing, timeToMidnight(clock.now()), life.feats.map(({ at, rank }) => [at, rank])].join();
  let shown = news();
  const stop = life.watch(() => {
    const before = shown;
    shown = news();
    if (shown !== before && session.attached && !dialogue.viewport.reader) dialogue.refresh();
  });
  try {
    return await ask();
  } finally {
    stop();
  }
}
