// The way into a rated match against whoever else is waiting.
import type { Io, Ladder, Search, Shared } from "./io.ts";

export const QuickMatch = {
  /** Waits for a rival. A player whose last match on this ladder is not over finds that one. */
  seek: <State>(io: Io, ladder: Ladder<State>): Search => io.seekMatch(ladder),
  /** As `SharedRound.open`. It also moves the ratings, once, when the ladder gives a verdict on the state. */
  open: <State>(io: Io, ladder: Ladder<State>, invite: string): Promise<Shared<State> | undefined> =>
    io.openMatch(ladder, invite),
};
