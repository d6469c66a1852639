// Typing through a real text field. A composing keyboard may rewrite the field as it likes: only the
// finished line is sent. For a full-screen program, "Live" sends each change at once instead.
import type { Terminal } from "@xterm/xterm";
import { config, element, isPressed, onClick, setPressed } from "./page.ts";
import { forTab } from "./storage.ts";

const ERASE_LINE = "\x15";
const BACKSPACE = "\x7f";
const ARROWS: Record<string, string> = { up: "A", down: "B", right: "C", left: "D" };

export class Field {
  readonly input = element<HTMLInputElement>("field");
  /** In live mode, the part of the field's text that the program already has. */
  private sent = "";

  constructor(
    private readonly terminal: Terminal,
    private readonly type: (keys: string) => boolean,
  ) {
    const { input } = this;
    input.value = forTab.draft.get() ?? "";
    input.addEventListener("input", () => this.changed());
    input.addEventListener("keydown", (event) => this.keyDown(event));
    element("typing").addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    onClick("hide", () => {
      setPressed("hide", !isPressed("hide"));
      input.type = isPressed("hide") ? "password" : "text";
      this.keepDraft();
    });
    onClick("ctrl", () => {
      setPressed("ctrl", !isPressed("ctrl"));
      input.focus();
    });
    onClick("live", () => this.setLive(!this.live));
    terminal.buffer.onBufferChange((buffer) => this.setLive(buffer.type === "alternate"));
    for (const button of element("keys").querySelectorAll<HTMLElement>("[data-key]")) {
      button.addEventListener("click", () => this.press(button.dataset.key ?? ""));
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
    if (this.type(`${keys}\r`)) this.set("");
  }

  set(text: string): void {
    this.input.value = text;
    this.sent = "";
    this.keepDraft();
  }

  private get live(): boolean {
    return isPressed("live");
  }

  private setLive(live: boolean): void {
    setPressed("live", live);
    if (this.sent) this.set("");
  }

  /** What a hardware keyboard can mean that the field would not pass on. */
  private keyDown(event: KeyboardEvent): void {
    const { value, selectionStart, selectionEnd } = this.input;
    if (event.key === "Backspace" && value === "" && this.live) this.type(BACKSPACE);
    if (!event.ctrlKey || !/^[cd]$/.test(event.key) || selectionStart !== selectionEnd) return;
    event.preventDefault();
    this.control(event.key);
  }

  private control(letter: string): void {
    setPressed("ctrl", false);
    if (this.type(String.fromCharCode(letter.toUpperCase().charCodeAt(0) & 31))) this.set("");
  }

  private changed(): void {
    const letter = this.input.value.slice(-1);
    if (isPressed("ctrl") && /[a-z@[\\\]^_ ]/i.test(letter)) this.control(letter);
    else if (this.live) {
      this.type(this.unsent());
      this.sent = this.input.value;
    }
    this.keepDraft();
  }

  /** The keys that turn what the program has into what the field holds. */
  private unsent(): string {
    const [had, has] = [[...this.sent], [...this.input.value]];
    let same = 0;
    while (same < had.length && had[same] === has[same]) same++;
    return BACKSPACE.repeat(had.length - same) + has.slice(same).join("");
  }

  private press(key: string): void {
    const prefix = isPressed("ctrl")
      ? "\x1b[1;5"
      : this.terminal.modes.applicationCursorKeysMode
        ? "\x1bO"
        : "\x1b[";
    const keys = key === "escape" ? "\x1b" : key === "tab" ? "\t" : prefix + ARROWS[key];
    setPressed("ctrl", false);
    if (this.type(this.unsent() + keys)) this.set("");
  }

  /** Never for a hosted program, whose line may be a password. */
  private keepDraft(): void {
    forTab.draft.set(config.mode === "arcade" && !isPressed("hide") ? this.input.value : undefined);
  }
}
