// Keeps an open lobby up to date with other players and with the clock.
import type { Dialogue } from "../../terminal/dialogue.ts";
import type { Visit } from "../visit.ts";
import { timeToMidnight } from "./dailies.ts";

/** Until `ask` is answered, draws the screen again when what it says has changed. A screen reader is not interrupted. */
export async function whileWatching<Answer>(
  visit: Visit,
  dialogue: Dialogue,
  ask: () => Promise<Answer>,
): Promise<Answer> {
  const { life, clock } = visit.services;
  const news = (): string =>
    [life.headcount.total, timeToMidnight(clock.now()), life.feats.map(({ at, rank }) => [at, rank])].join();
  let shown = news();
  const stop = life.watch(() => {
    const before = shown;
    shown = news();
    if (shown !== before && visit.attached && !dialogue.viewport.reader) dialogue.refresh();
  });
  try {
    return await ask();
  } finally {
    stop();
  }
}
