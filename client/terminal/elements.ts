// Reads the terminal as it is drawn: its elements, its cells' boxes and its selection.
import type { Terminal } from "@xterm/xterm";
import { element } from "../browser/page.ts";

/** Returns one of the elements that xterm.js makes. */
export function terminalPart(name: "rows" | "screen"): Element {
  return element("terminal").querySelector(`.xterm-${name}`) ?? element("terminal");
}

/** Returns a cell's box in the window. `row` counts from the top of the rows that are in view. */
export function cellBox({ cols, rows }: Terminal, col = 0, row = 0): DOMRect {
  const screen = terminalPart("screen").getBoundingClientRect();
  const [width, height] = [screen.width / cols, screen.height / rows];
  return new DOMRect(screen.x + col * width, screen.y + row * height, width, height);
}

/** Returns the selection in the terminal, or in the wrapped text that is shown in its place. */
export function selectedText(terminal: Terminal): string {
  const selection = getSelection();
  const inWrapped = element("wrapped").contains(selection?.anchorNode ?? null);
  return inWrapped ? String(selection) : terminal.getSelection();
}
