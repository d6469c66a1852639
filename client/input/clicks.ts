// Clicks and taps on a game's screen. The terminal's mouse mode stays off, so selecting and links work as ever.
import type { Terminal } from "@xterm/xterm";
import { CLICK_MARK, type Click, type ClickOffer } from "../../server/protocol.ts";
import { element, inArcade, positionAt, watching } from "../browser/page.ts";
import type { Session } from "../session/session.ts";
import { cellBox, terminalPart } from "../terminal/elements.ts";
import { REPEAT_MS, raiseShield } from "./shield.ts";

/** A finger may miss its target by this many pixels. */
const REACH = 24;
/** A press that moves further than this many pixels is a drag. */
const SLIP = { mouse: 4, finger: 12 };
/** The shield against a double click reaches this many pixels to each side. */
const SHIELD = 9;

interface Hit {
  click: Click;
  /** This is the target's box in the window. A screen that takes a click anywhere has none. */
  box?: DOMRect;
}

export class Clicks {
  private offer: ClickOffer | undefined;
  private readonly highlight = element("highlight");
  private mouse: PointerEvent | undefined;
  /** The player meant whatever was under the pointer as it went down. */
  private press: { event: PointerEvent; hit: Hit | undefined } | undefined;
  private clickedAt = -Infinity;

  constructor(
    private readonly session: Session,
    private readonly terminal: Terminal,
    private readonly send: (click: Click) => void,
  ) {
    if (watching || !inArcade) return;
    terminal.parser.registerOscHandler(CLICK_MARK, (json) => {
      this.offer = JSON.parse(json);
      this.hover(this.mouse);
      return true;
    });
    // The empty write waits its turn behind output that has not been drawn yet, which may hold an offer.
    const forget = (): void =>
      terminal.write("", () => {
        this.offer = undefined;
        this.hover(this.mouse);
      });
    session.watch("starts", forget);
    session.onExit(forget);
    session.onDisconnect(forget);
    terminal.onRender(() => this.hover(this.mouse));
    const viewport = element("viewport");
    viewport.onpointermove = (event) => this.hover(event.pointerType === "mouse" ? event : undefined);
    viewport.onpointerleave = () => this.hover(undefined);
    viewport.onpointerdown = (event) => {
      this.press = { event, hit: this.hitAt(event) };
    };
  }

  /** Call this with each click on the terminal. It returns true if the click was an answer. */
  take(event: MouseEvent): boolean {
    const { press } = this;
    this.press = undefined;
    if (!press?.hit || event.shiftKey || this.terminal.hasSelection()) return false;
    const slip = press.event.pointerType === "mouse" ? SLIP.mouse : SLIP.finger;
    const onLink = this.terminal.element?.querySelector(".xterm-cursor-pointer");
    if (onLink || Math.hypot(event.x - press.event.x, event.y - press.event.y) > slip) return false;
    this.clickedAt = performance.now();
    this.send(press.hit.click);
    // A game of single keys gets no shield, because a key may be pressed twice in a row.
    if (!this.session.state.prompt.live)
      raiseShield(new DOMRect(event.x - SHIELD, event.y - SHIELD, 2 * SHIELD, 2 * SHIELD));
    return true;
  }

  private hover(mouse: PointerEvent | undefined): void {
    if (!mouse && !this.mouse) return;
    this.mouse = mouse;
    const hit = mouse && !mouse.buttons ? this.hitAt(mouse) : undefined;
    element("viewport").classList.toggle("pointing", hit !== undefined);
    this.highlight.hidden = !hit?.box;
    if (hit?.box) this.highlight.style.cssText = positionAt(hit.box);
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
    const { width, height } = cellBox(terminal);
    const under = terminal.buffer.active
      .getLine(viewportY + Math.floor((y - screen.y) / height))
      ?.getCell(Math.floor((x - screen.x) / width))
      ?.getChars();
    // A tap counts as a near miss only on a blank or a grid line. One on a used-up cell was meant for that
    // cell, and so was the second tap of a double tap.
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

function distance({ left, right, top, bottom }: DOMRect, x: number, y: number): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
