// Keeps the second of a double click or a double tap from answering the next question.
import { create, positionAt } from "../browser/page.ts";
import { store } from "../session/index.ts";
import { terminal } from "../terminal/terminal.ts";

/** A second click, tap or Enter within this time is taken for a repeat. */
export const REPEAT_MS = 600;
/** New buttons follow the answer's text within this time. */
const SETTLE_MS = 50;

let tap: { click: MouseEvent; label: string; shield: HTMLElement; answered: boolean } | undefined;

/** Covers a spot for a moment, or a second click would land on whatever has taken the place of the first one's target. */
export function raiseShield(box: DOMRect): HTMLElement {
  const shield = create("div", { className: "shield" }, positionAt(box));
  // The shield must not take the focus, or a phone's keyboard would close.
  shield.onmousedown = (event) => event.preventDefault();
  document.body.append(shield);
  setTimeout(() => shield.remove(), REPEAT_MS);
  return shield;
}

/** Returns true if a finger or a mouse made this click on a button, and then shields that button. */
export function shieldButton(click: MouseEvent): boolean {
  const button = click.currentTarget;
  // A click that came from the keyboard has no count.
  if (!click.detail || !(button instanceof HTMLElement)) return false;
  tap?.shield.remove();
  const shield = raiseShield(button.getBoundingClientRect());
  tap = { click, label: button.textContent, shield, answered: false };
  return true;
}

/** A button may be pressed again at once if the server has answered, and the same button is still there. */
export function lowerShieldWhenAnswered(): void {
  terminal.onWriteParsed(() => {
    const latest = tap;
    if (!latest || latest.answered) return;
    setTimeout(() => {
      latest.answered = true;
      update();
    }, SETTLE_MS);
  });
  // The update waits until the buttons have been replaced.
  store.watch("prompt", () => setTimeout(update));
}

function update(): void {
  if (!tap?.answered || !tap.shield.isConnected) return;
  const { click, label, shield } = tap;
  const under = document.elementsFromPoint(click.x, click.y);
  shield.hidden = under.some((found) => found.matches("button") && found.textContent === label);
}
