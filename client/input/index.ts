// Connects every way of answering: the terminal's own keys, the text field, buttons, clicks and the menu.
import { config, inArcade, onClick, touch, watching } from "../browser/page.ts";
import { runProgram, store } from "../session/index.ts";
import { selectedText, terminal, viewport } from "../terminal/terminal.ts";
import { leaveKeysToBrowser } from "./browser-keys.ts";
import { offerChoices } from "./choices.ts";
import { followPointer, takeClick } from "./clicks.ts";
import { copyOnKey } from "./clipboard.ts";
import { focusTyping, setField, startField } from "./field.ts";
import { sendLiveKeys } from "./live-keys.ts";
import { offerMenu } from "./menu.ts";
import { type, watchForStrayKeys } from "./stray-keys.ts";

export function startInput(): void {
  watchForStrayKeys();
  startField();
  terminal.onData((keys) => type(keys));
  addEventListener("keydown", copyOnKey);
  leaveKeysToBrowser();
  offerChoices();
  sendLiveKeys();
  offerMenu();
  if (inArcade && !watching) followPointer();
  onClick("run", () => {
    store.dispatch({ type: "acted" });
    setField("");
    runProgram();
    if (!touch.matches) focusTyping();
  });
  viewport.addEventListener("click", (event) => {
    // A tap that answers must not bring up a phone's keyboard.
    if (takeClick(event) && touch.matches) return;
    if (!selectedText()) focusTyping();
  });
  // A frame that comes back after a reload must not take the keys from the page around it.
  if (!watching && !touch.matches && (!config.embed || document.hasFocus())) focusTyping();
}
