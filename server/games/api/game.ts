// What a game is.
import type { ZodType } from "zod";
import type { GameIo } from "./io.ts";
import type { Board } from "./leaderboard.ts";

export interface Game<Round = unknown> {
  /** In the URL, and the key of the saved round. It never changes. */
  id: string;
  title: string;
  /** One short line for the lobby. */
  tagline: string;
  /** Paragraphs for `/about`. */
  background: readonly string[];
  /** Paragraphs for `help` and `/about`. */
  rules: readonly string[];
  /** Shown in the lobby after `quit`. */
  farewell: string;
  boards: readonly Board[];
  /** Every saved round that this game can still continue, old versions included. */
  schema: ZodType<Round>;
  /** A round cannot be started afresh, so a saved one is resumed without asking, and Ctrl-C asks first. */
  binding?: boolean;
  /** The invitation that a saved round belongs to. A player may then have one round for each invitation. */
  inviteOf?(round: Round): string;
  /** Shows the rules in the game's own way, in place of plain pages. */
  help?(io: GameIo<Round>): Promise<void>;
  /** Runs until the player leaves. With `saved`, it goes straight into that round. */
  play(io: GameIo<Round>, saved?: Round): Promise<Leaving | void>;
}

/** Where a game sends the player, if not silently to the lobby. */
export type Leaving = { farewell: string } | { game: string; invite?: string };
