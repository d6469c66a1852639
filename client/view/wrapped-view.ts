// Shows a hosted program's lines at a readable size, wrapped to a narrow screen. It is only a second way to
// draw the terminal's buffer, so the program keeps its columns and never notices.
import { characters } from "../../server/unicode/characters.ts";
import { create, element, inArcade } from "../browser/page.ts";
import { type Run, styledLines } from "../terminal/lines.ts";
import { retouchRows } from "../terminal/retouch.ts";
import { scrollToBottom, terminal } from "../terminal/terminal.ts";
import { isTable, type Passage, passagesOf, stacked } from "./passages.ts";
import { cursorShown, revealCursor } from "./scrolling.ts";

/** These rows are all read again for each frame that has output, which a phone must keep up with. */
const MOST_ROWS = 500;
/** More new lines than this in one frame are a flood. */
const SCREENFUL = 60;
const FLOOD_OVER_MS = 400;
/** A drawing's rows are this many ems high. */
const ROW_HEIGHT = 1.17;
const SYMBOL = /[^\0-\u036f]/u;
const LINK = /(https?:\/\/[^\s"'<>]*[^\s"'<>.,:;!?)])/;

/** A table that would need smaller type than this, in pixels, scrolls sideways instead. */
const SMALLEST_TABLE = 10.5;

/** A row is one line, or all the lines of a table that scrolls. */
interface Row {
  kind: Passage["kind"] | "table";
  css: string;
  lines: Run[][];
}

const root = element("wrapped");
/** Each line on show has a key that differs whenever its look does. */
let shown: { key: string; node: HTMLElement }[] = [];
let fit = { fontSize: 0, cols: 0 };
let newLines = 0;
let afterFlood: number | undefined;

export function startWrappedView(): void {
  // xterm.js ties the rules for its colours to this class.
  root.className = terminal.element?.className.match(/\S+-owner-\d+/)?.[0] ?? "";
  retouchRows(root);
  terminal.onLineFeed(() => newLines++);
  terminal.onRender(draw);
}

/** `cols` is how many columns a drawing may take before it has to shrink. */
export function showWrapped(fontSize: number, cols: number): void {
  root.hidden = false;
  root.style.fontSize = `${fontSize}px`;
  if (cols !== fit.cols || fontSize !== fit.fontSize) clear();
  fit = { fontSize, cols };
  // The terminal draws only what is in its view, and this view is drawn when it is.
  scrollToBottom();
  draw();
}

export function hideWrapped(): void {
  root.hidden = true;
  clear();
}

function clear(): void {
  root.replaceChildren();
  shown = [];
}

/** Lines that have not changed are left in place, and so is the visitor's selection or place in them. */
function draw(): void {
  const rowCount = rowsToDraw();
  if (root.hidden) return;
  const old = shown;
  const lines = inArcade ? stacked(styledLines(rowCount), fit.cols) : styledLines(rowCount);
  const rows = passagesOf(lines, terminal.cols, fit.cols).flatMap(rowsOf);
  shown = rows.map((row) => {
    const key = JSON.stringify(row);
    const passed = old.splice(0, old.findIndex((each) => each.key === key) + 1);
    const same = passed.pop();
    for (const { node } of passed) node.remove();
    return same ?? { key, node: root.insertBefore(elementFor(row), old[0]?.node ?? null) };
  });
  for (const { node } of old) node.remove();
  root.classList.toggle("cursor-shown", cursorShown);
  // The new rows are retouched first, so that they are laid out only once.
  queueMicrotask(revealCursor);
}

/** In a flood only a screenful is worth building. The rest follows once it is over. */
function rowsToDraw(): number {
  const flooded = newLines > SCREENFUL;
  newLines = 0;
  if (flooded) {
    clearTimeout(afterFlood);
    afterFlood = setTimeout(() => {
      afterFlood = undefined;
      draw();
    }, FLOOD_OVER_MS);
  }
  return afterFlood === undefined ? MOST_ROWS : SCREENFUL;
}

function rowsOf(passage: Passage): Row[] {
  const { kind, lines } = passage;
  const widest = Math.max(fit.cols, ...lines.map((line) => line.width));
  const fitting = (fit.fontSize * fit.cols) / widest;
  const scrolls = fitting < SMALLEST_TABLE && isTable(passage);
  const fontSize = scrolls ? SMALLEST_TABLE : fitting;
  // Rows of whole pixels meet without a seam.
  const css =
    kind === "prose" ? "" : `font-size:${fontSize}px;line-height:${Math.floor(fontSize * ROW_HEIGHT)}px`;
  if (scrolls) return [{ kind: "table", css, lines: lines.map(({ runs }) => runs) }];
  return lines.map(({ runs }) => ({ kind, css, lines: [runs] }));
}

function elementFor({ kind, css, lines }: Row): HTMLElement {
  const row = create("div", { className: kind }, css);
  const runs = lines.flat();
  if (kind !== "table") row.append(...(kind === "prose" ? runs : runs.flatMap(inCells)).map(spanOf));
  else {
    row.tabIndex = 0;
    row.append(...lines.map((line) => elementFor({ kind: "drawing", css: "", lines: [line] })));
  }
  return row;
}

/** A symbol may come from another font, with another width. A span of its own holds it to its cell. */
function inCells(run: Run): Run[] {
  if (!SYMBOL.test(run.text)) return [run];
  const pieces: Run[] = [];
  for (const text of characters(run.text)) {
    const last = pieces.at(-1);
    if (SYMBOL.test(text)) pieces.push({ ...run, text, classes: `${run.classes} cell` });
    else if (last?.classes === run.classes) last.text += text;
    else pieces.push({ ...run, text });
  }
  return pieces;
}

function spanOf({ text, classes, css }: Run): HTMLElement {
  const span = create("span", { className: classes }, css);
  span.append(...text.split(LINK).map((piece, index) => (index % 2 === 1 ? linkTo(piece) : piece)));
  return span;
}

function linkTo(href: string): HTMLElement {
  return create("a", { href, textContent: href, target: "_blank", rel: "noopener" });
}
