// Where the terminal is larger than its room, keeps the cursor in view. It lets go when the visitor
// scrolls away to read, and takes over again when they type.
import type { Terminal } from "@xterm/xterm";
import { element, onClick } from "./page.ts";
import { terminalPart } from "./terminal.ts";

const SHOW_CURSOR_MODE = 25;
/** Pixels to keep clear around the cursor. */
const MARGIN = 24;

export class CursorFollower {
  /** False while the program hides the cursor. xterm.js does not tell. */
  cursorShown = true;
  private following = true;
  private readonly viewport = element("viewport");

  constructor(private readonly terminal: Terminal) {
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
    element("field").addEventListener("input", () => this.resume());
    for (const id of ["choices", "run"]) onClick(id, () => this.resume());
    terminal.onRender(() => this.follow());
    terminal.buffer.onBufferChange(() => {
      this.following = true;
      viewport.scrollTo(0, 0);
    });
  }

  /** Back to the prompt, from wherever the visitor has scrolled. */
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
    // As much as can be of what comes before the cursor stays in view.
    viewport.scrollTo(leastLeft, leastTop);
  }

  private cursorBox(): DOMRect {
    const caret = element("wrapped").querySelector(".caret");
    if (caret) return caret.getBoundingClientRect();
    const { cols, rows, buffer } = this.terminal;
    const screen = terminalPart("screen").getBoundingClientRect();
    const [width, height] = [screen.width / cols, screen.height / rows];
    const { cursorX, cursorY } = buffer.active;
    return new DOMRect(screen.x + cursorX * width, screen.y + cursorY * height, width, height);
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
