// While a game reads single keys, each key is sent at once, a swipe is an arrow, and looking away pauses.
import { onClick } from "../browser/page.ts";
import { store, typesByField } from "../session/index.ts";
import { viewport } from "../terminal/terminal.ts";
import { BACKSPACE, ESCAPE, sequenceFor } from "./keys.ts";
import { type } from "./stray-keys.ts";

const EDITING: Record<string, string> = { Enter: "\r", Backspace: BACKSPACE };
/** A stroke of this length is no shaky tap, and is still short enough to turn in time. */
const STROKE_PIXELS = 22;

export function sendLiveKeys(): void {
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  onClick("menu", pause);
  followSwipes();
  // The terminal sends its own keys at once. These are the keys that would wait in the text field, or go nowhere.
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!isLive() || !typesByField() || event.ctrlKey || event.metaKey || event.altKey) return;
    const clicks = target instanceof Element && target.matches("a, button") && ["Enter", " "].includes(key);
    const keys = key.length === 1 ? key : (EDITING[key] ?? sequenceFor(key));
    if (!keys || clicks || key === "Tab") return;
    event.preventDefault();
    type(keys);
  });
}

function isLive(): boolean {
  return store.state.prompt.live === true;
}

function pause(): void {
  if (isLive() && store.state.prompt.choices.some(({ value }) => value === "pause")) type(ESCAPE);
}

/** Reads a finger's strokes as arrow keys. The finger need not be lifted between one stroke and the next. */
function followSwipes(): void {
  let stroke: { pointerId: number; x: number; y: number; arrow?: string } | undefined;
  viewport.addEventListener("pointerdown", ({ pointerType, pointerId, x, y }) => {
    stroke = pointerType !== "mouse" && isLive() ? { pointerId, x, y } : undefined;
    // The row under the finger is replaced whenever it is drawn again.
    if (stroke) viewport.setPointerCapture(pointerId);
  });
  viewport.addEventListener("pointermove", ({ pointerId, x, y, buttons }) => {
    if (stroke?.pointerId !== pointerId || !buttons || !isLive()) return;
    const [across, down] = [x - stroke.x, y - stroke.y];
    if (Math.hypot(across, down) < STROKE_PIXELS) return;
    const sideways = across > 0 ? "ArrowRight" : "ArrowLeft";
    const arrow = Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? "ArrowDown" : "ArrowUp";
    if (arrow !== stroke.arrow) type(sequenceFor(arrow) ?? "");
    stroke = { pointerId, x, y, arrow };
  });
}
