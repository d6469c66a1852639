// What a session runs: the arcade or a hosted command, behind one interface.
import type { Click, ExitStatus, Handshake, Place, Preferences, PromptHints, Size } from "../protocol.ts";

export type Viewport = Size & Preferences & Pick<Handshake, "clicks">;

/** What a site's own address shows. */
export type FirstPage = "lobby" | "gallery";

export interface SessionInfo {
  /** The player token. */
  player: string;
  /** The token of the session that this tab had and that is gone, as after a restart. */
  earlierSession: string | undefined;
  place: Place;
  viewport: Viewport;
  address: string;
  /** The site's root as this visitor reaches it, with no closing slash. */
  siteUrl: string;
  /** Where Enter leads when a hosted program has ended, if that is one entry of a site. */
  backTo?: FirstPage;
}

/** Files that the player may save. `read` rejects with `Outage` while the database is down. */
export interface Downloads {
  names: string[];
  read(name: string): Promise<Buffer | undefined>;
}

/** A program's way out to whoever is attached. */
export interface ProgramPort {
  /** The session's token. */
  readonly token: string;
  write(text: string): void;
  hint(hints: PromptHints): void;
  /** The question went away unanswered. */
  withdraw(): void;
  moveTo(place: Place): void;
  /** Gives the visitor's terminal this size. */
  fixSize?(size: Size): void;
  /** Stops this program, and launches whatever is at `place`. */
  open(place: Place): void;
  notify(text: string): void;
  /** From now on this browser is another player. */
  becomePlayer(token: string): void;
  /** Enter then starts the program again, or else leads to `backTo`. */
  exit(status: ExitStatus, backTo?: FirstPage): void;
  offerDownloads?(downloads: Downloads): void;
  /** Ends the whole session, as when its seat is needed. A browser that is attached is told the `reason`. */
  end(reason?: string): void;
  /** The program threw. */
  fail(error: unknown): void;
}

/** Goes before a snapshot, so that it is drawn on a terminal in its first state. */
export const RESET = "\x1bc";

export interface Snapshot extends Size {
  text: string;
}

export interface Program {
  /** How long it waits for a visitor who is gone, if not as long as a game does. */
  readonly keepMs?: number;
  /** Runs from the beginning, ending the previous run if there is one. */
  start(): void;
  input(keys: string): void;
  click?(click: Click): void;
  /** Input that must not be dropped. Resolves with true when there is room for more, or with false if it ended. */
  paste?(text: string): Promise<boolean>;
  resize(viewport: Viewport): void;
  /** Writes the whole current screen again, and resolves when it has. */
  redraw(): Promise<void>;
  /** The current screen as a watcher may see it. */
  snapshot(): Promise<Snapshot>;
  setAttached?(attached: boolean): void;
  /** While paused, a program must soon stop writing. */
  setPaused(paused: boolean): void;
  /** Resolves once everything that the program held is freed. */
  stop(): Promise<void>;
}

export type Launcher = (visitor: SessionInfo, port: ProgramPort) => Program;
