// What a test is handed. Each act resolves once the arcade has done all that it led to, and rejects with a game's bug.
import type { Game } from "../games/api/game.ts";

/** The options of `testArcade`. */
export interface TestArcadeOptions {
  /** Games, the ids of built-in ones, or paths of modules. The default is all the built-in games. */
  games?: (Game | string)[];
  /** The same seed deals the same rounds, the daily ones too. It is 1 by default. */
  seed?: number;
  /** Where the clock starts, in milliseconds since 1970. It is noon UTC on 1 January 2030 by default. */
  now?: number;
}

/** The options of `arcade.join` and `player.newTab`. */
export interface TabOptions {
  /** The id of the game to open. Without one, the tab opens the lobby. */
  game?: string;
  /** The invitation in the link that opens the game. */
  invite?: string;
  /** The width of the terminal, which is 80 by default. */
  cols?: number;
  /** The height of the terminal, which is 24 by default. */
  rows?: number;
  /** If true, the tab gets words in place of art, as with a screen reader. */
  reader?: boolean;
  /** What the arcade already remembers of the player, such as `name`. */
  remembered?: Record<string, string>;
  /** A saved round of `game`, which the player is put straight into. */
  round?: unknown;
}

/** A row as `/api/scores/:board` gives it, with the score's details beside these fields. */
export interface BoardRow {
  rank: number;
  name: string;
  score: number;
  date: string;
  [detail: string]: string | number | undefined;
}

/** A running arcade. Each call resolves once the arcade has done all that it led to. */
export interface TestArcade {
  /** The server's log so far, as JSON lines. */
  readonly log: readonly string[];
  /** Opens a tab for a new player. */
  join(options?: TabOptions): Promise<TestPlayer>;
  /** Moves the clock, which otherwise stands still, through every tick and time-out on the way. */
  advance(ms: number): Promise<void>;
  /** Stops the server and starts another on the same database. Tabs that were connected come back. */
  restart(): Promise<void>;
  /** Reads the rows that the board with this id shows. */
  board(id: string): Promise<BoardRow[]>;
  /** Ends every game, which aborts its `io.signal`, and frees the database. */
  close(): Promise<void>;
}

/** One tab of one player. Each act resolves once the screen shows its result, and rejects if the game throws. */
export interface TestPlayer {
  /** The arcade that the player is in. */
  readonly arcade: TestArcade;
  /** Where the tab is, as its address would show. The lobby has no game. */
  readonly place: { game?: string; invite?: string };
  /** The rows in view, without colours. */
  readonly screen: string;
  /** The screen as one line, for a sentence that may have wrapped. */
  readonly text: string;
  /** The last row. */
  readonly prompt: string;
  /** The buttons that a phone would show. Saying a `value` is tapping that button. */
  readonly buttons: readonly { label: string; value: string }[];
  /** Whether a row has run over the right edge, and whether one has scrolled off the top. */
  readonly overflow: { right: boolean; top: boolean };
  /** What can be clicked, from the top, with the text that it shows. */
  readonly clickable: readonly { text: string; answer: string }[];
  /** What the game has put in the tab's title, or "". */
  readonly title: string;
  /** All that the server has sent, escape sequences included. Empty it to see what the next act sends. */
  output: string;

  /** Types each line and Enter, one after the other. Gives `text`, as the next four do. */
  say(...lines: (string | number)[]): Promise<string>;
  /** Presses keys by the names that `io.key` uses, or `escape`. */
  press(...keys: string[]): Promise<string>;
  /**
   * Clicks each in turn: what gives that answer, or else the first that shows that text. It throws if nothing does.
   * With no argument it clicks the screen anywhere, for `anyKey`.
   */
  click(...wanted: (string | number)[]): Promise<string>;
  /** Sends keystrokes as they are, all at once. */
  type(keystrokes: string): Promise<string>;
  /** Reloads the page, or comes back after `disconnect`. */
  reload(): Promise<string>;
  /** Drops the connection, and leaves the session waiting. */
  disconnect(): Promise<void>;
  /** Opens another tab for the same player. */
  newTab(options?: TabOptions): Promise<TestPlayer>;
  /** Reads the player's saved round of the open game or of another, or undefined if there is none. */
  round<Round = unknown>(game?: string): Promise<Round | undefined>;
  /** Gives the screen as a watcher would see it. */
  watched(): Promise<string>;
}
