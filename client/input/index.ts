// Connects every way of answering: the terminal's own keys, the text field, buttons, clicks and the menu.
import type { Terminal } from "@xterm/xterm";
import { config, element, onClick, touch, watching } from "../browser/page.ts";
import type { Session } from "../session/session.ts";
import { selectedText } from "../terminal/elements.ts";
import { leaveKeysToBrowser } from "./browser-keys.ts";
import { offerChoices } from "./choices.ts";
import { Clicks } from "./clicks.ts";
import { Field } from "./field.ts";
import { sendLiveKeys } from "./live-keys.ts";
import { offerMenu } from "./menu.ts";
import { StrayKeys } from "./stray-keys.ts";

export function startInput(session: Session, terminal: Terminal): void {
  const strayKeys = new StrayKeys(session, terminal);
  const type = (keys: string): boolean => strayKeys.type(keys);
  const acted = (): void => session.dispatch({ type: "acted" });
  const field = new Field(session, terminal, (keys) => {
    acted();
    return type(keys);
  });
  const clicks = new Clicks(session, terminal, (click) => {
    acted();
    if (strayKeys.click(click)) field.set("");
  });
  const focus = (): void => (session.typesByField ? field.input : terminal).focus();

  function showField(): void {
    const { typesByField } = session;
    element("console").classList.toggle("by-field", typesByField);
    // Keyboards that compose words garble what they type into the terminal's own hidden field.
    terminal.textarea?.toggleAttribute("disabled", typesByField);
    element("viewport").tabIndex = typesByField ? 0 : -1;
  }

  showField();
  session.watch("reader", showField);
  terminal.onData(type);
  leaveKeysToBrowser(terminal);
  offerChoices(session, field, type);
  sendLiveKeys(session, type);
  offerMenu(session, terminal, field, focus);
  field.input.addEventListener("input", acted);
  onClick("choices", acted);
  onClick("run", () => {
    acted();
    field.set("");
    session.run();
    if (!touch.matches) focus();
  });
  element("viewport").addEventListener("click", (event) => {
    // A tap that answers must not bring up a phone's keyboard.
    if (clicks.take(event) && touch.matches) return;
    if (!selectedText(terminal)) focus();
  });
  // A frame that comes back after a reload must not take the keys from the page around it.
  if (!watching && !touch.matches && (!config.embed || document.hasFocus())) focus();
}
