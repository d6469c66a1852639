import { recogniseAcrossCopies } from "./across-copies.ts";

/**
 * The error with which a call rejects while the database cannot be used. It is no bug, and passes by itself.
 * If a game lets it through, the player is told so in the lobby.
 */
export class Outage extends Error {}
recogniseAcrossCopies(Outage, "Outage");

/**
 * Waits for `work`, and gives its result, or undefined if it threw `Outage`. Any other error is thrown on.
 */
export function unlessOutage<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (!(error instanceof Outage)) throw error;
    return undefined;
  });
}
