// A token bucket for keystrokes. It is synchronous, because an echo must not wait for a promise.

export class TokenBucket {
  private left: number;
  private filledAt = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.left = burst;
  }

  /** Returns false, and spends nothing, if too little is left. */
  spend(cost: number): boolean {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.filledAt) / 1000) * this.perSecond);
    this.filledAt = now;
    if (cost > this.left) return false;
    this.left -= cost;
    return true;
  }
}
