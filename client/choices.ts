// The current prompt's choices, as buttons.
import type { Choice, PromptHints } from "../server/protocol.ts";
import { copyText } from "./clipboard.ts";
import type { Connection } from "./connection.ts";
import type { Field } from "./field.ts";
import { element } from "./page.ts";

/** With this many, short labels line up ten to a row, like a keyboard. */
const MANY = 10;

export function offerChoices({ socket }: Connection, field: Field): void {
  socket.on("prompt", (hints) => showChoices(hints, field));
  socket.on("exit", () =>
    showChoices({ choices: [{ label: "Start again", value: "" }], numeric: false }, field),
  );
  socket.on("started", () => showChoices({ choices: [], numeric: false }, field));
}

function showChoices({ choices, numeric, copy, masked }: PromptHints, field: Field): void {
  field.input.inputMode = numeric ? "numeric" : "text";
  field.expectPassword(masked === true);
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
    return Object.assign(made, { disabled: choice.disabled === true });
  });
  if (copy) buttons.unshift(button(copy.label, "primary", () => void copyText(copy.text)));
  const group = element("choices");
  if (group.contains(document.activeElement)) field.input.focus();
  group.replaceChildren(...buttons);
}

function button(label: string, className: string, act: () => void): HTMLButtonElement {
  return Object.assign(document.createElement("button"), {
    type: "button",
    textContent: label,
    className,
    onclick: act,
  });
}
