// Scrolls the terminal, both to keep its cursor in view and when a finger drags it.
import type { Terminal } from "@xterm/xterm";
import { element } from "../browser/page.ts";
import type { Session } from "../session/session.ts";
import { cellBox } from "../terminal/elements.ts";

const SHOW_CURSOR_MODE = 25;
/** This many pixels are kept clear around the cursor. */
const MARGIN = 24;

/**
 * Keeps the cursor in view where the terminal is larger than its room. It lets go when the visitor scrolls away
 * to read, and takes over again when they type.
 */
export class CursorFollower {
  /** This is false while the program hides the cursor. xterm.js has no way to ask. */
  cursorShown = true;
  private following = true;
  private readonly viewport = element("viewport");

  constructor(
    session: Session,
    private readonly terminal: Terminal,
  ) {
    this.watchCursorMode();
    const { viewport } = this;
    const letGo = (): void => void (this.following = false);
    for (const name of ["touchmove", "wheel"]) viewport.addEventListener(name, letGo, { passive: true });
    // These reach the viewport itself from its scroll bar, and from the arrow keys while it has the focus.
    for (const name of ["mousedown", "keydown"])
      viewport.addEventListener(name, (event) => event.target === viewport && letGo());
    viewport.addEventListener("scroll", () => {
      const atEnd = viewport.scrollTop + viewport.clientHeight >= viewport.scrollHeight - 2;
      if (atEnd && !element("wrapped").hidden) this.following = true;
    });
    terminal.onKey(() => this.resume());
    session.watch("actions", () => this.resume());
    terminal.onRender(() => this.follow());
    terminal.buffer.onBufferChange(() => {
      this.following = true;
      viewport.scrollTo(0, 0);
    });
  }

  /** Goes back to the prompt, from wherever the visitor has scrolled. */
  resume(): void {
    this.following = true;
    this.terminal.scrollToBottom();
    this.follow();
  }

  follow(): void {
    const { viewport } = this;
    // A full-screen program's hidden cursor is merely where it last drew.
    const meaningless = !this.cursorShown && this.terminal.buffer.active.type === "alternate";
    if (!this.following || meaningless) return;
    const cursor = this.cursorBox();
    const view = viewport.getBoundingClientRect();
    const [left, top] = [cursor.x - view.x + viewport.scrollLeft, cursor.y - view.y + viewport.scrollTop];
    const leastLeft = left + cursor.width + MARGIN - viewport.clientWidth;
    const leastTop = top + cursor.height + MARGIN - viewport.clientHeight;
    // The least scrolling leaves most of the text before the cursor in view.
    viewport.scrollTo(leastLeft, leastTop);
  }

  private cursorBox(): DOMRect {
    const caret = element("wrapped").querySelector(".caret");
    if (caret) return caret.getBoundingClientRect();
    const { cursorX, cursorY } = this.terminal.buffer.active;
    return cellBox(this.terminal, cursorX, cursorY);
  }

  /** Each handler returns false, so that xterm.js still does its own part. */
  private watchCursorMode(): void {
    const { parser } = this.terminal;
    for (const final of ["h", "l"]) {
      parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        if (modes.includes(SHOW_CURSOR_MODE)) this.cursorShown = final === "h";
        return false;
      });
    }
    parser.registerEscHandler({ final: "c" }, () => {
      this.cursorShown = true;
      return false;
    });
  }
}

/** xterm.js 6.0 does not scroll by touch itself. */
export function scrollByTouch(terminal: Terminal): void {
  const viewport = element("viewport");
  let lastY = 0;
  const passive = { passive: true };
  viewport.addEventListener("touchstart", ({ touches }) => void (lastY = touches[0]?.clientY ?? 0), passive);
  viewport.addEventListener(
    "touchmove",
    ({ touches }) => {
      const y = touches[0]?.clientY ?? lastY;
      const rowHeight = cellBox(terminal).height;
      const rows = Math.trunc((lastY - y) / rowHeight);
      lastY -= rows * rowHeight;
      // A zoomed terminal is panned by the browser first.
      const canPan =
        rows < 0
          ? viewport.scrollTop > 0
          : viewport.scrollTop + viewport.clientHeight < viewport.scrollHeight - 1;
      if (touches.length === 1 && !canPan && element("wrapped").hidden) terminal.scrollLines(rows);
    },
    passive,
  );
}
