// Where values go when the browser's storage is blocked. In a tab they last as long as the page. A frame on
// another site is often refused storage, so there they are also kept wherever else a frame may keep something.
import { config } from "./page.ts";

export interface StoredValue {
  get(): string | undefined;
  set(value: string | undefined): void;
}

const LASTING_SECONDS = 400 * 24 * 3600;
/** Long enough for the page around the frame to reload. A cookie is seen by other tabs too, so no longer. */
const RELOAD_SECONDS = 30;

const inMemory: Record<string, string | undefined> = config.embed ? { ...history.state } : {};

export function fallbackFor(key: string, lasting: boolean): StoredValue {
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
      // With no cookies either, the frame's history entry still outlasts its own reload. Safari limits how
      // often that is changed, and a draft changes with every key.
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
