// The second of a double tap lands on whatever button has taken the first one's place. So for a moment the
// spot is covered, unless the server has answered and the same button is still there.
import type { PageSocket } from "./socket.ts";

/** A second tap or Enter within this time is taken for a repeat. */
export const REPEAT_MS = 600;
/** New buttons follow the answer's text within this time. */
const SETTLE_MS = 50;

export class TapShield {
  private readonly cover = document.createElement("div");
  private click: MouseEvent | undefined;
  private tap: { x: number; y: number; label: string | null; answered: boolean } | undefined;

  constructor(socket: PageSocket) {
    addEventListener("click", (event) => (this.click = event), true);
    // It must not take the focus, or a phone's keyboard would close.
    this.cover.addEventListener("mousedown", (event) => event.preventDefault());
    socket.on("output", () => {
      const { tap } = this;
      if (!tap || tap.answered) return;
      setTimeout(() => {
        tap.answered = true;
        this.update();
      }, SETTLE_MS);
    });
    // After the listeners that replace the buttons.
    socket.onAny(() => this.tap && setTimeout(() => this.update()));
  }

  /** Call it as keys are sent. True if they come from a tap or a click on a choice, whose spot is then covered. */
  shieldTap(): boolean {
    const { click, cover } = this;
    const button = click?.target instanceof Element && click.target.closest("#choices button");
    // A click that is over has no phase, and one that came from the keyboard has no count.
    if (!button || !click.eventPhase || !click.detail) return false;
    const tap = { x: click.clientX, y: click.clientY, label: button.textContent, answered: false };
    this.tap = tap;
    const { left, top, width, height } = button.getBoundingClientRect();
    cover.style.cssText = `position:fixed;z-index:99;left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    cover.hidden = false;
    document.body.append(cover);
    setTimeout(() => {
      if (this.tap !== tap) return;
      this.tap = undefined;
      cover.remove();
    }, REPEAT_MS);
    return true;
  }

  private update(): void {
    const { tap } = this;
    if (!tap?.answered) return;
    this.cover.hidden = document
      .elementsFromPoint(tap.x, tap.y)
      .some((found) => found.matches("button") && found.textContent === tap.label);
  }
}
