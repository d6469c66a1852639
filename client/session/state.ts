// All that the page knows about its session, and how each event changes that.
import {
  type ExitStatus,
  exitNotice,
  type Place,
  type PromptHints,
  type Sharing,
  type Size,
} from "../../server/protocol.ts";

/** An event replaces each object that it touches, so its watchers run even when the content is the same. */
interface State {
  /** The link is `waiting` when the server has refused it for now, as when every seat is taken. */
  link: "connecting" | "connected" | "reconnecting" | "waiting" | "disconnected";
  /** This is true once a round trip has taken long enough to be felt. */
  slowLink: boolean;
  /** The program is `closed` when the server has ended the session, or has moved it to another tab. */
  program: "running" | "exited" | "closed";
  /** This counts the times that the program has started from its beginning. */
  starts: number;
  /** This counts the questions that went away unanswered. */
  withdrawals: number;
  prompt: PromptHints;
  place: Place;
  /** This is the size that the program insists on. Without one, the terminal follows the window. */
  size: Size | undefined;
  sharing: Sharing | null;
  /** These are the names of the files that the player can download. */
  downloads: string[];
  notice: { text: string };
  /** This notice comes back after a reconnection or a restart, until the visitor types. */
  lastingNotice: string;
  lastSent: { keys: string };
  /** This counts the visitor's uses of the controls, each of which brings the prompt back into view. */
  actions: number;
  /** This is true while the Screen reader switch is on. */
  reader: boolean;
}

type SessionEvent =
  | { type: "connected" | "dropped" | "unreachable" | "started" | "withdrawn" | "acted" }
  | { type: "refused"; text: string; retry: boolean }
  | { type: "exited"; status: ExitStatus }
  | { type: "closed" | "lasting notice"; text: string }
  | { type: "sent"; keys: string }
  | { type: "changed"; to: Partial<Pick<State, PlainValue>> };

/** These parts of the state change without any effect on the others. */
type PlainValue = "slowLink" | "prompt" | "place" | "size" | "sharing" | "downloads" | "notice" | "reader";

const INITIAL: State = {
  link: "connecting",
  slowLink: false,
  program: "running",
  starts: 0,
  withdrawals: 0,
  prompt: { choices: [], numeric: false },
  sharing: null,
  downloads: [],
  notice: { text: "" },
  lastingNotice: "",
  lastSent: { keys: "" },
  actions: 0,
  place: {},
  size: undefined,
  reader: false,
};

function reduce(state: State, event: SessionEvent): State {
  const running: State = { ...state, program: "running", notice: { text: state.lastingNotice } };
  switch (event.type) {
    case "connected":
      return { ...running, link: "connected", downloads: [] };
    case "dropped":
      return { ...state, link: state.program === "closed" ? "disconnected" : "reconnecting" };
    case "unreachable":
      return { ...state, link: "reconnecting" };
    case "refused":
      return { ...state, link: event.retry ? "waiting" : "disconnected", notice: { text: event.text } };
    case "started":
      return { ...running, starts: state.starts + 1, prompt: { choices: [], numeric: false } };
    case "exited": {
      const prompt = { choices: [{ label: "Start again", value: "" }], numeric: false };
      return { ...state, program: "exited", prompt, notice: { text: exitNotice(event.status) } };
    }
    case "closed":
      // The watching link goes with the session.
      return { ...state, program: "closed", sharing: null, notice: { text: event.text } };
    case "withdrawn":
      return { ...state, withdrawals: state.withdrawals + 1 };
    case "lasting notice":
      return { ...state, notice: { text: event.text }, lastingNotice: event.text };
    case "sent": {
      const sent = { ...state, lastSent: { keys: event.keys } };
      return state.program === "running" ? { ...sent, notice: { text: "" }, lastingNotice: "" } : sent;
    }
    case "acted":
      return { ...state, actions: state.actions + 1 };
    case "changed":
      return { ...state, ...event.to };
  }
}

/** Holds the state, and tells the rest of the page when a part of it changes. */
export class Store {
  private readonly watchers: (() => void)[] = [];
  private current = INITIAL;

  get state(): Readonly<State> {
    return this.current;
  }

  dispatch(event: SessionEvent): void {
    this.current = reduce(this.current, event);
    for (const watcher of this.watchers) watcher();
  }

  set(to: Partial<Pick<State, PlainValue>>): void {
    this.dispatch({ type: "changed", to });
  }

  notify(text: string): void {
    this.set({ notice: { text } });
  }

  /** Calls `act` after each later change to one part of the state. */
  watch<Key extends keyof State>(key: Key, act: (now: State[Key], before: State[Key]) => unknown): void {
    let seen = this.current[key];
    this.watchers.push(() => {
      const before = seen;
      seen = this.current[key];
      if (seen !== before) act(seen, before);
    });
  }

  onExit(act: () => void): void {
    this.watch("program", (program) => program === "exited" && act());
  }

  onDisconnect(act: () => void): void {
    this.watch("link", (_, before) => before === "connected" && act());
  }
}

export const store = new Store();
