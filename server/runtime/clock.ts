// The time and timers that sessions and games go by. Tests pass in a clock that they can move.

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns the function that cancels it. */
  after(ms: number, act: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: Date.now,
  after(ms, act) {
    const timer = setTimeout(act, Math.max(0, ms));
    return () => clearTimeout(timer);
  },
};

/** Returns the function that stops it. */
export function every(clock: Clock, ms: number, act: () => void): () => void {
  let cancel = clock.after(ms, function tick() {
    cancel = clock.after(ms, tick);
    act();
  });
  return () => cancel();
}

export function sleep(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve));
}

/** Gives the result of `work`, or `undefined` if that takes longer than `ms`. The work itself goes on. */
export function within<Result>(
  ms: number,
  work: Promise<Result>,
  clock: Clock = SYSTEM_CLOCK,
): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(ms, () => resolve(undefined));
    void work.then(resolve, reject).then(cancel);
  });
}
