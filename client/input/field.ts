// The text field through which phones and screen readers type. A keyboard that composes words may rewrite it
// freely, because only the finished line is sent. With Live on, each change is sent at once instead. The
// server turns Live on while a program reads single keys.
import { characters } from "../../server/unicode/characters.ts";
import { element, inArcade, isPressed, onClick, setPressed } from "../browser/page.ts";
import { tabStorage } from "../browser/storage.ts";
import { store, typesByField } from "../session/index.ts";
import { terminal, viewport } from "../terminal/terminal.ts";
import { isForBrowser } from "./browser-keys.ts";
import { BACKSPACE, controlCode, type Modifiers, sequenceFor } from "./keys.ts";
import { type } from "./stray-keys.ts";

const ERASE_LINE = "\x15";
/** For this long after a single key, Send is taken for the habit of sending that key, and not for Enter. */
const HABIT_MS = 2000;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export const field = element<HTMLInputElement>("field");
/** With Live on, this is the part of the field's text that the program already has. */
let sent = "";
/** This is set while the last thing sent was a single key with Live on. `column` is where its echo would end. */
let loneKey: { at: number; row: number; column: number } | undefined;

export function startField(): void {
  showField();
  store.watch("reader", showField);
  followDraft();
  store.watch("prompt", ({ numeric, masked = false, keys = false }, before) => {
    if (keys !== Boolean(before.keys)) setLive(keys);
    field.inputMode = numeric ? "numeric" : "text";
    if (masked !== Boolean(before.masked)) expectPassword(masked);
  });
  field.addEventListener("input", changed);
  field.addEventListener("keydown", keyDown);
  field.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    pasteInField(text);
  });
  element("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    if (isOneKey()) send(unsent());
    else submitLine();
  });
  onClick("hide", () => mask(!isPressed("hide")));
  onClick("ctrl", () => {
    setPressed("ctrl", !isPressed("ctrl"));
    field.focus();
  });
  onClick("live", () => setLive(!isPressed("live")));
  for (const button of element("keys").querySelectorAll<HTMLElement>("[data-key]")) {
    button.addEventListener("click", () => press(button.dataset.key ?? "", { ctrlKey: isPressed("ctrl") }));
  }
  // A tap on a button must not take the focus, or the keyboard would close.
  for (const id of ["keys", "choices", "typing"]) {
    element(id).addEventListener("mousedown", (event) => event.target !== field && event.preventDefault());
  }
}

export function focusTyping(): void {
  (typesByField() ? field : terminal).focus();
}

function showField(): void {
  element("console").classList.toggle("by-field", typesByField());
  // Keyboards that compose words garble what they type into the terminal's own hidden field.
  terminal.textarea?.toggleAttribute("disabled", typesByField());
  viewport.tabIndex = typesByField() ? 0 : -1;
}

/** Sends a whole line. While the page is offline, the line stays in the field. */
export function submitLine(line = field.value, tapped = false): void {
  // A game's line is erased first, because another keyboard may have typed into it. A hosted program's
  // line is left, because it may hold a completion.
  const keys = inArcade ? ERASE_LINE + line : unsent();
  if (send(`${keys}\r`, tapped)) mask(store.state.prompt.masked === true);
}

/**
 * Says whether Send is only meant to send one key, so that no Enter may follow it. A program that has echoed the key
 * is editing a line by itself, and does wait for Enter.
 */
function isOneKey(): boolean {
  if (unsent()) return store.state.prompt.keys === true && characters(field.value).length === 1;
  const { baseY, cursorY, cursorX } = terminal.buffer.active;
  const isEchoed = loneKey?.row === baseY + cursorY && loneKey.column === cursorX;
  return loneKey !== undefined && !isEchoed && performance.now() - loneKey.at < HABIT_MS;
}

export function setField(text: string): void {
  field.value = text;
  sent = "";
  keepDraft();
}

/** The field holds one line, so several go straight to the program, after whatever was typed before them. */
export function pasteInField(text: string): void {
  if (!/[\r\n]/.test(text)) {
    field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    changed();
  } else if (send(unsent())) terminal.paste(text);
}

/** A draft is a line that was typed and not sent. It belongs to one question, so it outlasts only a reload. */
function followDraft(): void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  setField((navigation?.type === "reload" && tabStorage.draft.get()) || "");
  const drop = (): void => setField("");
  store.watch("withdrawals", drop);
  store.watch("place", (place, before) => place.game !== before.game && drop());
  store.onExit(drop);
  // The browser may keep this page whole while the visitor looks at another.
  addEventListener("pageshow", ({ persisted }) => persisted && drop());
}

/** Masks the field for as long as the program reads a password. */
function expectPassword(asked: boolean): void {
  // Half a password must not come to light, or answer the next question.
  if (!asked && isPressed("hide")) setField("");
  mask(asked);
}

function mask(masked: boolean): void {
  setPressed("hide", masked);
  field.type = masked ? "password" : "text";
  keepDraft();
}

function setLive(live: boolean): void {
  setPressed("live", live);
  if (sent) setField("");
}

/** Sends those keys of a hardware keyboard that the field would not pass on. */
function keyDown(event: KeyboardEvent): void {
  const { key, ctrlKey, altKey } = event;
  const { value, selectionStart, selectionEnd } = field;
  const live = isPressed("live");
  if (event.isComposing || event.metaKey || isForBrowser(event)) return;
  // The program's line may hold what the field does not, such as an answer that was recalled.
  if (key === "Backspace" && value === "" && !inArcade) typeAtPrompt(BACKSPACE);
  // Tab still leaves the field.
  const controls = live ? /^[a-z]$/ : /^[cd]$/;
  if (ctrlKey && !altKey && controls.test(key) && selectionStart === selectionEnd) send(controlCode(key));
  else if (!live || key === "Tab" || !press(key, event)) return;
  event.preventDefault();
}

function changed(): void {
  store.dispatch({ type: "acted" });
  const letter = field.value.slice(-1);
  if (isPressed("ctrl") && /[a-z@[\\\]^_ ]/i.test(letter)) send(controlCode(letter));
  else if (isPressed("live")) sendChange();
  keepDraft();
}

function sendChange(): void {
  const keys = unsent();
  if (!keys || !typeAtPrompt(keys)) return;
  const { baseY, cursorY, cursorX } = terminal.buffer.active;
  if (store.state.prompt.keys && characters(keys).length === 1 && keys !== BACKSPACE && sent === "")
    loneKey = { at: performance.now(), row: baseY + cursorY, column: cursorX + 1 };
  sent = field.value;
}

/** Returns the keys that turn what the program has into what the field holds. */
function unsent(): string {
  const [had, has] = [characters(sent), characters(field.value)];
  let same = 0;
  while (same < had.length && had[same] === has[same]) same++;
  return BACKSPACE.repeat(had.length - same) + has.slice(same).join("");
}

/** Sends a key that types no character. Returns false for any other key. */
function press(key: string, held: Modifiers): boolean {
  const step = STEPS[key];
  if (step && field.value !== "" && !isPressed("live")) return moveCaret(step);
  const sequence = sequenceFor(key, held, terminal.modes.applicationCursorKeysMode);
  if (sequence) send(unsent() + sequence);
  return sequence !== undefined;
}

/** A line that has not been sent is edited where it is. */
function moveCaret(step: number): true {
  const before = characters(field.value.slice(0, field.selectionStart ?? 0)).length;
  const at = characters(field.value)
    .slice(0, Math.max(0, before + step))
    .join("").length;
  field.focus();
  field.setSelectionRange(at, at);
  return true;
}

/** Empties the field if the keys went out. */
function send(keys: string, tapped = false): boolean {
  setPressed("ctrl", false);
  const went = typeAtPrompt(keys, tapped);
  if (went) setField("");
  return went;
}

function typeAtPrompt(keys: string, tapped = false): boolean {
  store.dispatch({ type: "acted" });
  loneKey = undefined;
  return keys === "" || type(keys, tapped);
}

/** A hosted program's line is never kept, because it may be a password. */
function keepDraft(): void {
  tabStorage.draft.set(inArcade && !isPressed("hide") ? field.value : undefined);
}
