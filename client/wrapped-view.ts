// A hosted program's lines at a readable size, wrapped to a narrow screen. It is only a second way to
// draw the terminal's buffer, so the program keeps its columns and never notices.
import type { Terminal } from "@xterm/xterm";
import type { CursorFollower } from "./cursor-follower.ts";
import { element } from "./page.ts";
import { type Passage, passagesOf } from "./passages.ts";
import { retouchRows } from "./retouch.ts";
import { type Run, styledLines } from "./styled-lines.ts";

/** They are all read again for each frame that has output, which a phone must keep up with. */
const MOST_ROWS = 500;
/** Of a drawing, in ems. */
const ROW_HEIGHT = 1.17;
const SYMBOL = /([^\0-\u036f]\p{M}*)/u;
const LINK = /(https?:\/\/[^\s"'<>]*[^\s"'<>.,:;!?)])/;

export class WrappedView {
  private readonly root = element("wrapped");
  /** Each passage on show, with a key that differs whenever its look does. */
  private shown: { key: string; node: HTMLElement }[] = [];
  private cols = 0;
  private fontSize = 0;

  constructor(
    private readonly terminal: Terminal,
    private readonly follower: CursorFollower,
  ) {
    // xterm.js ties the rules for its colours to this class.
    this.root.className = terminal.element?.className.match(/\S+-owner-\d+/)?.[0] ?? "";
    retouchRows(this.root);
    terminal.onRender(() => this.draw());
  }

  /** `cols` is how many columns a drawing may take before it has to shrink. */
  show(fontSize: number, cols: number): void {
    this.root.hidden = false;
    this.root.style.fontSize = `${fontSize}px`;
    if (cols !== this.cols || fontSize !== this.fontSize) this.clear();
    this.cols = cols;
    this.fontSize = fontSize;
    // The terminal draws only what is in its view, and this view is drawn when it is.
    this.terminal.scrollToBottom();
    this.draw();
  }

  hide(): void {
    this.root.hidden = true;
    this.clear();
  }

  private clear(): void {
    this.root.replaceChildren();
    this.shown = [];
  }

  /** Passages that have not changed are left in place, and so is the visitor's selection or place in them. */
  private draw(): void {
    if (this.root.hidden) return;
    const old = this.shown;
    const passages = passagesOf(styledLines(this.terminal, MOST_ROWS), this.terminal.cols, this.cols);
    this.shown = passages.map((passage) => {
      const key = JSON.stringify(passage);
      const at = old.findIndex((each) => each.key === key);
      const passed = old.splice(0, at + 1);
      const same = passed.pop();
      for (const { node } of passed) node.remove();
      return same ?? { key, node: this.root.insertBefore(this.build(passage), old[0]?.node ?? null) };
    });
    for (const { node } of old) node.remove();
    this.root.classList.toggle("cursor-shown", this.follower.cursorShown);
    this.follower.follow();
  }

  private build({ kind, lines }: Passage): HTMLElement {
    const node = Object.assign(document.createElement("div"), { className: kind });
    if (kind !== "prose") {
      const widest = Math.max(this.cols, ...lines.map((line) => line.width));
      const fontSize = (this.fontSize * this.cols) / widest;
      // Rows of whole pixels meet without a seam.
      node.style.cssText = `font-size:${fontSize}px;line-height:${Math.floor(fontSize * ROW_HEIGHT)}px`;
    }
    for (const { runs } of lines) {
      const pieces = kind === "prose" ? runs : runs.flatMap(inCells);
      node.appendChild(document.createElement("div")).append(...pieces.map(spanOf));
    }
    return node;
  }
}

/** A symbol may come from another font, with another width. A span of its own holds it to its cell. */
function inCells(run: Run): Run[] {
  return run.text
    .split(SYMBOL)
    .map((text, index) => ({ ...run, text, classes: run.classes + (index % 2 === 1 ? " cell" : "") }))
    .filter(({ text }) => text !== "");
}

function spanOf({ text, classes, css }: Run): HTMLElement {
  const span = Object.assign(document.createElement("span"), { className: classes });
  span.style.cssText = css;
  span.append(...text.split(LINK).map((piece, index) => (index % 2 === 1 ? linkTo(piece) : piece)));
  return span;
}

function linkTo(href: string): HTMLElement {
  return Object.assign(document.createElement("a"), {
    href,
    textContent: href,
    target: "_blank",
    rel: "noopener",
  });
}
