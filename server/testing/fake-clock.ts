// A clock that stands still until it is moved.
import type { Clock } from "../runtime/clock.ts";

export class FakeClock implements Clock {
  private readonly timers = new Set<{ at: number; act: () => void }>();

  constructor(private time: number) {}

  now(): number {
    return this.time;
  }

  after(ms: number, act: () => void): () => void {
    const timer = { at: this.time + Math.max(0, ms), act };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Runs each timer that falls due on the way, and waits for `settle` before the next. */
  async advance(ms: number, settle: () => Promise<void>): Promise<void> {
    if (!(ms >= 0 && Number.isFinite(ms))) throw new Error(`The clock cannot advance by ${ms} ms`);
    const end = this.time + ms;
    for (;;) {
      const [due] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      this.time = due?.at ?? end;
      if (!due) return;
      this.timers.delete(due);
      due.act();
      await settle();
    }
  }
}
