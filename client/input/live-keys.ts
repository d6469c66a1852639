// While a game reads single keys, each key is sent at once, a swipe is an arrow, and looking away pauses.
import { element, onClick } from "../browser/page.ts";
import type { Session } from "../session/session.ts";
import { BACKSPACE, ESCAPE, sequenceFor } from "./keys.ts";

const EDITING: Record<string, string> = { Enter: "\r", Backspace: BACKSPACE };
/** A stroke of this length is no shaky tap, and is still short enough to turn in time. */
const STROKE_PIXELS = 22;

export function sendLiveKeys(session: Session, type: (keys: string) => unknown): void {
  const isLive = (): boolean => session.state.prompt.live === true;

  function pause(): void {
    if (isLive() && session.state.prompt.choices.some(({ value }) => value === "pause")) type(ESCAPE);
  }

  document.addEventListener("visibilitychange", () => document.hidden && pause());
  onClick("menu", pause);
  followSwipes(isLive, (arrow) => type(sequenceFor(arrow) ?? ""));
  // The terminal sends its own keys at once. These are the keys that would wait in the text field, or go nowhere.
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!isLive() || !session.typesByField || event.ctrlKey || event.metaKey || event.altKey) return;
    const clicks = target instanceof Element && target.matches("a, button") && ["Enter", " "].includes(key);
    const keys = key.length === 1 ? key : (EDITING[key] ?? sequenceFor(key));
    if (!keys || clicks || key === "Tab") return;
    event.preventDefault();
    type(keys);
  });
}

/** Reads a finger's strokes as arrow keys. The finger need not be lifted between one stroke and the next. */
function followSwipes(wanted: () => boolean, onSwipe: (arrow: string) => void): void {
  const area = element("viewport");
  let stroke: { pointerId: number; x: number; y: number; arrow?: string } | undefined;
  area.addEventListener("pointerdown", ({ pointerType, pointerId, x, y }) => {
    stroke = pointerType !== "mouse" && wanted() ? { pointerId, x, y } : undefined;
    // The row under the finger is replaced whenever it is drawn again.
    if (stroke) area.setPointerCapture(pointerId);
  });
  area.addEventListener("pointermove", ({ pointerId, x, y, buttons }) => {
    if (stroke?.pointerId !== pointerId || !buttons || !wanted()) return;
    const [across, down] = [x - stroke.x, y - stroke.y];
    if (Math.hypot(across, down) < STROKE_PIXELS) return;
    const sideways = across > 0 ? "ArrowRight" : "ArrowLeft";
    const arrow = Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? "ArrowDown" : "ArrowUp";
    if (arrow !== stroke.arrow) onSwipe(arrow);
    stroke = { pointerId, x, y, arrow };
  });
}
