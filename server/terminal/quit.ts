import { recogniseAcrossCopies } from "../runtime/across-copies.ts";

/** Thrown out of any question when the player types `quit`, Ctrl-C or Ctrl-D. */
export class Quit extends Error {}
recogniseAcrossCopies(Quit, "Quit");

/** What `work` gives, or `undefined` if the player quits it. */
export function unlessQuit<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (!(error instanceof Quit)) throw error;
    return undefined;
  });
}
