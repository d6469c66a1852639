// Fits the terminal to its room. A game gets as many columns as there is room for. A program with a fixed size
// is scaled, or else shown as wrapped text.
import type { Terminal } from "@xterm/xterm";
import type { Size } from "../../server/protocol.ts";
import { element, inArcade, isPressed, onClick, setPressed } from "../browser/page.ts";
import { browserStorage } from "../browser/storage.ts";
import type { Session } from "../session/session.ts";
import { cellBox } from "../terminal/elements.ts";
import { FontMetrics } from "./font-metrics.ts";
import { arrangePage, type Box, isCompact, onRoomChange, pageIs, roomForCells } from "./layout.ts";
import type { CursorFollower } from "./scrolling.ts";
import type { WrappedView } from "./wrapped-view.ts";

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

export class Sizing {
  private readonly metrics: FontMetrics;
  private zoom = Number(browserStorage.zoom.get()) || 0;
  /** This is the size of the type that is on show. */
  private font = 0;

  constructor(
    private readonly session: Session,
    private readonly terminal: Terminal,
    private readonly wrapped: WrappedView,
    private readonly follower: CursorFollower,
  ) {
    this.metrics = new FontMetrics(terminal.options.fontFamily ?? "");
    onClick("smaller", () => this.zoomBy(-1));
    onClick("larger", () => this.zoomBy(1));
    onClick("wrap", () => {
      browserStorage.wrap.set(isPressed("wrap") ? "off" : "on");
      this.fit();
      follower.resume();
    });
    onRoomChange(session, () => this.fit());
    session.watch("size", () => this.fit());
    terminal.buffer.onBufferChange(() => requestAnimationFrame(() => this.fit()));
    this.fit();
  }

  private fit(): void {
    const { size, fieldFocused } = this.session.state;
    arrangePage(fieldFocused);
    const zoom = ZOOM.step ** this.zoom;
    if (size) this.scale(size, roomForCells(), zoom);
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

    const offered = !inArcade && isCompact() && !fullScreen;
    const choice = browserStorage.wrap.get();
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
    const framed = inArcade && !isCompact();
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
    const steady = pageIs("beside") || !this.session.typesByField;
    return Math.min(FONT.phone, width, steady ? height : width);
  }

  private setFont(pixels: number): Box {
    this.font = Math.max(2, Math.round(pixels * 10) / 10);
    this.terminal.options.fontSize = this.font;
    element("terminal").style.setProperty("--box-scale", this.metrics.boxScaleAt(this.font));
    return cellBox(this.terminal);
  }

  /** Goes to the next step that changes the type. A press that can change nothing is not counted. */
  private zoomBy(direction: number): void {
    const before = { zoom: this.zoom, font: this.font };
    while (this.font === before.font && this.zoom !== (direction > 0 ? ZOOM.in : ZOOM.out)) {
      this.zoom = Math.min(ZOOM.in, Math.max(ZOOM.out, this.zoom + direction));
      this.fit();
    }
    if (this.font === before.font) this.zoom = before.zoom;
    browserStorage.zoom.set(String(this.zoom));
    this.follower.resume();
  }
}
