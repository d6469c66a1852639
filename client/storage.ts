// What the browser keeps. Where storage is blocked, it lasts as long as the page.
import { config } from "./page.ts";

export interface StoredValue {
  get(): string | undefined;
  set(value: string | undefined): void;
}

/** Each site on a host has its own values, as the key holds its base path. */
export function stored(area: "localStorage" | "sessionStorage", name: string): StoredValue {
  const key = `termcade${config.base}:${name}`;
  let fallback: string | undefined;
  return {
    get() {
      try {
        return window[area].getItem(key) ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, value);
        fallback = undefined;
      } catch {
        fallback = value;
      }
    },
  };
}

export const forGood = {
  player: stored("localStorage", "player"),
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
