// The ways into a round that several players share: by invitation, or by a quick match.
import type { ZodType } from "zod";
import { arcadeOf, type Endings, type Io, type Ladder, type Search, type Shared } from "./io.ts";

/** An open round that several players share, as `SharedRound.open` and `QuickMatch.open` give it. */
export type SharedRound<State> = Shared<State>;

/**
 * Creates and opens rounds that several players share. The database holds them, so the players may be on
 * different servers.
 */
export const SharedRound = {
  /**
   * Stores a new shared round.
   * @param state The round's first state, as plain JSON.
   * @returns The invitation, with which any player can open the round.
   * @throws `Outage` while the database is down.
   */
  create: (io: Io, state: unknown): Promise<string> => arcadeOf(io).createShared(state),
  /**
   * Opens a shared round and follows its changes, until it is closed or the player leaves the game.
   * @param schema Accepts every state that the round can have.
   * @param endings Says how the round has ended for each player, or gives undefined while it goes on. The move that ends
   * it then also ends the saved round whose `inviteOf` is this invitation, even of a player who is away.
   * @returns The round, or undefined if no round has that invitation.
   * @throws `Outage` while the database is down.
   */
  open: <State>(
    io: Io,
    schema: ZodType<State>,
    invite: string,
    endings?: (state: State) => Endings | undefined,
  ): Promise<Shared<State> | undefined> => arcadeOf(io).openShared(schema, invite, endings),
};

/** Pairs two strangers in a shared round, and keeps their Elo ratings. */
export const QuickMatch = {
  /**
   * Begins to wait for a rival, under the player's name. A player whose last match on this ladder has no
   * verdict yet finds that match again.
   */
  seek: <State>(io: Io, ladder: Ladder<State>): Search => arcadeOf(io).seekMatch(ladder),
  /**
   * Opens a match as `SharedRound.open` does. When the ladder first gives a verdict on its state, both
   * ratings move, once. A round from `SharedRound.create` opens too, and is not rated.
   */
  open: <State>(io: Io, ladder: Ladder<State>, invite: string): Promise<Shared<State> | undefined> =>
    arcadeOf(io).openMatch(ladder, invite),
};
