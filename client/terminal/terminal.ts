// The page's one xterm.js terminal, and what can be read off it as it is drawn.
import { Terminal } from "@xterm/xterm";
import { config, element, watching } from "../browser/page.ts";

export const terminal = new Terminal({
  ...config.size,
  allowProposedApi: true,
  disableStdin: watching,
  cursorInactiveStyle: "bar",
  logLevel: "off",
});

/** This element holds the terminal, and scrolls when the terminal is larger than its room. */
export const viewport = element("viewport");

/** Returns one of the elements that xterm.js makes. */
export function terminalPart(name: "rows" | "screen"): Element {
  return element("terminal").querySelector(`.xterm-${name}`) ?? element("terminal");
}

/** Returns a cell's box in the window. `row` counts from the top of the rows that are in view. */
export function cellBox(col = 0, row = 0): DOMRect {
  const screen = terminalPart("screen").getBoundingClientRect();
  const [width, height] = [screen.width / terminal.cols, screen.height / terminal.rows];
  return new DOMRect(screen.x + col * width, screen.y + row * height, width, height);
}

/** Returns the selection in the terminal, or in the wrapped text that is shown in its place. */
export function selectedText(): string {
  const selection = getSelection();
  const inWrapped = element("wrapped").contains(selection?.anchorNode ?? null);
  return inWrapped ? String(selection) : terminal.getSelection();
}
