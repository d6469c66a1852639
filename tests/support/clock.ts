// A clock that stands still until a test moves it.

export class TestClock {
  #now = Date.now();
  #timers = new Set();

  now() {
    return this.#now;
  }

  after(ms, act) {
    const timer = { at: this.#now + ms, act };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /** Runs each timer that falls due on the way, and lets what it set off run before the next. */
  async advance(ms) {
    const end = this.#now + ms;
    for (;;) {
      const [due] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      this.#now = due?.at ?? end;
      if (!due) return;
      this.#timers.delete(due);
      due.act();
      await new Promise(setImmediate);
    }
  }

  /** Changes the date. Timers keep the time that they had left. */
  setDate(date) {
    const change = Date.parse(date) - this.#now;
    this.#now += change;
    for (const timer of this.#timers) timer.at += change;
  }
}
