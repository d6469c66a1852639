// Fits the terminal to its room. A game gets as many columns as there is room for. A program with a fixed size
// is scaled, or else shown as wrapped text.
import type { Size } from "../../server/protocol.ts";
import { element, inArcade, isPressed, onClick, setPressed, watching } from "../browser/page.ts";
import { browserStorage } from "../browser/storage.ts";
import { store, typesByField } from "../session/index.ts";
import { cellBox, terminal } from "../terminal/terminal.ts";
import { boxScaleAt, cellAt, fontsFilling } from "./font-metrics.ts";
import { arrangePage, type Box, isCompact, onRoomChange, pageIs, roomForCells } from "./layout.ts";
import { returnToPrompt, revealCursor } from "./scrolling.ts";
import { hideWrapped, showWrapped } from "./wrapped-view.ts";

const CLASSIC: Size = { cols: 80, rows: 24 };
/** Games are laid out for this much or more. Only larger text that was asked for leaves fewer columns. */
const PHONE: Size = { cols: 40, rows: 24 };
const FEWEST_COLS = 30;
/** These sizes are in pixels. Below `legible`, text is wrapped unless the visitor has chosen otherwise. */
const FONT = { legible: 10, smallest: 12, wrapped: 15, phone: 17, desktop: 20, window: 16 };
const ZOOM = { step: 1.15, out: -3, in: 8 };

/** Returns the smallest type that a lack of height may lead to. Below that, the terminal scrolls instead. */
function leastForHeight(fullScreen: boolean): number {
  if (pageIs("keyboard")) return fullScreen ? FONT.legible : FONT.smallest;
  return fullScreen || isCompact() ? 0 : FONT.smallest;
}

let zoomStep = Number(browserStorage.zoom.get()) || 0;
/** This is the size of the type that is on show. */
let shownFont = 0;

export function keepFitted(): void {
  onClick("smaller", () => zoomBy(-1));
  onClick("larger", () => zoomBy(1));
  onClick("wrap", () => {
    browserStorage.wrap.set(isPressed("wrap") ? "off" : "on");
    fit();
    returnToPrompt();
  });
  onRoomChange(fit);
  store.watch("size", fit);
  terminal.buffer.onBufferChange(() => requestAnimationFrame(fit));
  fit();
}

function fit(): void {
  const { size } = store.state;
  arrangePage();
  const zoom = ZOOM.step ** zoomStep;
  if (size) scale(size, roomForCells(), zoom);
  else reflow(roomForCells(), zoom);
  revealCursor();
}

function scale(size: Size, room: Box, zoom: number): void {
  const font = fontsFilling(size, room);
  const fullScreen = terminal.buffer.active.type === "alternate";
  const floor = leastForHeight(fullScreen);
  const fitting = Math.min(FONT.desktop, font.width, Math.max(floor, font.height));
  setFont(fitting * zoom);
  terminal.resize(size.cols, size.rows);

  const offered = (!inArcade || watching) && isCompact() && !fullScreen;
  const choice = browserStorage.wrap.get();
  const wrap = offered && (choice ? choice === "on" : fitting < FONT.legible);
  element("wrap").hidden = !offered;
  setPressed("wrap", wrap);
  if (!wrap) return hideWrapped();
  shownFont = FONT.wrapped * zoom;
  // Drawings are fitted to the columns of unzoomed text, so that zooming enlarges them too.
  showWrapped(shownFont, Math.floor((room.width - 1) / cellAt(FONT.wrapped).width));
}

function reflow(room: Box, zoom: number): void {
  const classic = fontsFilling(CLASSIC, room);
  const framed = inArcade && !isCompact();
  const desktop = framed ? Math.min(FONT.desktop, classic.width, classic.height) : FONT.window;
  const base = Math.max(FONT.smallest, isCompact() ? phoneFont(room) : desktop);
  const largest = fontsFilling({ ...CLASSIC, cols: FEWEST_COLS }, room).width;
  const cell = setFont(Math.max(FONT.smallest, Math.floor(Math.min(largest, base * zoom))));
  const most = framed ? CLASSIC : { cols: 300, rows: 120 };
  terminal.resize(
    Math.max(20, Math.min(most.cols, Math.floor(room.width / cell.width))),
    Math.max(5, Math.min(most.rows, Math.floor(room.height / cell.height))),
  );
}

function phoneFont(room: Box): number {
  // Buttons below the terminal come and go, and the type should not change with each prompt.
  if (pageIs("short") && !pageIs("beside")) return FONT.smallest;
  const { width, height } = fontsFilling(PHONE, room);
  const steady = pageIs("beside") || !typesByField();
  return Math.min(FONT.phone, width, steady ? height : width);
}

function setFont(pixels: number): Box {
  shownFont = Math.max(2, Math.round(pixels * 10) / 10);
  terminal.options.fontSize = shownFont;
  element("terminal").style.setProperty("--box-scale", boxScaleAt(shownFont));
  return cellBox();
}

/** Goes to the next step that changes the type. A press that can change nothing is not counted. */
function zoomBy(direction: number): void {
  const before = { zoomStep, shownFont };
  while (shownFont === before.shownFont && zoomStep !== (direction > 0 ? ZOOM.in : ZOOM.out)) {
    zoomStep = Math.min(ZOOM.in, Math.max(ZOOM.out, zoomStep + direction));
    fit();
  }
  if (shownFont === before.shownFont) zoomStep = before.zoomStep;
  browserStorage.zoom.set(String(zoomStep));
  returnToPrompt();
}
