// Turns what happens in a run into the lines of an asciicast, and leaves out all typing that was not shown.
import { ECHO_MARK, type Size } from "../../protocol.ts";
import type { Clock } from "../../runtime/clock.ts";
import { type CastHeader, MARKS } from "./cast.ts";
import { RUN_LIMITS } from "./limits.ts";

/** These are meant for Termcade's own page. */
const OWN_MARKS = new RegExp(String.raw`\x1b\]${ECHO_MARK};[^\x07\x1b]*(?:\x07|\x1b\\)`, "g");
const SEQUENCE = /\x1b\[[0-?]*[ -/]*[@-~]/g;
const CONTROL_KEY = /^\x1b(?:\[[0-?]*[@-~]|O?.)?|^\p{Cc}/u;
const ENTER = /^[\r\n]$/;

export interface RecorderOutput {
  /** Takes one line. `ms` is the time since the run began. */
  write(line: string, ms: number): void;
  /** Says whether this many more bytes can wait for the database. */
  hasRoom(bytes: number): boolean;
}

export class Recorder {
  private readonly startedAt: number;
  private bytes = 0;
  private stopped = false;
  /**
   * Some programs, such as those that use Node's readline, turn the terminal's echo off and show each key themselves.
   * So keys that are typed with no echo wait here, and are kept only if the very next output shows them.
   */
  private unproven = "";
  /** What has become of the keys of the present line. */
  private line: "empty" | "shown" | "hidden" = "empty";

  constructor(
    header: CastHeader,
    private readonly clock: Clock,
    private readonly output: RecorderOutput,
  ) {
    this.startedAt = clock.now();
    output.write(`${JSON.stringify(header)}\n`, 0);
  }

  printed(text: string): void {
    if (this.stopped) return;
    const shown = text.replace(OWN_MARKS, "");
    if (this.unproven) this.prove(shown.replace(SEQUENCE, ""));
    if (shown) this.add("o", shown);
  }

  /** `echoed` says whether the terminal shows what is typed. */
  typed(keys: string, echoed: boolean): void {
    if (this.stopped) return;
    if (echoed) {
      this.hideUnproven();
      this.line = "empty";
      return this.add("i", keys);
    }
    this.unproven += keys;
    this.takeControlKeys();
    if (this.unproven.length > RUN_LIMITS.detailCharacters) this.hideUnproven();
  }

  resized({ cols, rows }: Size): void {
    this.add("r", `${cols}x${rows}`);
  }

  exited(code: number): void {
    this.hideUnproven();
    this.add("m", MARKS.exit + code);
  }

  private prove(output: string): void {
    let proven = 0;
    while (proven < this.unproven.length && this.unproven[proven] === output[proven]) proven++;
    // A program that draws something else in answer to a key has not shown it.
    const rest = this.unproven.slice(proven);
    if (proven === 0 || (proven < output.length && rest && !CONTROL_KEY.test(rest)))
      return this.hideUnproven();
    this.add("i", this.unproven.slice(0, proven));
    this.line = /[\r\n]$/.test(this.unproven.slice(0, proven)) ? "empty" : "shown";
    this.unproven = rest;
    this.takeControlKeys();
  }

  /** A key such as Backspace has no echo to prove it, and is kept where it edits or ends a line that was shown. */
  private takeControlKeys(): void {
    for (let key: string | undefined; (key = CONTROL_KEY.exec(this.unproven)?.[0]); ) {
      this.unproven = this.unproven.slice(key.length);
      if (this.line === "shown" || (this.line === "empty" && ENTER.test(key))) this.add("i", key);
      else this.markHidden();
      if (ENTER.test(key)) this.line = "empty";
    }
  }

  private hideUnproven(): void {
    if (!this.unproven) return;
    this.markHidden();
    if (/[\r\n]$/.test(this.unproven)) this.line = "empty";
    this.unproven = "";
  }

  private markHidden(): void {
    if (this.line !== "hidden") this.add("m", MARKS.hidden);
    this.line = "hidden";
  }

  private add(kind: string, text: string): void {
    if (this.stopped) return;
    const ms = Math.max(0, this.clock.now() - this.startedAt);
    const line = `${JSON.stringify([ms / 1000, kind, text])}\n`;
    const bytes = Buffer.byteLength(line);
    this.bytes += bytes;
    this.stopped = this.bytes > RUN_LIMITS.recordingBytes || !this.output.hasRoom(bytes);
    this.output.write(this.stopped ? `${JSON.stringify([ms / 1000, "m", MARKS.cut])}\n` : line, ms);
  }
}
