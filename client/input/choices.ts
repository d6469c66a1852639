// Shows the prompt's choices as buttons. While a game reads single keys, they form a pad.
import type { Choice, PromptHints } from "../../server/protocol.ts";
import { copyText } from "../browser/clipboard.ts";
import { create, element, touch } from "../browser/page.ts";
import type { Session } from "../session/session.ts";
import type { Field } from "./field.ts";
import { REPEAT_MS } from "./shield.ts";

/** With more choices than this, short labels line up ten to a row, like a keyboard. */
const MANY = 10;
const ARROWS = ["left", "up", "down", "right"];

export function offerChoices(session: Session, field: Field, type: (keys: string) => unknown): void {
  const group = element("choices");
  session.watch("prompt", (prompt, before) => {
    if (group.contains(document.activeElement)) field.input.focus();
    if (prompt.live && touch.matches) field.input.blur();
    element("console").classList.toggle("live", prompt.live === true);
    group.replaceChildren(...(prompt.live ? pad(prompt, field, type) : lineButtons(prompt, field, session)));
    if (before.live && !prompt.live) {
      // A thumb that is still steering must not land on the next question's buttons.
      group.style.pointerEvents = "none";
      setTimeout(() => group.style.removeProperty("pointer-events"), REPEAT_MS);
    }
  });
}

/** Each of these buttons sends a line, or puts a part of one into the text field. */
function lineButtons({ choices, copy }: PromptHints, field: Field, session: Session): HTMLElement[] {
  let parts: string[] = [];

  function choose({ value, part }: Choice): void {
    const typed = choices.some((choice) => choice.part !== undefined) && /^\w{1,3}$/.test(field.input.value);
    if (part === undefined) return field.submit((typed ? field.input.value : "") + value);
    if (field.input.value !== parts.join("")) parts = [];
    parts = [...parts.slice(0, part), value];
    field.set(parts.join(""));
  }

  const buttons = choices.map((choice) => {
    const short = choices.length > MANY && choice.label.length <= 2;
    const made = button(choice.label, short ? "choice short" : "choice", () => choose(choice));
    made.disabled = choice.disabled === true;
    return made;
  });
  if (!copy) return buttons;
  return [button(copy.label, "primary", async () => session.notify(await copyText(copy.text))), ...buttons];
}

/** A button of the pad that stands for a key sends it as soon as it is touched. */
function pad({ choices }: PromptHints, field: Field, type: (keys: string) => unknown): HTMLElement[] {
  const actions = create("div", { className: "actions" });
  const arrows = create("div", { className: "arrows" });
  for (const { label, value, key } of choices) {
    const made = button(label, "choice", () => field.submit(value));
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

function button(textContent: string, className: string, onclick: () => unknown): HTMLButtonElement {
  return create("button", { type: "button", textContent, className, onclick });
}
