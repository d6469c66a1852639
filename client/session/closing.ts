// Ctrl-W erases a word in a terminal, but most browsers close the tab, and no page can stop them. So the browser is made
// to ask first, and a tab that is closed all the same leaves its session to the next one.
import { browserStorage } from "../browser/storage.ts";
import { store } from "./state.ts";

export function guardAgainstCtrlW(session: () => string | undefined): void {
  // The page is never told of the W. It sees Ctrl go down, and then no other key.
  let ctrlAlone = false;
  let asked = false;
  function note(event: Event): void {
    const { type, key, ctrlKey, shiftKey } = event as KeyboardEvent;
    ctrlAlone = type === "keydown" && ctrlKey && !shiftKey && /^(?:Control|w)$/i.test(key);
    if (type === "keydown" || type === "pointerdown") asked = false;
  }
  for (const name of ["keydown", "keyup", "pointerdown"]) addEventListener(name, note, { capture: true });
  addEventListener("blur", note);
  addEventListener("beforeunload", (event) => {
    asked = ctrlAlone && store.state.program === "running";
    if (asked) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    if (asked && session()) browserStorage.closedTab.set(`${location.pathname} ${session()}`);
  });
}

/** Gives the session that a closed tab has left at this address, once. */
export function takeClosedSession(): string | undefined {
  const [path, session] = browserStorage.closedTab.get()?.split(" ") ?? [];
  if (path !== location.pathname) return undefined;
  browserStorage.closedTab.set(undefined);
  return session;
}
