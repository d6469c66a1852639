// Copies and pastes, and tells the visitor what came of it.
import { copyText } from "../browser/page.ts";
import { store } from "../session/index.ts";
import { selectedText } from "../terminal/terminal.ts";

export async function copyAndNotify(text: string): Promise<void> {
  store.notify(await copyText(text));
}

/** Ctrl+Shift+C copies, as in a desktop's terminal. A browser would open its inspector. */
export function copyOnKey(event: KeyboardEvent): void {
  if (!event.ctrlKey || !event.shiftKey || event.key.toLowerCase() !== "c" || !selectedText()) return;
  event.preventDefault();
  void copyAndNotify(selectedText());
}

export async function pastedText(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    store.notify("This browser does not let the page paste. Use Ctrl-V, or hold the text field.");
    return "";
  }
}
