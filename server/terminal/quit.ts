import { recogniseAcrossCopies } from "../runtime/across-copies.ts";

/**
 * The error that any question throws when the player types `quit`, Ctrl-C or Ctrl-D. If the game lets it
 * through, the round ends and the player is in the lobby.
 */
export class Quit extends Error {}
recogniseAcrossCopies(Quit, "Quit");

/** Waits for `work`, and gives its result, or undefined if it threw `Quit`. Any other error is thrown on. */
export function unlessQuit<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (!(error instanceof Quit)) throw error;
    return undefined;
  });
}
