// Fits the terminal to its room: games get as many columns as there is room for, and a fixed size is scaled,
// or else shown as wrapped text.
import type { Terminal } from "@xterm/xterm";
import type { Size } from "../server/protocol.ts";
import type { CursorFollower } from "./cursor-follower.ts";
import { FontMetrics } from "./font-metrics.ts";
import { config, element, isPressed, onClick, setPressed, typesByField } from "./page.ts";
import { arrangePage, type Box, isCompact, onRoomChange, pageIs, roomForCells } from "./room.ts";
import { forGood, stored } from "./storage.ts";
import { terminalPart } from "./terminal.ts";
import type { WrappedView } from "./wrapped-view.ts";

const CLASSIC: Size = { cols: 80, rows: 24 };
/** Games are laid out for this much or more. Only larger text that was asked for leaves fewer columns. */
const PHONE: Size = { cols: 40, rows: 24 };
const FEWEST_COLS = 30;
/** In pixels. Below `legible`, text is wrapped unless the visitor has chosen otherwise. */
const FONT = { legible: 10, smallest: 12, wrapped: 15, phone: 17, desktop: 20, window: 16 };
const ZOOM = { step: 1.15, out: -3, in: 8 };

const wrapChoice = stored("localStorage", "wrap");

/** Sooner than shrink below this for want of height, the terminal scrolls. */
function leastForHeight(fullScreen: boolean): number {
  if (pageIs("keyboard")) return fullScreen ? FONT.legible : FONT.smallest;
  return fullScreen || isCompact() ? 0 : FONT.smallest;
}

export class Sizing {
  /** The size that the program insists on, if any. */
  fixed = config.size;
  private readonly metrics: FontMetrics;
  private zoom = Number(forGood.zoom.get()) || 0;
  /** The size of the type that is on show. */
  private font = 0;

  constructor(
    private readonly terminal: Terminal,
    private readonly wrapped: WrappedView,
    private readonly follower: CursorFollower,
  ) {
    this.metrics = new FontMetrics(terminal.options.fontFamily ?? "");
    onClick("smaller", () => this.zoomBy(-1));
    onClick("larger", () => this.zoomBy(1));
    onClick("wrap", () => {
      wrapChoice.set(isPressed("wrap") ? "off" : "on");
      this.fit();
      follower.resume();
    });
    onRoomChange(() => this.fit());
    terminal.buffer.onBufferChange(() => requestAnimationFrame(() => this.fit()));
    this.fit();
  }

  fit(): void {
    arrangePage();
    const zoom = ZOOM.step ** this.zoom;
    if (this.fixed) this.scale(this.fixed, roomForCells(), zoom);
    else this.reflow(roomForCells(), zoom);
    this.follower.follow();
  }

  private scale(size: Size, room: Box, zoom: number): void {
    const font = this.metrics.filling(size, room);
    const fullScreen = this.terminal.buffer.active.type === "alternate";
    const floor = leastForHeight(fullScreen);
    const fitting = Math.min(FONT.desktop, font.width, Math.max(floor, font.height));
    this.setFont(fitting * zoom);
    this.terminal.resize(size.cols, size.rows);

    const offered = config.mode === "hosted" && isCompact() && !fullScreen;
    const choice = wrapChoice.get();
    const wrap = offered && (choice ? choice === "on" : fitting < FONT.legible);
    element("wrap").hidden = !offered;
    setPressed("wrap", wrap);
    if (!wrap) return this.wrapped.hide();
    this.font = FONT.wrapped * zoom;
    // Drawings are fitted to the columns of unzoomed text, so that zooming enlarges them too.
    this.wrapped.show(this.font, Math.floor((room.width - 1) / this.metrics.cellAt(FONT.wrapped).width));
  }

  private reflow(room: Box, zoom: number): void {
    const classic = this.metrics.filling(CLASSIC, room);
    const framed = config.mode === "arcade" && !isCompact();
    const desktop = framed ? Math.min(FONT.desktop, classic.width, classic.height) : FONT.window;
    const base = Math.max(FONT.smallest, isCompact() ? this.phoneFont(room) : desktop);
    const largest = this.metrics.filling({ ...CLASSIC, cols: FEWEST_COLS }, room).width;
    const cell = this.setFont(Math.max(FONT.smallest, Math.floor(Math.min(largest, base * zoom))));
    const most = framed ? CLASSIC : { cols: 300, rows: 120 };
    this.terminal.resize(
      Math.max(20, Math.min(most.cols, Math.floor(room.width / cell.width))),
      Math.max(5, Math.min(most.rows, Math.floor(room.height / cell.height))),
    );
  }

  private phoneFont(room: Box): number {
    // Buttons below the terminal come and go, and the type should not change with each prompt.
    if (pageIs("short") && !pageIs("beside")) return FONT.smallest;
    const { width, height } = this.metrics.filling(PHONE, room);
    const steady = pageIs("beside") || !typesByField();
    return Math.min(FONT.phone, width, steady ? height : width);
  }

  private setFont(pixels: number): Box {
    this.font = Math.max(2, Math.round(pixels * 10) / 10);
    this.terminal.options.fontSize = this.font;
    element("terminal").style.setProperty("--box-scale", this.metrics.boxScaleAt(this.font));
    const { width, height } = terminalPart("screen").getBoundingClientRect();
    return { width: width / this.terminal.cols, height: height / this.terminal.rows };
  }

  /** Goes to the next step that changes the type. A press that can change nothing is not counted. */
  private zoomBy(direction: number): void {
    const before = { zoom: this.zoom, font: this.font };
    while (this.font === before.font && this.zoom !== (direction > 0 ? ZOOM.in : ZOOM.out)) {
      this.zoom = Math.min(ZOOM.in, Math.max(ZOOM.out, this.zoom + direction));
      this.fit();
    }
    if (this.font === before.font) this.zoom = before.zoom;
    forGood.zoom.set(String(this.zoom));
    this.follower.resume();
  }
}
