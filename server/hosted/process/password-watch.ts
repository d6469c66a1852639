// Notices when a program reads a password, which means whole lines with the echo off. Nothing announces that, so the
// terminal is looked at when its output pauses, and when a key gets no echo.
import { ECHO_MARK } from "../../protocol.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { ModeReader, TerminalMode } from "./terminal-mode.ts";

const CONTROL_KEY = /[\0-\x1f]/;
const QUIET_MS = 30;
/** Our line editor for Python marks in its output where it begins to wait at input(), and where it stops. */
const MARK = `\x1b]${ECHO_MARK};`;

export class PasswordWatch {
  /** Our own editor has said that it waits at `input()`, so there is no need to look. */
  atVisibleLine = false;
  private masked = false;
  private cancelLook: (() => void) | undefined;
  /** The coming look is only there in case a key gets no echo. */
  private awaitingEcho = false;

  constructor(
    private readonly path: string,
    private readonly modes: ModeReader,
    private readonly scope: Scope,
    private readonly onChange: (masked: boolean) => void,
  ) {
    scope.onClose(() => this.setMasked(false));
  }

  typed(keys: string): void {
    const plain = !CONTROL_KEY.test(keys);
    this.atVisibleLine &&= plain;
    if (this.atVisibleLine) return;
    this.awaitingEcho = !this.masked && (this.awaitingEcho || !this.cancelLook) && plain;
    this.lookSoon();
  }

  printed(text: string): void {
    const mark = text.lastIndexOf(MARK);
    if (mark !== -1) this.atVisibleLine = text.startsWith("input;", mark + MARK.length);
    const isEcho = this.awaitingEcho && /^.$/u.test(text);
    this.awaitingEcho = false;
    if (this.atVisibleLine) this.setMasked(false);
    // More output puts the look off, but a flood after a password must not keep the field masked.
    if (!this.masked) this.cancel();
    if (!this.atVisibleLine && !isEcho) this.lookSoon();
  }

  private lookSoon(): void {
    this.cancelLook ??= this.scope.after(QUIET_MS, () => {
      this.cancel();
      this.modes.readSoon(this.path, this.found);
    });
  }

  private readonly found = ({ lines, echo }: TerminalMode): void => {
    if (!this.scope.closed) this.setMasked(lines && !echo && !this.atVisibleLine);
  };

  private setMasked(masked: boolean): void {
    if (masked !== this.masked) this.onChange(masked);
    this.masked = masked;
  }

  private cancel(): void {
    this.cancelLook?.();
    this.cancelLook = undefined;
    this.awaitingEcho = false;
  }
}
