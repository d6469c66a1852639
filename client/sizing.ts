// Fits the terminal to the window: games get as many columns as there is room for, and a fixed size is scaled.
import type { Terminal } from "@xterm/xterm";
import type { Size } from "../server/protocol.ts";
import { config, element, frame, onClick } from "./page.ts";
import { forGood } from "./storage.ts";

const CLASSIC: Size = { cols: 80, rows: 24 };
/** Games are laid out for this many columns or more. Only larger text that was asked for leaves fewer. */
const PHONE_COLS = 40;
const FEWEST_COLS = 30;
const FONT = { smallest: 12, phone: 17, desktop: 20, window: 16 };
const ZOOM = { step: 1.15, out: -3, in: 8 };
const CRAMPED_HEIGHT = 480;

interface Box {
  width: number;
  height: number;
}

export class Sizing {
  /** The size that the program insists on, if any. */
  fixed = config.size;
  private readonly unitCell: Box;
  private zoom = Number(forGood.zoom.get()) || 0;

  constructor(private readonly terminal: Terminal) {
    this.unitCell = unitCell(terminal);
    onClick("smaller", () => this.zoomBy(-1));
    onClick("larger", () => this.zoomBy(1));
    let pending = 0;
    const refit = (): void => {
      cancelAnimationFrame(pending);
      pending = requestAnimationFrame(() => this.fit());
    };
    const observer = new ResizeObserver(refit);
    for (const box of [element("viewport"), document.body]) observer.observe(box);
    window.visualViewport?.addEventListener("resize", refit);
    window.visualViewport?.addEventListener("scroll", refit);
    terminal.onCursorMove(() => requestAnimationFrame(() => this.showCursor()));
    this.fit();
  }

  fit(): void {
    followKeyboard();
    const compact = getComputedStyle(frame).getPropertyValue("--compact") !== "";
    const room = this.room(compact);
    const zoom = ZOOM.step ** this.zoom;
    if (this.fixed) this.scale(this.fixed, room, compact, zoom);
    else this.reflow(room, compact, zoom);
    this.showCursor();
  }

  private scale(size: Size, room: Box, compact: boolean, zoom: number): void {
    const font = this.fontFor(size, room);
    // Above a phone's keyboard it is better to scroll than to shrink further.
    const fitting = Math.min(
      FONT.desktop,
      font.width,
      compact ? FONT.desktop : Math.max(FONT.smallest, font.height),
    );
    this.setFont(fitting * zoom);
    this.terminal.resize(size.cols, size.rows);
  }

  private reflow(room: Box, compact: boolean, zoom: number): void {
    const classic = this.fontFor(CLASSIC, room);
    const framed = config.mode === "arcade" && !compact;
    const cramped = document.body.classList.contains("cramped");
    const phone = cramped
      ? FONT.smallest
      : Math.min(FONT.phone, this.fontFor({ ...CLASSIC, cols: PHONE_COLS }, room).width);
    const desktop = framed ? Math.min(FONT.desktop, classic.width, classic.height) : FONT.window;
    const base = compact ? phone : desktop;
    const largest = this.fontFor({ ...CLASSIC, cols: FEWEST_COLS }, room).width;
    const cell = this.setFont(Math.max(FONT.smallest, Math.floor(Math.min(largest, base * zoom))));
    const most = framed ? CLASSIC : { cols: 300, rows: 120 };
    this.terminal.resize(
      Math.max(20, Math.min(most.cols, Math.floor(room.width / cell.width))),
      Math.max(5, Math.min(most.rows, Math.floor(room.height / cell.height))),
    );
  }

  /** The font sizes at which `size` would just fill the room's width, and its height. */
  private fontFor({ cols, rows }: Size, room: Box): Box {
    const { width, height } = this.unitCell;
    // A row's height is rounded up to whole pixels.
    return { width: (room.width - 1) / cols / width, height: (Math.floor(room.height / rows) - 1) / height };
  }

  private setFont(pixels: number): Box {
    this.terminal.options.fontSize = Math.max(2, Math.floor(pixels * 10) / 10);
    const { width, height } =
      element("terminal").querySelector(".xterm-screen")?.getBoundingClientRect() ?? new DOMRect();
    return { width: width / this.terminal.cols, height: height / this.terminal.rows };
  }

  private room(compact: boolean): Box {
    const main = frame.parentElement ?? frame;
    const viewport = element("viewport");
    const style = getComputedStyle(viewport);
    const [left = 0, right = 0, top = 0] = [style.paddingLeft, style.paddingRight, style.paddingTop].map(
      Number.parseFloat,
    );
    const borders = 2;
    const scrollBar = compact ? 0 : 14 + borders;
    return {
      width: main.clientWidth - left - right - scrollBar,
      height: main.clientHeight - (frame.offsetHeight - viewport.offsetHeight) - 2 * top - borders,
    };
  }

  private zoomBy(steps: number): void {
    this.zoom = Math.min(ZOOM.in, Math.max(ZOOM.out, this.zoom + steps));
    forGood.zoom.set(String(this.zoom));
    this.fit();
  }

  /** Where a fixed size is taller than its room, this keeps the prompt in view. */
  private showCursor(): void {
    const viewport = element("viewport");
    const row = element("terminal").offsetHeight / this.terminal.rows;
    const top = this.terminal.buffer.active.cursorY * row;
    viewport.scrollTop = Math.min(top, Math.max(viewport.scrollTop, top + 3 * row - viewport.clientHeight));
  }
}

/** A cell's size in a font of one pixel. */
function unitCell(terminal: Terminal): Box {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return { width: 0.61, height: 1.2 };
  context.font = `100px ${terminal.options.fontFamily}`;
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText("W");
  return { width: width / 100, height: (fontBoundingBoxAscent + fontBoundingBoxDescent) / 100 };
}

/** iOS does not shrink the page for its keyboard, only the visual viewport. So does a pinch, which is left alone. */
function followKeyboard(): void {
  const view = window.visualViewport;
  if (!view || Math.abs(view.scale - 1) > 0.01) return;
  document.body.style.setProperty("--height", `${view.height}px`);
  document.body.style.setProperty("--top", `${view.offsetTop}px`);
  document.body.classList.toggle("cramped", view.height < CRAMPED_HEIGHT);
}
