// Decides when a program's output is sent: an echo at once, a flood in large pieces, and a cleared
// screen only together with what is drawn on it.
import type { Clock } from "../../runtime/clock.ts";

const CLEARS = /\x1b\[[23]J|\x1b\[(?:1;1)?H\x1b\[0?J|\x1bc/;
const ONLY_CLEARED = /\x1b(?:\[[0-3]?J|\[(?:1;1)?H|c)$/;
/** Output within this time of the last is part of a flood. */
const FLOOD_MS = 4;
const LARGEST_PIECE = 64 * 1024;
/** A frame is complete when the program has been quiet this long. */
const QUIET_MS = 10;
const LONGEST_HOLD_MS = 50;

export class OutputBatcher {
  private pending = "";
  private sentAt = 0;
  private frameStart: number | undefined;
  private cancelFlush: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly send: (text: string) => void,
  ) {}

  add(text: string): void {
    const now = this.clock.now();
    this.pending += text;
    if (this.frameStart === undefined && text.includes("\x1b") && CLEARS.test(text)) this.frameStart = now;
    if (this.pending.length >= LARGEST_PIECE) this.flush();
    else if (this.frameStart !== undefined) {
      const left = Math.min(this.frameStart - now, 0) + LONGEST_HOLD_MS;
      this.cancelFlush?.();
      if (left <= 0) this.flush();
      else this.flushAfter(ONLY_CLEARED.test(text) ? left : Math.min(left, QUIET_MS));
    } else if (now - this.sentAt > FLOOD_MS) this.flush();
    else if (!this.cancelFlush) this.flushAfter(FLOOD_MS);
  }

  /** A key was typed, so the next output is probably its echo. */
  expectEcho(): void {
    this.sentAt = 0;
  }

  flush(): void {
    const text = this.pending;
    this.cancelFlush?.();
    this.cancelFlush = undefined;
    this.frameStart = undefined;
    this.pending = "";
    this.sentAt = this.clock.now();
    if (text) this.send(text);
  }

  private flushAfter(ms: number): void {
    this.cancelFlush = this.clock.after(ms, () => this.flush());
  }
}
