// The way into a round that several players share.
import type { ZodType } from "zod";
import type { Io, Shared } from "./io.ts";

export type SharedRound<State> = Shared<State>;

export const SharedRound = {
  /** Returns the invitation. Rejects with `Outage` while the database is down. */
  create: (io: Io, state: unknown): Promise<string> => io.createShared(state),
  /** Undefined if there is no such round. Rejects with `Outage` while the database is down. */
  open: <State>(io: Io, schema: ZodType<State>, invite: string): Promise<Shared<State> | undefined> =>
    io.openShared(schema, invite),
};
