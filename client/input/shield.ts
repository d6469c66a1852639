// The second click of a double click would land on whatever has taken the place of the first one's target.
// A shield covers the spot for a moment.
import type { Terminal } from "@xterm/xterm";
import { create, positionAt } from "../browser/page.ts";
import type { Session } from "../session/session.ts";

/** A second click, tap or Enter within this time is taken for a repeat. */
export const REPEAT_MS = 600;
/** New buttons follow the answer's text within this time. */
const SETTLE_MS = 50;

export function raiseShield(box: DOMRect): HTMLElement {
  const shield = create("div", { className: "shield" }, positionAt(box));
  // The shield must not take the focus, or a phone's keyboard would close.
  shield.onmousedown = (event) => event.preventDefault();
  document.body.append(shield);
  setTimeout(() => shield.remove(), REPEAT_MS);
  return shield;
}

/** Shields the choice that was last tapped, unless the server has answered and the same button is still there. */
export class ChoiceShield {
  private click: MouseEvent | undefined;
  private tap: { click: MouseEvent; label: string; shield: HTMLElement; answered: boolean } | undefined;

  constructor(session: Session, terminal: Terminal) {
    addEventListener("click", (event) => (this.click = event), true);
    terminal.onWriteParsed(() => {
      const { tap } = this;
      if (!tap || tap.answered) return;
      setTimeout(() => {
        tap.answered = true;
        this.update();
      }, SETTLE_MS);
    });
    // The update waits until the buttons have been replaced.
    session.watch("prompt", () => setTimeout(() => this.update()));
  }

  /** Call this as keys are sent. It returns true if they come from a tap on a choice, and shields that choice. */
  shieldTap(): boolean {
    const { click } = this;
    const button = click?.target instanceof Element && click.target.closest("#choices button");
    // A click that is over has no phase, and one that came from the keyboard has no count.
    if (!button || !click.eventPhase || !click.detail) return false;
    this.tap?.shield.remove();
    const shield = raiseShield(button.getBoundingClientRect());
    this.tap = { click, label: button.textContent, shield, answered: false };
    return true;
  }

  private update(): void {
    const { tap } = this;
    if (!tap?.answered || !tap.shield.isConnected) return;
    tap.shield.hidden = document
      .elementsFromPoint(tap.click.x, tap.click.y)
      .some((found) => found.matches("button") && found.textContent === tap.label);
  }
}
