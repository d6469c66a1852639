// The timers and bus listeners of one owner. They are freed together, and a bug in one reaches only that owner.
import type { Bus } from "../runtime/bus.ts";
import { type Clock, every } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";

/** What all sessions and watchers of a server share. */
export interface Surroundings {
  bus: Bus;
  clock: Clock;
  log: Log;
}

export class Scope {
  closed = false;
  private readonly cancels = new Set<() => void>();

  constructor(
    private readonly surroundings: Surroundings,
    private readonly onBug: (error: unknown) => void,
  ) {}

  /** Does nothing once closed. A throw or a rejection goes to `onBug`. */
  run(work: () => unknown): void {
    if (this.closed) return;
    try {
      const result = work();
      if (result instanceof Promise) result.catch((error: unknown) => this.closed || this.onBug(error));
    } catch (error) {
      this.onBug(error);
    }
  }

  /** Returns the function that cancels it. */
  after(ms: number, act: () => unknown, clock = this.surroundings.clock): () => void {
    const cancel = (): void => {
      this.cancels.delete(cancel);
      cancelTimer();
    };
    const cancelTimer = clock.after(ms, () => {
      this.cancels.delete(cancel);
      this.run(act);
    });
    this.cancels.add(cancel);
    return cancel;
  }

  every(ms: number, act: () => void): void {
    this.cancels.add(every(this.surroundings.clock, ms, () => this.run(act)));
  }

  subscribe<Message>(topic: string, hear: (message: Message) => void): void {
    this.cancels.add(
      this.surroundings.bus.subscribe<Message>(topic, (message) => this.run(() => hear(message))),
    );
  }

  close(): void {
    this.closed = true;
    for (const cancel of this.cancels) cancel();
    this.cancels.clear();
  }
}
