// While a game reads single keys: a pad of buttons that act as they are touched, swipes, and keys sent at once.
import type { Choice, PromptHints } from "../server/protocol.ts";
import type { Field } from "./field.ts";
import { element, onClick, touch, typesByField } from "./page.ts";
import type { PageSocket } from "./socket.ts";
import { sequenceFor } from "./special-keys.ts";
import { followSwipes } from "./swipes.ts";
import { REPEAT_MS } from "./tap-shield.ts";

const ARROWS = ["left", "up", "down", "right"];
const EDITING: Record<string, string> = { Enter: "\r", Backspace: "\x7f" };

export class LiveKeys {
  /** Undefined while a line is being asked for. */
  private choices: Choice[] | undefined;

  /** Make it after the usual buttons are offered, since its own take their place. */
  constructor(
    socket: PageSocket,
    private readonly field: Field,
    private readonly type: (keys: string) => unknown,
  ) {
    socket.on("prompt", (hints) => this.prompted(hints));
    socket.on("exit", () => this.prompted()).on("started", () => this.prompted());
    followSwipes(
      element("viewport"),
      () => this.choices !== undefined,
      (arrow) => type(sequenceFor(arrow, {}, false) ?? ""),
    );
    addEventListener("keydown", (event) => this.keyDown(event));
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
    onClick("menu", () => this.pause());
  }

  private prompted(hints?: PromptHints): void {
    const group = element("choices");
    if (this.choices && !hints?.live) {
      // A thumb that is still steering must not land on the next question's buttons.
      group.style.pointerEvents = "none";
      setTimeout(() => group.style.removeProperty("pointer-events"), REPEAT_MS);
    }
    this.choices = hints?.live ? hints.choices : undefined;
    element("console").classList.toggle("live", this.choices !== undefined);
    if (!this.choices) return;
    if (touch.matches) this.field.input.blur();
    const [actions, arrows] = [part("actions"), part("arrows")];
    for (const choice of this.choices)
      (ARROWS.includes(choice.value) ? arrows : actions).append(this.button(choice));
    group.replaceChildren(actions, arrows);
  }

  private button({ label, value, key }: Choice): HTMLButtonElement {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      textContent: label,
      className: "choice",
    });
    if (ARROWS.includes(value)) button.style.gridArea = value;
    if (key === undefined) button.onclick = () => this.field.submit(value);
    else {
      button.onpointerdown = () => this.type(key);
      // A click from a keyboard or a screen reader has no pointer before it.
      button.onclick = ({ detail }) => detail > 0 || this.type(key);
    }
    return button;
  }

  /** The terminal sends its own keys at once. These are the ones that would wait in the text field, or go nowhere. */
  private keyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!this.choices || !typesByField() || event.ctrlKey || event.metaKey || event.altKey) return;
    const clicks = target instanceof Element && target.matches("a, button") && ["Enter", " "].includes(key);
    const keys = key.length === 1 ? key : (EDITING[key] ?? sequenceFor(key, {}, false));
    if (!keys || clicks || key === "Tab") return;
    event.preventDefault();
    this.type(keys);
  }

  private pause(): void {
    if (this.choices?.some(({ value }) => value === "pause")) this.type("\x1b");
  }
}

function part(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}
