import { recogniseAcrossCopies } from "./across-copies.ts";

/** The database cannot be used just now. It passes by itself, so it is no bug and nothing is lost. */
export class Outage extends Error {}
recogniseAcrossCopies(Outage, "Outage");

/** What `work` gives, or `undefined` in an outage. Any other error is a bug, and is thrown on. */
export function unlessOutage<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (!(error instanceof Outage)) throw error;
    return undefined;
  });
}
