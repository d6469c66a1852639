// Scrolls the terminal, both to keep its cursor in view and when a finger drags it.
import { element } from "../browser/page.ts";
import { store } from "../session/index.ts";
import {
  afterEachRender,
  cellBox,
  onReset,
  onSequence,
  scrollToBottom,
  terminal,
  viewport,
} from "../terminal/terminal.ts";

const SHOW_CURSOR_MODE = 25;
/** This many pixels are kept clear around the cursor. */
const MARGIN = 24;

/** This is false while the program hides the cursor. xterm.js has no way to ask. */
export let cursorShown = true;
let following = true;
/** The page's own scroll is reported a frame late, and must not be taken for the visitor's return to the end. */
let knownTop = 0;

/**
 * Keeps the cursor in view where the terminal is larger than its room. It lets go when the visitor scrolls away
 * to read, and takes over again when they type.
 */
export function followCursor(): void {
  for (const final of ["h", "l"]) {
    onSequence({ prefix: "?", final }, (modes) => {
      if (modes.includes(SHOW_CURSOR_MODE)) cursorShown = final === "h";
    });
  }
  onReset(() => (cursorShown = true));
  const letGo = (): void => void (following = false);
  for (const name of ["touchmove", "wheel"]) viewport.addEventListener(name, letGo, { passive: true });
  // These reach the viewport itself from its scroll bar, and from the arrow keys while it has the focus.
  for (const name of ["mousedown", "keydown"])
    viewport.addEventListener(name, (event) => event.target === viewport && letGo());
  viewport.addEventListener("scroll", () => {
    const atEnd = viewport.scrollTop + viewport.clientHeight >= viewport.scrollHeight - 2;
    if (atEnd && viewport.scrollTop !== knownTop && !element("wrapped").hidden) following = true;
    knownTop = viewport.scrollTop;
  });
  terminal.onKey(returnToPrompt);
  store.watch("actions", returnToPrompt);
  afterEachRender(revealCursor);
  terminal.buffer.onBufferChange(() => {
    following = true;
    viewport.scrollTo(0, 0);
  });
}

/** Goes back to the prompt, from wherever the visitor has scrolled. */
export function returnToPrompt(): void {
  following = true;
  scrollToBottom();
  revealCursor();
}

export function revealCursor(): void {
  // A full-screen program's hidden cursor is merely where it last drew.
  const meaningless = !cursorShown && terminal.buffer.active.type === "alternate";
  if (!following || meaningless) return;
  const cursor = cursorBox();
  const view = viewport.getBoundingClientRect();
  const [left, top] = [cursor.x - view.x + viewport.scrollLeft, cursor.y - view.y + viewport.scrollTop];
  const leastLeft = left + cursor.width + MARGIN - viewport.clientWidth;
  const leastTop = top + cursor.height + MARGIN - viewport.clientHeight;
  // The least scrolling leaves most of the text before the cursor in view.
  viewport.scrollTo(leastLeft, leastTop);
  knownTop = viewport.scrollTop;
}

function cursorBox(): DOMRect {
  const caret = element("wrapped").querySelector(".caret");
  if (caret) return caret.getBoundingClientRect();
  const { cursorX, cursorY } = terminal.buffer.active;
  return cellBox(cursorX, cursorY);
}

/** xterm.js 6.0 does not scroll by touch itself. */
export function scrollByTouch(): void {
  let lastY = 0;
  const begin = ({ touches }: TouchEvent): void => void (lastY = touches[0]?.clientY ?? 0);

  function drag({ touches }: TouchEvent): void {
    const { scrollTop, clientHeight, scrollHeight } = viewport;
    const rowHeight = cellBox().height;
    const rows = Math.trunc((lastY - (touches[0]?.clientY ?? lastY)) / rowHeight);
    lastY -= rows * rowHeight;
    // A zoomed terminal is panned by the browser first.
    const canPan = rows < 0 ? scrollTop > 0 : scrollTop + clientHeight < scrollHeight - 1;
    if (rows !== 0 && touches.length === 1 && !canPan && element("wrapped").hidden)
      terminal.scrollLines(rows);
  }

  viewport.addEventListener("touchstart", begin, { passive: true });
  viewport.addEventListener("touchmove", drag, { passive: true });
}
