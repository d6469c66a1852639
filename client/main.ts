// Wires the page together.
import { Announcer } from "./announcer.ts";
import { showChoices } from "./choices.ts";
import { Connection } from "./connection.ts";
import { Field } from "./field.ts";
import { element, frame, onClick, setPressed, watching } from "./page.ts";
import { offerSharing } from "./sharing.ts";
import { Sizing } from "./sizing.ts";
import { forGood } from "./storage.ts";
import { openTerminal } from "./terminal.ts";
import { offerTools } from "./tools.ts";
import { scrollByTouch } from "./touch-scroll.ts";

const touch = matchMedia("(pointer: coarse)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const terminal = openTerminal();
const announcer = new Announcer(terminal);
const field = new Field(terminal, type);
setReader(forGood.reader.get() === "on");
const sizing = new Sizing(terminal);
const connection = new Connection(terminal, () => ({
  reader: announcer.enabled,
  reducedMotion: reducedMotion.matches,
}));

function type(keys: string): boolean {
  announcer.typed(keys);
  return connection.type(keys);
}

function byField(): boolean {
  return touch.matches || announcer.enabled;
}

function focus(): void {
  (byField() ? field.input : terminal).focus();
}

function setReader(on: boolean): void {
  announcer.setEnabled(on);
  setPressed("reader", on);
  frame.classList.toggle("by-field", byField());
  // The terminal's own hidden field is what composing keyboards garble.
  terminal.textarea?.toggleAttribute("disabled", byField());
  element("viewport").tabIndex = byField() ? 0 : -1;
}

terminal.onData(type);
connection.socket.on("prompt", (hints) => showChoices(hints, field));
connection.socket.on("exit", () =>
  showChoices({ choices: [{ label: "Start again", value: "" }], numeric: false }, field),
);
connection.socket.on("started", () => showChoices({ choices: [], numeric: false }, field));
connection.socket.on("size", (size) => {
  sizing.fixed = size;
  sizing.fit();
});
reducedMotion.addEventListener("change", () => connection.sendPreferences());
element("typing").addEventListener("submit", () => terminal.scrollToBottom());
onClick("viewport", () => terminal.hasSelection() || focus());
onClick("run", () => {
  connection.run();
  if (!touch.matches) focus();
});
onClick("reader", () => {
  setReader(!announcer.enabled);
  forGood.reader.set(announcer.enabled ? "on" : undefined);
  connection.sendPreferences();
});
offerTools(terminal, field, focus);
scrollByTouch(terminal);
if (!watching) {
  offerSharing(connection);
  if (!touch.matches) focus();
}
