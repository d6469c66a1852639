// Wires the terminal's page together.
import { Announcer } from "./announcer.ts";
import { offerChoices } from "./choices.ts";
import { Clicks } from "./clicks.ts";
import { Connection } from "./connection.ts";
import { CursorFollower } from "./cursor-follower.ts";
import { whenDraftIsStale } from "./draft.ts";
import { Field } from "./field.ts";
import { LiveKeys } from "./live-keys.ts";
import { config, element, onClick, setPressed, touch, typesByField, watching } from "./page.ts";
import { offerSharing } from "./sharing.ts";
import { Sizing } from "./sizing.ts";
import { forGood } from "./storage.ts";
import { openTerminal, selectedText } from "./terminal.ts";
import { offerTools } from "./tools.ts";
import { scrollByTouch } from "./touch-scroll.ts";
import { WrappedView } from "./wrapped-view.ts";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function openConsole(): void {
  const terminal = openTerminal();
  const announcer = new Announcer(terminal);
  const follower = new CursorFollower(terminal);
  const field = new Field(terminal, (keys) => {
    follower.resume();
    return type(keys);
  });
  // Before the terminal is sized, since the text field takes some of its room.
  setReader(forGood.reader.get() === "on");
  const sizing = new Sizing(terminal, new WrappedView(terminal, follower), follower);
  const connection = new Connection(terminal, () => ({
    reader: announcer.enabled,
    reducedMotion: reducedMotion.matches,
  }));

  function type(keys: string): boolean {
    announcer.typed(keys);
    return connection.type(keys);
  }

  function focus(): void {
    (typesByField() ? field.input : terminal).focus();
  }

  function setReader(on: boolean): void {
    announcer.setEnabled(on);
    setPressed("reader", on);
    element("console").classList.toggle("by-field", typesByField());
    // The terminal's own hidden field is what composing keyboards garble.
    terminal.textarea?.toggleAttribute("disabled", typesByField());
    element("viewport").tabIndex = typesByField() ? 0 : -1;
  }

  terminal.onData(type);
  offerChoices(connection, field);
  new LiveKeys(connection.socket, field, type);
  whenDraftIsStale(connection, () => field.set(""));
  offerTools(terminal, field, focus);
  scrollByTouch(terminal);
  connection.socket.on("size", (size) => {
    sizing.fixed = size;
    sizing.fit();
  });
  reducedMotion.addEventListener("change", () => connection.sendPreferences());
  const clicks = new Clicks(terminal, connection.socket, (click) => {
    follower.resume();
    if (connection.click(click)) field.set("");
  });
  element("viewport").addEventListener("click", (event) => {
    // A tap that answers must not bring up a phone's keyboard.
    if (clicks.take(event) && touch.matches) return;
    if (!selectedText(terminal)) focus();
  });
  onClick("run", () => {
    connection.run();
    if (!touch.matches) focus();
  });
  onClick("reader", () => {
    setReader(!announcer.enabled);
    forGood.reader.set(announcer.enabled ? "on" : undefined);
    connection.sendPreferences();
  });
  if (watching) return;
  offerSharing(connection);
  // A frame that comes back after a reload must not take the keys from the page around it.
  if (!touch.matches && (!config.embed || document.hasFocus())) focus();
}
