// What a game is.
import type { ZodType } from "zod";
import type { GameIo } from "./io.ts";
import type { Board } from "./leaderboard.ts";

/** A game, as its module exports it by default. `Round` is the JSON that it saves. */
export interface Game<Round = unknown> {
  /**
   * Names the game in its URL and in stored data, so it never changes. It has up to 40 small letters, digits,
   * `-` or `_`.
   */
  id: string;
  /** The game's name in the lobby and on the pages. */
  title: string;
  /** One short line for the lobby. */
  tagline: string;
  /** The paragraphs that `/about` shows about the game. */
  background: readonly string[];
  /** The paragraphs that `help` and `/about` show as the rules. */
  rules: readonly string[];
  /** The words that the lobby shows after `quit`. */
  farewell: string;
  /** Every leaderboard on which the game records a score. */
  boards: readonly Board[];
  /** Accepts every saved round that the game can continue, including those of its older versions. */
  schema: ZodType<Round>;
  /**
   * If true, a round cannot be started afresh: a saved one is resumed without asking, and Ctrl-C asks first.
   */
  binding?: boolean;
  /**
   * Gives the invitation that a saved round belongs to. With it, a player can have one round for each
   * invitation.
   */
  inviteOf?(round: Round): string;
  /** Shows the rules in the game's own way, in place of plain pages. */
  help?(io: GameIo<Round>): Promise<void>;
  /**
   * Runs the game until the player leaves.
   * @param saved A round to continue. The game must go straight into it.
   * @returns Where the player goes next. With nothing, they go to the lobby.
   */
  play(io: GameIo<Round>, saved?: Round): Promise<Leaving | void>;
}

/**
 * Where `play` sends the player: to the lobby with a farewell, or into another game, perhaps with an
 * invitation.
 */
export type Leaving = { farewell: string } | { game: string; invite?: string };
