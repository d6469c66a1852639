// Shows a hosted program's lines at a readable size, wrapped to a narrow screen. It is only a second way to
// draw the terminal's buffer, so the program keeps its columns and never notices.
import type { Terminal } from "@xterm/xterm";
import { create, element } from "../browser/page.ts";
import { type Run, styledLines } from "../terminal/lines.ts";
import { retouchRows } from "../terminal/retouch.ts";
import { type Passage, passagesOf } from "./passages.ts";
import type { CursorFollower } from "./scrolling.ts";

/** These rows are all read again for each frame that has output, which a phone must keep up with. */
const MOST_ROWS = 500;
/** More new lines than this in one frame are a flood. */
const SCREENFUL = 60;
const FLOOD_OVER_MS = 400;
/** A drawing's rows are this many ems high. */
const ROW_HEIGHT = 1.17;
const SYMBOL = /([^\0-\u036f]\p{M}*)/u;
const LINK = /(https?:\/\/[^\s"'<>]*[^\s"'<>.,:;!?)])/;

interface Row {
  kind: Passage["kind"];
  css: string;
  runs: Run[];
}

export class WrappedView {
  private readonly root = element("wrapped");
  /** Each line on show has a key that differs whenever its look does. */
  private shown: { key: string; node: HTMLElement }[] = [];
  private cols = 0;
  private fontSize = 0;
  private newLines = 0;
  private afterFlood: number | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly follower: CursorFollower,
  ) {
    // xterm.js ties the rules for its colours to this class.
    this.root.className = terminal.element?.className.match(/\S+-owner-\d+/)?.[0] ?? "";
    retouchRows(this.root);
    terminal.onLineFeed(() => this.newLines++);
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

  /** Lines that have not changed are left in place, and so is the visitor's selection or place in them. */
  private draw(): void {
    const rowCount = this.rowsToDraw();
    if (this.root.hidden) return;
    const old = this.shown;
    const lines = styledLines(this.terminal, rowCount);
    const rows = passagesOf(lines, this.terminal.cols, this.cols).flatMap((passage) => this.rowsOf(passage));
    this.shown = rows.map((row) => {
      const key = JSON.stringify(row);
      const passed = old.splice(0, old.findIndex((each) => each.key === key) + 1);
      const same = passed.pop();
      for (const { node } of passed) node.remove();
      return same ?? { key, node: this.root.insertBefore(elementFor(row), old[0]?.node ?? null) };
    });
    for (const { node } of old) node.remove();
    this.root.classList.toggle("cursor-shown", this.follower.cursorShown);
    this.follower.follow();
  }

  /** In a flood only a screenful is worth building. The rest follows once it is over. */
  private rowsToDraw(): number {
    const flooded = this.newLines > SCREENFUL;
    this.newLines = 0;
    if (flooded) {
      clearTimeout(this.afterFlood);
      this.afterFlood = setTimeout(() => {
        this.afterFlood = undefined;
        this.draw();
      }, FLOOD_OVER_MS);
    }
    return this.afterFlood === undefined ? MOST_ROWS : SCREENFUL;
  }

  private rowsOf({ kind, lines }: Passage): Row[] {
    const widest = Math.max(this.cols, ...lines.map((line) => line.width));
    const fontSize = (this.fontSize * this.cols) / widest;
    // Rows of whole pixels meet without a seam.
    const css =
      kind === "prose" ? "" : `font-size:${fontSize}px;line-height:${Math.floor(fontSize * ROW_HEIGHT)}px`;
    return lines.map(({ runs }) => ({ kind, css, runs }));
  }
}

function elementFor({ kind, css, runs }: Row): HTMLElement {
  const row = create("div", { className: kind }, css);
  row.append(...(kind === "prose" ? runs : runs.flatMap(inCells)).map(spanOf));
  return row;
}

/** A symbol may come from another font, with another width. A span of its own holds it to its cell. */
function inCells(run: Run): Run[] {
  return run.text
    .split(SYMBOL)
    .map((text, index) => ({ ...run, text, classes: run.classes + (index % 2 === 1 ? " cell" : "") }))
    .filter(({ text }) => text !== "");
}

function spanOf({ text, classes, css }: Run): HTMLElement {
  const span = create("span", { className: classes }, css);
  span.append(...text.split(LINK).map((piece, index) => (index % 2 === 1 ? linkTo(piece) : piece)));
  return span;
}

function linkTo(href: string): HTMLElement {
  return create("a", { href, textContent: href, target: "_blank", rel: "noopener" });
}
