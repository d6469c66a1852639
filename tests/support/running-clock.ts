// A clock for tests with real processes: it keeps real time, and a test can make it skip a wait.

export class RunningClock {
  #skipped = 0;
  #timers = new Set();

  now() {
    return Date.now() + this.#skipped;
  }

  after(ms, act) {
    const timer = { at: this.now() + ms, act, handle: undefined };
    this.#timers.add(timer);
    this.#arm(timer);
    return () => {
      clearTimeout(timer.handle);
      this.#timers.delete(timer);
    };
  }

  /** Jumps ahead, as a computer that has slept does. Each timer that is now overdue runs once, soon. */
  skip(ms) {
    this.#skipped += ms;
    for (const timer of this.#timers) this.#arm(timer);
  }

  /** Makes time fly until `work` is done, for a wait that goes through many timers. */
  async hurry(work) {
    const flight = setInterval(() => this.skip(500), 25);
    return work.finally(() => clearInterval(flight));
  }

  #arm(timer) {
    clearTimeout(timer.handle);
    const fire = () => this.#timers.delete(timer) && timer.act();
    timer.handle = setTimeout(fire, Math.max(0, timer.at - this.now()));
  }
}
