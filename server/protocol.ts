// The socket.io events, typed for both ends. The page imports this file.

/** The longest paste that the page sends, in bytes of UTF-8. */
export const PASTE_BYTES = 1024 * 1024;

/**
 * The number of the OSC sequence by which output says whether the page may show typing before its echo.
 * `game;N` and `input;N` go before a visible line that has N characters so far, in a game and at Python's
 * `input()`. A game ends that with `off`. Python ends it with `entered` for Enter, and otherwise with `left`.
 */
export const ECHO_MARK = 2480;

/** The number of the OSC sequence that follows a drawing with a `ClickOffer` as JSON, for a client that has `clicks`. */
export const CLICK_MARK = 2481;

/** Cells that can be clicked: how many rows above the cursor's, the first column from 0, how many, and their answer. */
export type Target = [up: number, col: number, width: number, answer: string];

/** It holds until the next one, for as long as the terminal has these columns. */
export interface ClickOffer {
  question: number;
  cols: number;
  /** A click `anywhere` has the answer "". */
  targets: Target[] | "anywhere";
}

export interface Click {
  question: number;
  answer: string;
}

export interface Size {
  cols: number;
  rows: number;
}

export interface Preferences {
  /** A screen reader is in use: words replace art. */
  reader: boolean;
  /** No typewriter. */
  reducedMotion: boolean;
}

/** Where in the arcade a session is. The lobby has no game. */
export interface Place {
  game?: string;
  invite?: string;
}

export interface Handshake extends Place, Partial<Size>, Partial<Preferences> {
  player?: string;
  session?: string;
  /** The id in a watching link. A watcher gets no session. */
  watch?: string;
  /** The client calls the callbacks of `exit` and `withdrawn`. Until it has, its input is dropped as stale. */
  confirms?: boolean;
  /** The client wants to be told what can be clicked. */
  clicks?: boolean;
}

/** A button that a phone shows for a question. */
export interface Choice {
  /** The words on the button. */
  label: string;
  /** The line that the button types. */
  value: string;
  /** The value is only the first (0) or second (1) part of a line, as `B` is of `B7`. It is not sent yet. */
  part?: number;
  /** It cannot be chosen now, and is only there so that the other buttons keep their places. */
  disabled?: boolean;
  /** The button stands for one key. A page may send this at once, in place of the line. */
  key?: string;
}

/** What the page can offer for the current prompt, so that a phone needs less typing. */
export interface PromptHints {
  choices: Choice[];
  numeric: boolean;
  copy?: { label: string; text: string };
  /** A hosted program is reading a password: the page masks its text field. */
  masked?: boolean;
  /** A hosted program is reading single keys, and not a line: the page's text field sends each at once. */
  keys?: boolean;
  /** A game is reading single keys: the page sends each as it is pressed, and swipes as arrows. */
  live?: boolean;
  /** What the game wants the tab's title to say. */
  title?: string;
}

export interface Sharing {
  /** The player's secret: `share` it again after a server restart to keep the same link. */
  key: string;
  /** The public part, for `/watch/:id`. */
  id: string;
  watchers: number;
}

export interface ExitStatus {
  code: number;
  /** The program crashed with this signal, such as `SIGSEGV`. */
  signal?: string;
}

/** Words the notice for a program's end. `enter` says what Enter does, where it does not start the program again. */
export function exitNotice({ code, signal }: ExitStatus, enter = ""): string {
  const how = signal ? `crashed (${signal})` : enter && code === 0 ? "ended" : `ended with exit code ${code}`;
  return `The program ${how}. Press Enter${enter} or Run Program to start it again.`;
}

export interface ClientEvents {
  /** `received` is called before any output that the keys cause. With no keys, it only times the round trip. */
  input(keys: string, received?: (accepted: boolean) => void): void;
  /** One piece of a long text. Send the next once `taken` is called with true. */
  paste(text: string, taken: (accepted: boolean) => void): void;
  /** It does nothing unless that question is still asked, and still offers that answer. `received` is as for `input`. */
  click(click: Click, received?: (accepted: boolean) => void): void;
  resize(size: Size): void;
  restart(): void;
  /** Leaves the game, with its round saved, for another place. The browser's Back and Forward send it. */
  open(place: Place): void;
  preferences(preferences: Preferences): void;
  /** Asks for one of the `downloads`. The answer is its content in base 64, or false if it cannot be had. */
  download(name: string, answer: (content: string | false) => void): void;
  share(request: { on: boolean; key?: string }): void;
}

export const FORGOTTEN_NOTICE = "All that was stored about you has been erased. You go on as a new player.";

/** Each run of a recorded program begins with this notice. The page has a lasting line for it. */
export const RECORDED_NOTICE = "This run is recorded for the site's owner.";

export interface ServerEvents {
  /** With `forgotten`, this player takes the place of one who was. */
  session(tokens: { player: string; session: string; forgotten?: true }): void;
  output(text: string, drawn?: () => void): void;
  /** The program runs from its beginning: at first, after `restart`, or after Enter once it has exited. */
  started(): void;
  exit(status: ExitStatus, confirm?: () => void): void;
  prompt(hints: PromptHints): void;
  /** The question went away unanswered, as when a timer ends a round: drop what was being typed for it. */
  withdrawn(confirm?: () => void): void;
  place(place: Place): void;
  notice(notice: { text: string }): void;
  /** The server is about to drop this connection, and the client should not come back by itself. */
  closed(reason: { text: string }): void;
  sharing(sharing: Sharing | null): void;
  /** These are the files that a hosted program has made for this player. */
  downloads(names: string[]): void;
  /** To a watcher, and from a site's program with a fixed size: the size of the screen that the next `output` draws. */
  size(size: Size): void;
}

/** What the server tells the page's script, in a data attribute. */
export interface PageConfig {
  base: string;
  mode: "arcade" | "hosted";
  /** A hosted program's fixed size. Without one, the terminal follows the window. */
  size?: Size;
  /** The games of a site with a lobby. Any other entry is a program, with a page of its own for its size and look. */
  games?: string[];
  /** The lobby's path, if that is not `/`. */
  lobby?: string;
  /** The page is the terminal alone, for a frame on another site. */
  embed?: boolean;
  target: Pick<Handshake, "game" | "invite" | "watch">;
}

/** The browser at the other end of a session, as the server sees it. */
export interface Peer {
  emit<Event extends keyof ServerEvents>(event: Event, ...payload: Parameters<ServerEvents[Event]>): void;
  /** Tells the browser why, and drops the connection for good. */
  close(reason: string): void;
}
