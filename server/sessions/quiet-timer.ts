// Acts once nothing has happened for a while. A keystroke only notes the time, and sets no timer.
import type { Clock } from "../runtime/clock.ts";

export class QuietTimer {
  private activeAt = 0;
  private cancelTimer: (() => void) | undefined;

  constructor(private readonly clock: Clock) {}

  /** Replaces whatever was set before. */
  set(quietMs: number, act: () => void): void {
    this.cancel();
    this.noteActivity();
    this.wait(quietMs, act);
  }

  noteActivity(): void {
    this.activeAt = this.clock.now();
  }

  cancel(): void {
    this.cancelTimer?.();
  }

  private wait(quietMs: number, act: () => void): void {
    const { clock, activeAt } = this;
    this.cancelTimer = clock.after(activeAt + quietMs - clock.now(), () =>
      this.activeAt === activeAt ? act() : this.wait(quietMs, act),
    );
  }
}
