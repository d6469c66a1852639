// The values that the browser keeps, for the whole browser or for one tab.
import { config, inArcade } from "./page.ts";

interface StoredValue {
  get(): string | undefined;
  set(value: string | undefined): void;
}

const LASTING_SECONDS = 400 * 24 * 3600;
/** This lets the page around a frame reload. It is no longer than that, because other tabs see a cookie too. */
const RELOAD_SECONDS = 30;

const inMemory: Record<string, string | undefined> = config.embed ? { ...history.state } : {};

/** The frames of one page share a tab's storage, so each frame's keys hold its position among them. */
const FRAME = config.embed
  ? `:frame${Array.from({ length: parent.length }).findIndex((_, at) => parent[at] === window)}`
  : "";

/** Each site on a host has its own values, as the key holds its base path. */
function stored(area: "localStorage" | "sessionStorage", name: string): StoredValue {
  const lasting = area === "localStorage";
  const key = `termcade${config.base}${lasting ? "" : FRAME}:${name}`;
  const fallback = fallbackFor(key, lasting);
  return {
    get() {
      try {
        return window[area].getItem(key) ?? fallback.get();
      } catch {
        return fallback.get();
      }
    },
    set(value) {
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, value);
        if (fallback.get() !== undefined) fallback.set(undefined);
      } catch {
        fallback.set(value);
      }
    },
  };
}

export const browserStorage = {
  player: stored("localStorage", "player"),
  /** This is set if the player last changed by being forgotten, so that other tabs can say why they follow. */
  forgotten: stored("localStorage", "forgotten"),
  reader: stored("localStorage", "reader"),
  zoom: stored("localStorage", "zoom"),
  wrap: stored("localStorage", "wrap"),
  /** This holds the address and the session of a tab that Ctrl-W closed, for the next tab to take over. */
  closedTab: stored("localStorage", "closed"),
  /** This holds the keys of the latest watching links that were stopped, one after another. */
  endedLinks: stored("localStorage", "ended"),
};

export const tabStorage = {
  session: stored("sessionStorage", "session"),
  /** The session belongs to this player. */
  player: stored("sessionStorage", "player"),
  /** The session was last seen at this address. A link to any other address starts a new session. */
  path: stored("sessionStorage", "path"),
  /** The page around a frame gave it this address. */
  frameSource: stored("sessionStorage", "source"),
  /** This is set while a frame goes where the visitor has clicked. */
  followsLink: stored("sessionStorage", "link"),
  shareKey: stored("sessionStorage", "share"),
  draft: stored("sessionStorage", "draft"),
};

/** Returns the address at which the tab has a session, if it has one. */
export function sessionPath(): string | undefined {
  return tabStorage.session.get() && tabStorage.path.get();
}

/** Says whether the tab's session belongs to this page. A site of one program shows it at every address. */
export function sessionIsForThisPage(): boolean {
  return tabStorage.path.get() === location.pathname || (!inArcade && !config.games);
}

/**
 * Keeps a value when the browser's storage is blocked. In a tab it lasts as long as the page. A frame on another
 * site is often refused storage, so a frame also keeps the value in a cookie and in its history entry.
 */
function fallbackFor(key: string, lasting: boolean): StoredValue {
  const { embed } = config;
  if (embed && !lasting) {
    inMemory[key] ??= readCookie(key);
    addEventListener("pagehide", () => writeCookie(key, inMemory[key], RELOAD_SECONDS));
  }
  return {
    get: () => (embed && lasting ? readCookie(key) : undefined) ?? inMemory[key],
    set(value) {
      if (embed && lasting) writeCookie(key, value, LASTING_SECONDS);
      if (inMemory[key] === value) return;
      inMemory[key] = value;
      // The history entry outlasts the frame's own reload. A draft is left out, because it changes with every
      // key and Safari limits how often the entry may change.
      if (embed && !key.endsWith(":draft")) history.replaceState(inMemory, "");
    },
  };
}

function readCookie(key: string): string | undefined {
  return new URLSearchParams(document.cookie.replaceAll("; ", "&")).get(key) ?? undefined;
}

/** A partitioned cookie belongs to the site around the frame, so browsers allow it where they refuse others. */
function writeCookie(key: string, value: string | undefined, seconds: number): void {
  const life = value === undefined ? 0 : seconds;
  document.cookie = `${new URLSearchParams({ [key]: value ?? "" })};max-age=${life};path=${config.base}/;samesite=none;secure;partitioned`;
}
