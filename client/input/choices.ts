// Shows the prompt's choices as buttons. While a game reads single keys, they form a pad.
import type { Choice, PromptHints } from "../../server/protocol.ts";
import { create, element, onClick, touch } from "../browser/page.ts";
import { store } from "../session/index.ts";
import { copyAndNotify } from "./clipboard.ts";
import { field, setField, submitLine } from "./field.ts";
import { lowerShieldWhenAnswered, REPEAT_MS, shieldButton } from "./shield.ts";
import { type } from "./stray-keys.ts";

/** With more choices than this, short labels line up ten to a row, like a keyboard. */
const MANY = 10;
const ARROWS = ["left", "up", "down", "right"];

export function offerChoices(): void {
  const group = element("choices");
  lowerShieldWhenAnswered();
  onClick("choices", () => store.dispatch({ type: "acted" }));
  store.watch("prompt", (prompt, before) => {
    if (group.contains(document.activeElement)) field.focus();
    if (prompt.live && touch.matches) field.blur();
    element("console").classList.toggle("live", prompt.live === true);
    group.replaceChildren(...(prompt.live ? pad(prompt) : lineButtons(prompt)));
    if (before.live && !prompt.live) {
      // A thumb that is still steering must not land on the next question's buttons.
      group.style.pointerEvents = "none";
      setTimeout(() => group.style.removeProperty("pointer-events"), REPEAT_MS);
    }
  });
}

/** Each of these buttons sends a line, or puts a part of one into the text field. */
function lineButtons({ choices, copy }: PromptHints): HTMLElement[] {
  let parts: string[] = [];

  function choose({ value, part }: Choice, click: MouseEvent): void {
    const typed = choices.some((choice) => choice.part !== undefined) && /^\w{1,3}$/.test(field.value);
    if (part === undefined) return submitLine((typed ? field.value : "") + value, shieldButton(click));
    if (field.value !== parts.join("")) parts = [];
    parts = [...parts.slice(0, part), value];
    setField(parts.join(""));
  }

  const buttons = choices.map((choice) => {
    const short = choices.length > MANY && choice.label.length <= 2;
    const made = button(choice.label, short ? "choice short" : "choice", (click) => choose(choice, click));
    made.disabled = choice.disabled === true;
    return made;
  });
  if (!copy) return buttons;
  return [button(copy.label, "primary", () => copyAndNotify(copy.text)), ...buttons];
}

/** A button of the pad that stands for a key sends it as soon as it is touched. */
function pad({ choices }: PromptHints): HTMLElement[] {
  const actions = create("div", { className: "actions" });
  const arrows = create("div", { className: "arrows" });
  for (const { label, value, key } of choices) {
    const made = button(label, "choice", (click) => submitLine(value, shieldButton(click)));
    if (key !== undefined) {
      made.onpointerdown = () => type(key);
      // A click from a keyboard or a screen reader has no pointer event before it.
      made.onclick = ({ detail }) => detail > 0 || type(key);
    }
    if (ARROWS.includes(value)) made.style.gridArea = value;
    (ARROWS.includes(value) ? arrows : actions).append(made);
  }
  return [actions, arrows];
}

function button(
  textContent: string,
  className: string,
  onclick: (click: MouseEvent) => unknown,
): HTMLButtonElement {
  return create("button", { type: "button", textContent, className, onclick });
}
