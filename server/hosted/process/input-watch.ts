// Knows how a run reads its terminal, and whether it is waiting for input.
import { ECHO_MARK } from "../../protocol.ts";
import type { Scope } from "../../runtime/scope.ts";
import { terminalDevices, waitsForInput } from "./input-wait.ts";
import type { ProcessTree } from "./processes.ts";
import type { Pty } from "./pty.ts";

/** A password is a line with no echo. A program that edits lines by itself, as with readline, reads keys. */
export interface Reading {
  unit: "line" | "key";
  /** What is typed is shown, by the terminal or by our own line editor. */
  echo: boolean;
}

/** This is how every run reads at first. */
export const VISIBLE_LINE: Reading = { unit: "line", echo: true };

/** Nothing announces a change of mode. So the terminal is looked at soon after keys or output, and then less often. */
const LOOK_MS = { first: 30, longest: 500 };
/** Our line editor for Python marks in its output where it begins to wait at input(), and where it stops. */
const MARK = `\x1b]${ECHO_MARK};`;
const ENTER = /[\r\n]/;

export class InputWatch {
  /** Our own editor has said that it waits at `input()`, so there is no need to look. */
  atVisibleLine = false;
  private readonly terminals: number[];
  private reported = VISIBLE_LINE;
  private nextLook: { pauseMs: number; cancel: () => void } | undefined;

  /** `onChange` is called when `reading` has changed, until `scope` closes. */
  constructor(
    private readonly pty: Pty,
    private readonly tree: ProcessTree,
    private readonly scope: Scope,
    private readonly onChange: (reading: Reading) => void,
  ) {
    this.terminals = terminalDevices(pty.path);
    scope.onClose(() => this.report(VISIBLE_LINE));
    this.lookSoon();
  }

  get reading(): Reading {
    if (this.atVisibleLine) return VISIBLE_LINE;
    const { lines, echo } = this.pty.mode;
    return { unit: lines ? "line" : "key", echo };
  }

  /**
   * This is true if the run has read all that it could, and waits for more. All that it printed has then been passed
   * on. A program that polls for keys counts as waiting while it sleeps. Without /proc, as on macOS, so does every run
   * that has nothing left to read.
   */
  get waiting(): boolean {
    if (this.scope.closed || this.pty.hasUnread || !this.isAsleepOnInput()) return false;
    // Its prompt may still be in the terminal, and our editor's mark with it.
    this.pty.drain();
    return true;
  }

  typed(keys: string): void {
    this.atVisibleLine &&= !ENTER.test(keys);
    this.lookSoon();
  }

  /** `text` has only whole escape sequences. */
  printed(text: string): void {
    // Searching forwards is many times quicker, which counts in a flood.
    if (text.includes(MARK)) this.atVisibleLine = text.startsWith(`${MARK}input;`, text.lastIndexOf(MARK));
    if (this.atVisibleLine) this.report(VISIBLE_LINE);
    this.lookSoon();
  }

  private isAsleepOnInput(): boolean {
    if (this.atVisibleLine || process.platform !== "linux") return true;
    const processes = this.tree.read().filter(({ dead }) => !dead);
    if (processes.some((each) => waitsForInput(each, this.terminals))) return true;
    return this.reading.unit === "key" && processes.length > 0 && !processes.some(({ busy }) => busy);
  }

  private lookSoon(): void {
    if (!this.atVisibleLine && this.nextLook?.pauseMs !== LOOK_MS.first) this.lookAfter(LOOK_MS.first);
  }

  private lookAfter(pauseMs: number): void {
    this.nextLook?.cancel();
    const cancel = this.scope.after(pauseMs, () => {
      this.nextLook = undefined;
      this.report(this.reading);
      if (!this.atVisibleLine) this.lookAfter(Math.min(2 * pauseMs, LOOK_MS.longest));
    });
    this.nextLook = { pauseMs, cancel };
  }

  private report(reading: Reading): void {
    const changed = reading.unit !== this.reported.unit || reading.echo !== this.reported.echo;
    this.reported = reading;
    if (changed) this.onChange(reading);
  }
}
