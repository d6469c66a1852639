// What the browser keeps.
import { fallbackFor, type StoredValue } from "./blocked-storage.ts";
import { config } from "./page.ts";

/** The frames of one page share a tab's storage, so each has its place among them in its keys. */
const FRAME = config.embed
  ? `:frame${Array.from({ length: parent.length }).findIndex((_, at) => parent[at] === window)}`
  : "";

/** Each site on a host has its own values, as the key holds its base path. */
export function stored(area: "localStorage" | "sessionStorage", name: string): StoredValue {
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

export const forGood = {
  player: stored("localStorage", "player"),
  /** The player who took the place of a forgotten one, so that other tabs can say why they follow. */
  successor: stored("localStorage", "successor"),
  reader: stored("localStorage", "reader"),
  zoom: stored("localStorage", "zoom"),
  /** The keys of the latest watching links that were stopped, one after another. */
  endedLinks: stored("localStorage", "ended"),
};

export const forTab = {
  session: stored("sessionStorage", "session"),
  /** The player that the session belongs to. */
  player: stored("sessionStorage", "player"),
  /** The address at which the session was last seen. A link to any other starts a new one. */
  path: stored("sessionStorage", "path"),
  shareKey: stored("sessionStorage", "share"),
  draft: stored("sessionStorage", "draft"),
};
