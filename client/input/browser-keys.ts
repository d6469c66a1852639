// The keys that the terminal leaves to the browser: those that copy and paste, and those that leave it.

import { inArcade, watching } from "../browser/page.ts";
import { terminal } from "../terminal/terminal.ts";
import { ESCAPE } from "./keys.ts";

/** Esc and then Tab leaves the terminal, so Esc waits this long for a Tab before it goes to the program. */
const ESCAPE_WAIT_MS = 600;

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
    const clipboard =
      event.ctrlKey && !event.altKey && (key === "v" || (key === "c" && terminal.hasSelection()));
    return !(leaves || clipboard || (key === "f5" && inArcade));
  });
}
