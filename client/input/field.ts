// The text field through which phones and screen readers type. A keyboard that composes words may rewrite it
// freely, because only the finished line is sent. With Live on, each change is sent at once instead.
import type { Terminal } from "@xterm/xterm";
import { element, inArcade, isPressed, onClick, setPressed } from "../browser/page.ts";
import { tabStorage } from "../browser/storage.ts";
import type { Session } from "../session/session.ts";
import { BACKSPACE, controlCode, type Modifiers, sequenceFor } from "./keys.ts";

const ERASE_LINE = "\x15";

export class Field {
  readonly input = element<HTMLInputElement>("field");
  /** With Live on, this is the part of the field's text that the program already has. */
  private sent = "";
  private askedForPassword = false;

  constructor(
    session: Session,
    private readonly terminal: Terminal,
    private readonly type: (keys: string) => boolean,
  ) {
    const { input } = this;
    this.followDraft(session);
    session.watch("prompt", ({ numeric, masked }) => {
      input.inputMode = numeric ? "numeric" : "text";
      this.expectPassword(masked === true);
    });
    input.onfocus = () => session.set({ fieldFocused: true });
    input.onblur = () => session.set({ fieldFocused: false });
    input.addEventListener("input", () => this.changed());
    input.addEventListener("keydown", (event) => this.keyDown(event));
    input.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!/[\r\n]/.test(text)) return;
      event.preventDefault();
      this.paste(text);
    });
    element("typing").addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    onClick("hide", () => this.mask(!isPressed("hide")));
    onClick("ctrl", () => {
      setPressed("ctrl", !isPressed("ctrl"));
      input.focus();
    });
    onClick("live", () => this.setLive(!isPressed("live")));
    terminal.buffer.onBufferChange((buffer) => this.setLive(buffer.type === "alternate"));
    for (const button of element("keys").querySelectorAll<HTMLElement>("[data-key]")) {
      button.addEventListener("click", () =>
        this.press(button.dataset.key ?? "", { ctrlKey: isPressed("ctrl") }),
      );
    }
    // A tap on a button must not take the focus, or the keyboard would close.
    for (const id of ["keys", "choices", "typing"]) {
      element(id).addEventListener("mousedown", (event) => event.target !== input && event.preventDefault());
    }
  }

  /** Sends a whole line. While the page is offline, the line stays in the field. */
  submit(line = this.input.value): void {
    // A game's line is erased first, because another keyboard may have typed into it. A hosted program's
    // line is left, because it may hold a completion.
    const keys = inArcade ? ERASE_LINE + line : this.unsent();
    if (this.send(`${keys}\r`)) this.mask(this.askedForPassword);
  }

  set(text: string): void {
    this.input.value = text;
    this.sent = "";
    this.keepDraft();
  }

  /** The field holds one line, so several go straight to the program, after whatever was typed before them. */
  paste(text: string): void {
    const { input } = this;
    if (!/[\r\n]/.test(text)) {
      input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
      this.changed();
    } else if (this.send(this.unsent())) this.terminal.paste(text);
  }

  /** A draft is a line that was typed and not sent. It belongs to one question, so it outlasts only a reload. */
  private followDraft(session: Session): void {
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    this.set((navigation?.type === "reload" && tabStorage.draft.get()) || "");
    const drop = (): void => this.set("");
    session.watch("withdrawals", drop);
    session.watch("place", (place, before) => place.game !== before.game && drop());
    session.onExit(drop);
    // The browser may keep this page whole while the visitor looks at another.
    addEventListener("pageshow", ({ persisted }) => persisted && drop());
  }

  /** Masks the field for as long as the program reads a password. */
  private expectPassword(asked: boolean): void {
    if (asked === this.askedForPassword) return;
    this.askedForPassword = asked;
    // Half a password must not come to light, or answer the next question.
    if (!asked && isPressed("hide")) this.set("");
    this.mask(asked);
  }

  private mask(masked: boolean): void {
    setPressed("hide", masked);
    this.input.type = masked ? "password" : "text";
    this.keepDraft();
  }

  private setLive(live: boolean): void {
    setPressed("live", live);
    if (this.sent) this.set("");
  }

  /** Sends those keys of a hardware keyboard that the field would not pass on. */
  private keyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, altKey } = event;
    const { value, selectionStart, selectionEnd } = this.input;
    const live = isPressed("live");
    if (event.isComposing || event.metaKey) return;
    if (key === "Backspace" && value === "" && live) this.type(BACKSPACE);
    // Ctrl-V still pastes, and Tab still leaves the field.
    const controls = live ? /^[a-uw-z]$/ : /^[cd]$/;
    if (ctrlKey && !altKey && controls.test(key) && selectionStart === selectionEnd)
      this.send(controlCode(key));
    else if (!live || key === "Tab" || !this.press(key, event)) return;
    event.preventDefault();
  }

  private changed(): void {
    const letter = this.input.value.slice(-1);
    if (isPressed("ctrl") && /[a-z@[\\\]^_ ]/i.test(letter)) this.send(controlCode(letter));
    else if (isPressed("live") && this.type(this.unsent())) this.sent = this.input.value;
    this.keepDraft();
  }

  /** Returns the keys that turn what the program has into what the field holds. */
  private unsent(): string {
    const [had, has] = [[...this.sent], [...this.input.value]];
    let same = 0;
    while (same < had.length && had[same] === has[same]) same++;
    return BACKSPACE.repeat(had.length - same) + has.slice(same).join("");
  }

  /** Sends a key that types no character. Returns false for any other key. */
  private press(key: string, held: Modifiers): boolean {
    const sequence = sequenceFor(key, held, this.terminal.modes.applicationCursorKeysMode);
    if (sequence) this.send(this.unsent() + sequence);
    return sequence !== undefined;
  }

  /** Empties the field if the keys went out. */
  private send(keys: string): boolean {
    setPressed("ctrl", false);
    const went = this.type(keys);
    if (went) this.set("");
    return went;
  }

  /** A hosted program's line is never kept, because it may be a password. */
  private keepDraft(): void {
    tabStorage.draft.set(inArcade && !isPressed("hide") ? this.input.value : undefined);
  }
}
