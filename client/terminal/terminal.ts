// The page's one xterm.js terminal, and what can be read off it as it is drawn.
import { type IFunctionIdentifier, Terminal } from "@xterm/xterm";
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

/** Calls `act` when the output holds this control sequence. Returning false lets xterm.js obey it as well. */
export function onSequence(id: IFunctionIdentifier, act: (codes: unknown[]) => unknown): void {
  terminal.parser.registerCsiHandler(id, (codes) => {
    act(codes);
    return false;
  });
}

/** Likewise calls `act` when the output resets the terminal. */
export function onReset(act: () => unknown): void {
  terminal.parser.registerEscHandler({ final: "c" }, () => {
    act();
    return false;
  });
}

/** Calls `act` once new rows are drawn and retouched. To measure them any sooner would lay them out twice. */
export function afterEachRender(act: () => void): void {
  terminal.onRender(() => queueMicrotask(act));
}

/** xterm.js draws every row again when it is asked to scroll, even if it has nowhere to go. */
export function scrollToBottom(): void {
  const { viewportY, baseY } = terminal.buffer.active;
  if (viewportY !== baseY) terminal.scrollToBottom();
}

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
