// Decides which keys the terminal leaves to the browser, such as F5 and the Tab that moves the focus on.
import { inArcade, watching } from "../browser/page.ts";
import { store } from "../session/index.ts";
import { terminal } from "../terminal/terminal.ts";
import { ESCAPE, FUNCTION_KEY } from "./keys.ts";

/** Esc and then Tab leaves the terminal, so Esc waits this long for a Tab before it goes to the program. */
const ESCAPE_WAIT_MS = 600;

/**
 * Says whether a key does what it does on any page. A program that reads single keys, as an editor does, gets all but
 * F11, F12 and the letters with Ctrl and Shift.
 */
export function isForBrowser({ key, ctrlKey, shiftKey, altKey }: KeyboardEvent): boolean {
  const letter = ctrlKey && !altKey && /^[a-z]$/i.test(key) ? key.toLowerCase() : undefined;
  if (key === "F11" || key === "F12" || letter === "v" || (letter && shiftKey)) return true;
  return !store.state.prompt.keys && (FUNCTION_KEY.test(key) || /^[fprs]$/.test(letter ?? ""));
}

export function leaveKeysToBrowser(): void {
  let afterEscape = false;
  let heldEscape: number | undefined;

  function releaseEscape(send: boolean): void {
    if (send && heldEscape !== undefined) terminal.input(ESCAPE);
    clearTimeout(heldEscape);
    heldEscape = undefined;
  }

  terminal.attachCustomKeyEventHandler((event) => {
    if (event.type !== "keydown" || event.key === "Shift") return true;
    const key = event.key.toLowerCase();
    const leaves = key === "tab" && (event.shiftKey || afterEscape || watching || inArcade);
    releaseEscape(!leaves);
    afterEscape = key === "escape" && !event.altKey && !event.isComposing;
    if (afterEscape && !inArcade) {
      heldEscape = setTimeout(() => releaseEscape(true), ESCAPE_WAIT_MS);
      return false;
    }
    const copies = event.ctrlKey && !event.altKey && key === "c" && terminal.hasSelection();
    return !(leaves || copies || isForBrowser(event));
  });
}
