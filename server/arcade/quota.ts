// How often each address or player may do something. It answers at once, because `io.begin` cannot wait.
import type { Clock } from "../runtime/clock.ts";

export class Quota {
  private readonly used = new Map<string, number>();
  private windowEnd = 0;

  /** All counts start afresh every `windowMs`. */
  constructor(
    private readonly most: number,
    private readonly windowMs: number,
    private readonly clock: Clock,
  ) {}

  /** Counts one use. Returns false if there have been too many. */
  spend(key: string): boolean {
    const now = this.clock.now();
    if (now >= this.windowEnd) {
      this.used.clear();
      this.windowEnd = now + this.windowMs;
    }
    const used = (this.used.get(key) ?? 0) + 1;
    this.used.set(key, used);
    return used <= this.most;
  }
}
