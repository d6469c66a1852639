// Draws a guess above the terminal. Nothing is written to the terminal itself, so a wrong guess leaves no
// trace, and copying, wrapped text and the screen reader know only what the server sent.
import type { IBufferCell, Terminal } from "@xterm/xterm";
import { element } from "../page.ts";
import { retouchRows } from "../retouch.ts";
import { addStyle } from "../styled-lines.ts";
import type { Guess } from "./typed-line.ts";

/** xterm.js has no public way to ask how the next character will look. */
interface Internals {
  _core: { _inputHandler: { getAttrData(): IBufferCell } };
}

export class Overlay {
  private readonly root = Object.assign(document.createElement("div"), { id: "guess", hidden: true });
  private readonly rows: Element;

  constructor(private readonly terminal: Terminal) {
    this.rows = element("terminal").querySelector(".xterm-rows") ?? element("terminal");
    this.root.setAttribute("aria-hidden", "true");
    this.rows.after(this.root);
    retouchRows(this.root);
  }

  draw(guess: Guess | undefined): void {
    const { root, terminal } = this;
    const { cursorX, cursorY, baseY, viewportY } = terminal.buffer.active;
    const pen = (terminal as unknown as Internals)._core._inputHandler.getAttrData();
    const left = cursorX - (guess?.erased ?? 0);
    const top = baseY + cursorY - viewportY;
    // The last column is left to the server, which may wrap the line there or slide it.
    const room = terminal.cols - 1 - left;
    // A program may hide a password by printing it invisibly.
    if (!guess || pen.isInvisible() || left < 0 || room < 0 || top >= terminal.rows) {
      if (root.hidden) return;
      root.hidden = true;
      return root.replaceChildren();
    }
    const text = guess.text.slice(0, room);
    const look = { text, classes: "", css: "" };
    addStyle(look, pen);
    const { width, height } = this.rows.getBoundingClientRect();
    const cell = { width: width / terminal.cols, height: height / terminal.rows };
    const { color, fontFamily, fontSize } = getComputedStyle(this.rows);
    // It reaches far enough to cover the terminal's own cursor.
    const cells = Math.max(text.length, guess.erased) + 1;
    root.style.cssText = `position:absolute;display:flex;pointer-events:none;user-select:none;white-space:pre;
      left:${left * cell.width}px;top:${top * cell.height}px;width:${cells * cell.width}px;height:${cell.height}px;
      font:${fontSize}/${cell.height}px ${fontFamily};color:${color};
      background:${getComputedStyle(element("viewport")).backgroundColor}`;
    const span = (textContent: string, className: string, css: string): HTMLElement => {
      const made = Object.assign(document.createElement("span"), { textContent, className });
      made.style.cssText = `flex:none;width:${cell.width}px;${css}`;
      return made;
    };
    root.replaceChildren(
      ...[...text].map((character) => span(character, look.classes, look.css)),
      span("", "", "background:var(--accent)"),
    );
    root.hidden = false;
  }
}
