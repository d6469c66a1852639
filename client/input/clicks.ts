// Clicks and taps on a game's screen. The terminal's mouse mode stays off, so selecting and links work as ever.
import { CLICK_MARK, type Click, type ClickOffer } from "../../server/protocol.ts";
import { element, positionAt } from "../browser/page.ts";
import { store } from "../session/index.ts";
import { afterOutput } from "../terminal/output.ts";
import { afterEachRender, cellBox, terminal, terminalPart, viewport } from "../terminal/terminal.ts";
import { setField } from "./field.ts";
import { REPEAT_MS, raiseShield } from "./shield.ts";
import { click } from "./stray-keys.ts";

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

let offer: ClickOffer | undefined;
const highlight = element("highlight");
let mouse: PointerEvent | undefined;
/** The player meant whatever was under the pointer as it went down. */
let press: { event: PointerEvent; hit: Hit | undefined } | undefined;
let clickedAt = -Infinity;

export function followPointer(): void {
  terminal.parser.registerOscHandler(CLICK_MARK, (json) => {
    setOffer(JSON.parse(json));
    return true;
  });
  // Output that has not been drawn yet may hold an offer too.
  const forget = (): void => afterOutput(() => setOffer(undefined));
  store.watch("starts", forget);
  store.onExit(forget);
  store.onDisconnect(forget);
  afterEachRender(() => hover(mouse));
  viewport.onpointermove = (event) => hover(event.pointerType === "mouse" ? event : undefined);
  viewport.onpointerleave = () => hover(undefined);
  viewport.onpointerdown = (event) => (press = { event, hit: hitAt(event) });
}

/** Call this with each click on the terminal. It returns true if the click was an answer. */
export function takeClick(event: MouseEvent): boolean {
  const began = press;
  press = undefined;
  if (!began?.hit || event.shiftKey || terminal.hasSelection()) return false;
  const slip = began.event.pointerType === "mouse" ? SLIP.mouse : SLIP.finger;
  const onLink = terminal.element?.querySelector(".xterm-cursor-pointer");
  if (onLink || Math.hypot(event.x - began.event.x, event.y - began.event.y) > slip) return false;
  clickedAt = performance.now();
  store.dispatch({ type: "acted" });
  if (click(began.hit.click)) setField("");
  // A game of single keys gets no shield, because a key may be pressed twice in a row.
  if (!store.state.prompt.live)
    raiseShield(new DOMRect(event.x - SHIELD, event.y - SHIELD, 2 * SHIELD, 2 * SHIELD));
  return true;
}

function setOffer(latest: ClickOffer | undefined): void {
  offer = latest;
  hover(mouse);
}

function hover(pointer: PointerEvent | undefined): void {
  if (!pointer && !mouse) return;
  mouse = pointer;
  const hit = mouse && !mouse.buttons ? hitAt(mouse) : undefined;
  viewport.classList.toggle("pointing", hit !== undefined);
  highlight.hidden = !hit?.box;
  if (hit?.box) highlight.style.cssText = positionAt(hit.box);
}

function hitAt({ x, y, pointerType }: PointerEvent): Hit | undefined {
  // After a resize, the lines are not where they were.
  if (offer?.cols !== terminal.cols) return undefined;
  const { question, targets } = offer;
  const { baseY, cursorY, viewportY } = terminal.buffer.active;
  const screen = terminalPart("screen").getBoundingClientRect();
  if (targets === "anywhere") return distance(screen, x, y) ? undefined : { click: { question, answer: "" } };
  const { width, height } = cellBox();
  const under = terminal.buffer.active
    .getLine(viewportY + Math.floor((y - screen.y) / height))
    ?.getCell(Math.floor((x - screen.x) / width))
    ?.getChars();
  // A tap counts as a near miss only on a blank or a grid line. One on a used-up cell was meant for that
  // cell, and so was the second tap of a double tap.
  const mayMiss =
    pointerType === "touch" && !/[^\s─-╿]/.test(under ?? "") && performance.now() - clickedAt > REPEAT_MS;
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

function distance({ left, right, top, bottom }: DOMRect, x: number, y: number): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
