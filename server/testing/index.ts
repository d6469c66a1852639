// `termcade/testing`: plays games in a unit test, on the real arcade and store, with no network and no real time.
import { HeadlessArcade } from "./headless-arcade.ts";
import type { TestArcade, TestArcadeOptions } from "./types.ts";

export type { BoardRow, TabOptions, TestArcade, TestArcadeOptions, TestPlayer } from "./types.ts";

/**
 * Starts an arcade in memory, with a clock that stands still. Close it when the test is over. It rejects for a game
 * that a server would refuse.
 */
export function testArcade(options: TestArcadeOptions = {}): Promise<TestArcade> {
  return HeadlessArcade.open(options);
}
