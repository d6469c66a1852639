// Typing through a real text field. A composing keyboard may rewrite the field as it likes: only the
// finished line is sent. For a full-screen program, "Live" sends each change at once instead.
import type { Terminal } from "@xterm/xterm";
import { draftBeforeReload, keepDraft } from "./draft.ts";
import { config, element, isPressed, onClick, setPressed } from "./page.ts";
import { controlCode, type Modifiers, sequenceFor } from "./special-keys.ts";

const ERASE_LINE = "\x15";
const BACKSPACE = "\x7f";

export class Field {
  readonly input = element<HTMLInputElement>("field");
  /** In live mode, the part of the field's text that the program already has. */
  private sent = "";
  private askedForPassword = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly type: (keys: string) => boolean,
  ) {
    const { input } = this;
    this.set(draftBeforeReload());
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

  /** Sends a whole line. While offline it stays in the field. */
  submit(line = this.input.value): void {
    // A game's line may hold what another keyboard typed. A hosted program's may hold a completion.
    const keys = config.mode === "arcade" ? ERASE_LINE + line : this.unsent();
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

  /** Masks the field for as long as the program reads a password. */
  expectPassword(asked: boolean): void {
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

  /** What a hardware keyboard can mean that the field would not pass on. */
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

  /** The keys that turn what the program has into what the field holds. */
  private unsent(): string {
    const [had, has] = [[...this.sent], [...this.input.value]];
    let same = 0;
    while (same < had.length && had[same] === has[same]) same++;
    return BACKSPACE.repeat(had.length - same) + has.slice(same).join("");
  }

  /** False if it is not a special key. */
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

  private keepDraft(): void {
    keepDraft(isPressed("hide") ? undefined : this.input.value);
  }
}
