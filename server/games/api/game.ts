// What a game is, and what the arcade hands to it.
import type { ZodType } from "zod";
import type { Bus } from "../../runtime/bus.ts";
import type { Store } from "../../store/store.ts";
import type { Board } from "./board.ts";
import type { GameIo } from "./game-io.ts";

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
  /** A saved round is resumed without asking, because the player may not set it aside. */
  binding?: boolean;
  /** Shows the rules in the game's own way, in place of plain pages. */
  help?(io: GameIo<Round>): Promise<void>;
  /** Runs until the player leaves. With `saved`, it goes straight into that round. */
  play(io: GameIo<Round>, saved?: Round): Promise<Leaving | void>;
}

/** Where a game sends the player, if not silently to the lobby. */
export type Leaving = { farewell: string } | { game: string };

/** The outside world. Games reach it through `GameIo` alone. */
export interface Services {
  store: Store;
  bus: Bus;
  now(): number;
  /** 128 random bits, as four 32-bit integers. */
  seed(): number[];
  newToken(): string;
  idOf(token: string): string;
  warn(message: string, facts: object): void;
  /** Counts a try at a player code from an address. False once there were too many. */
  mayGuessCode(address: string): Promise<boolean>;
}
