// The text field through which phones and screen readers type. A keyboard that composes words may rewrite it
// freely, because only the finished line is sent. With Live on, each change is sent at once instead.
import { element, inArcade, isPressed, onClick, setPressed } from "../browser/page.ts";
import { tabStorage } from "../browser/storage.ts";
import { store, typesByField } from "../session/index.ts";
import { terminal, viewport } from "../terminal/terminal.ts";
import { BACKSPACE, controlCode, type Modifiers, sequenceFor } from "./keys.ts";
import { type } from "./stray-keys.ts";

const ERASE_LINE = "\x15";

export const field = element<HTMLInputElement>("field");
/** With Live on, this is the part of the field's text that the program already has. */
let sent = "";
let askedForPassword = false;

export function startField(): void {
  showField();
  store.watch("reader", showField);
  followDraft();
  store.watch("prompt", ({ numeric, masked }) => {
    field.inputMode = numeric ? "numeric" : "text";
    expectPassword(masked === true);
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
    submitLine();
  });
  onClick("hide", () => mask(!isPressed("hide")));
  onClick("ctrl", () => {
    setPressed("ctrl", !isPressed("ctrl"));
    field.focus();
  });
  onClick("live", () => setLive(!isPressed("live")));
  terminal.buffer.onBufferChange((buffer) => setLive(buffer.type === "alternate"));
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
  if (send(`${keys}\r`, tapped)) mask(askedForPassword);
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
  if (asked === askedForPassword) return;
  askedForPassword = asked;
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
  if (event.isComposing || event.metaKey) return;
  if (key === "Backspace" && value === "" && live) typeAtPrompt(BACKSPACE);
  // Ctrl-V still pastes, and Tab still leaves the field.
  const controls = live ? /^[a-uw-z]$/ : /^[cd]$/;
  if (ctrlKey && !altKey && controls.test(key) && selectionStart === selectionEnd) send(controlCode(key));
  else if (!live || key === "Tab" || !press(key, event)) return;
  event.preventDefault();
}

function changed(): void {
  store.dispatch({ type: "acted" });
  const letter = field.value.slice(-1);
  if (isPressed("ctrl") && /[a-z@[\\\]^_ ]/i.test(letter)) send(controlCode(letter));
  else if (isPressed("live") && typeAtPrompt(unsent())) sent = field.value;
  keepDraft();
}

/** Returns the keys that turn what the program has into what the field holds. */
function unsent(): string {
  const [had, has] = [[...sent], [...field.value]];
  let same = 0;
  while (same < had.length && had[same] === has[same]) same++;
  return BACKSPACE.repeat(had.length - same) + has.slice(same).join("");
}

/** Sends a key that types no character. Returns false for any other key. */
function press(key: string, held: Modifiers): boolean {
  const sequence = sequenceFor(key, held, terminal.modes.applicationCursorKeysMode);
  if (sequence) send(unsent() + sequence);
  return sequence !== undefined;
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
  return type(keys, tapped);
}

/** A hosted program's line is never kept, because it may be a password. */
function keepDraft(): void {
  tabStorage.draft.set(inArcade && !isPressed("hide") ? field.value : undefined);
}
