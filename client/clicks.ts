// Clicks and taps on a game's screen. The terminal's mouse mode stays off, so selecting and links work as ever.
import type { Terminal } from "@xterm/xterm";
import { CLICK_MARK, type Click, type ClickOffer } from "../server/protocol.ts";
import { config, element, watching } from "./page.ts";
import type { PageSocket } from "./socket.ts";
import { REPEAT_MS } from "./tap-shield.ts";
import { terminalPart } from "./terminal.ts";

/** In pixels: how far a finger may miss, and how far a press may move before it is a drag. */
const REACH = 24;
const SLIP = { mouse: 4, finger: 12 };
/** Half the side of the square that takes the second of a double click. */
const SHIELD = 9;

interface Hit {
  click: Click;
  /** In the window. A screen that takes a click anywhere has none. */
  box?: DOMRect;
}

export class Clicks {
  private offer: ClickOffer | undefined;
  private readonly highlight = element("highlight");
  private mouse: PointerEvent | undefined;
  /** What was under the pointer as it went down, which is what the player meant. */
  private press: { event: PointerEvent; hit: Hit | undefined } | undefined;
  private clickedAt = -Infinity;

  constructor(
    private readonly terminal: Terminal,
    socket: PageSocket,
    private readonly send: (click: Click) => void,
  ) {
    if (watching || config.mode !== "arcade") return;
    terminal.parser.registerOscHandler(CLICK_MARK, (json) => {
      this.offer = JSON.parse(json);
      this.hover(this.mouse);
      return true;
    });
    // In turn with the output that has not been drawn yet.
    const forget = (): void =>
      terminal.write("", () => {
        this.offer = undefined;
        this.hover(this.mouse);
      });
    socket.on("started", forget).on("exit", forget).on("disconnect", forget);
    terminal.onRender(() => this.hover(this.mouse));
    const viewport = element("viewport");
    viewport.onpointermove = (event) => this.hover(event.pointerType === "mouse" ? event : undefined);
    viewport.onpointerleave = () => this.hover(undefined);
    viewport.onpointerdown = (event) => {
      this.press = { event, hit: this.hitAt(event) };
    };
  }

  /** Call it with each click on the terminal. True if the click was an answer. */
  take(event: MouseEvent): boolean {
    const { press } = this;
    this.press = undefined;
    if (!press?.hit || event.shiftKey || this.terminal.hasSelection()) return false;
    const slip = press.event.pointerType === "mouse" ? SLIP.mouse : SLIP.finger;
    const onLink = element("terminal").querySelector(".xterm-cursor-pointer");
    if (onLink || Math.hypot(event.x - press.event.x, event.y - press.event.y) > slip) return false;
    this.clickedAt = performance.now();
    this.send(press.hit.click);
    // A key may be pressed twice in a row.
    if (!element("console").classList.contains("live")) shield(event);
    return true;
  }

  private hover(mouse: PointerEvent | undefined): void {
    if (!mouse && !this.mouse) return;
    this.mouse = mouse;
    const hit = mouse && !mouse.buttons ? this.hitAt(mouse) : undefined;
    element("terminal").classList.toggle("pointing", hit !== undefined);
    this.highlight.hidden = !hit?.box;
    if (hit?.box) place(this.highlight, hit.box);
  }

  private hitAt({ x, y, pointerType }: PointerEvent): Hit | undefined {
    const { offer, terminal } = this;
    // After a resize, the lines are not where they were.
    if (offer?.cols !== terminal.cols) return undefined;
    const { question, targets } = offer;
    const { baseY, cursorY, viewportY } = terminal.buffer.active;
    const screen = terminalPart("screen").getBoundingClientRect();
    if (targets === "anywhere")
      return distance(screen, x, y) ? undefined : { click: { question, answer: "" } };
    const [width, height] = [screen.width / terminal.cols, screen.height / terminal.rows];
    const under = terminal.buffer.active
      .getLine(viewportY + Math.floor((y - screen.y) / height))
      ?.getCell(Math.floor((x - screen.x) / width))
      ?.getChars();
    // A tap on a sign that cannot be clicked, such as a cell that is used up, is no miss. Nor is a double tap's second.
    const mayMiss =
      pointerType === "touch" &&
      !/[^\s─-╿]/.test(under ?? "") &&
      performance.now() - this.clickedAt > REPEAT_MS;
    let nearest = mayMiss ? REACH : 0;
    let hit: Hit | undefined;
    for (const [up, col, cells, answer] of targets) {
      const row = baseY + cursorY - up - viewportY;
      const box = new DOMRect(screen.x + col * width, screen.y + row * height, cells * width, height);
      const away = distance(box, x, y);
      if (row < 0 || row >= terminal.rows || away > nearest) continue;
      nearest = away;
      hit = { click: { question, answer }, box };
    }
    return hit;
  }
}

/** The second of a double click would land on the next screen, or on a button that has moved there. */
function shield({ x, y }: MouseEvent): void {
  const cover = Object.assign(document.createElement("div"), { className: "shield" });
  // It must not take the focus.
  cover.onmousedown = (event) => event.preventDefault();
  place(cover, new DOMRect(x - SHIELD, y - SHIELD, 2 * SHIELD, 2 * SHIELD));
  document.body.append(cover);
  setTimeout(() => cover.remove(), REPEAT_MS);
}

function place({ style }: HTMLElement, { x, y, width, height }: DOMRect): void {
  style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

function distance({ left, right, top, bottom }: DOMRect, x: number, y: number): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
