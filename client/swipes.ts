// Reads a finger's strokes as arrow keys. It need not be lifted between one stroke and the next.

/** Far enough not to be a shaky tap, and short enough to turn in time. */
const STROKE_PIXELS = 22;

/** `onSwipe` gets the name that the arrow has in a KeyboardEvent. */
export function followSwipes(
  area: HTMLElement,
  wanted: () => boolean,
  onSwipe: (arrow: string) => void,
): void {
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
