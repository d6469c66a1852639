// A scope owns timers, subscriptions and cancellation for one thing with a lifetime, such as a session, a match
// or a run. Closing it frees them all, and an error in one of its callbacks goes to its owner and nobody else.
import type { Bus } from "./bus.ts";
import { type Clock, every } from "./clock.ts";
import type { Log } from "./log.ts";

/** What every part of one server shares. */
export interface Runtime {
  bus: Bus;
  clock: Clock;
  log: Log;
}

type Cancel = () => void;

/** One error serves every scope, since making a stack trace for each is slow. */
const CLOSED = new Error("The scope was closed");

export class Scope {
  /** This and the controller are made on first use, because a server may hold tens of thousands of scopes. */
  private cleanups: Set<Cancel> | undefined;
  private controller: AbortController | undefined;
  private ending: { reason: unknown } | undefined;

  /** `onError` gets whatever one of this scope's callbacks throws or rejects with. */
  constructor(
    readonly runtime: Runtime,
    private readonly onError: (error: unknown) => void,
  ) {}

  get closed(): boolean {
    return this.ending !== undefined;
  }

  /** A signal that is aborted when the scope closes, with the reason that was given to `close`. */
  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    if (this.ending) this.controller.abort(this.ending.reason);
    return this.controller.signal;
  }

  /** Makes a scope that closes with this one, unless it is closed earlier. */
  child(): Scope {
    const child = new Scope(this.runtime, this.onError);
    child.onClose(this.onClose(() => child.close(this.ending?.reason)));
    return child;
  }

  /** Calls `cleanup` when the scope closes, or at once if it is closed. Returns a function that cancels that. */
  onClose(cleanup: Cancel): Cancel {
    if (this.closed) cleanup();
    else this.cleanups = (this.cleanups ?? new Set<Cancel>()).add(cleanup);
    return () => void this.cleanups?.delete(cleanup);
  }

  /** Runs `work` now, unless the scope is closed, and reports its error to the owner. */
  run(work: () => unknown): void {
    if (this.closed) return;
    try {
      const result = work();
      if (result instanceof Promise) result.catch((error: unknown) => this.closed || this.onError(error));
    } catch (error) {
      this.onError(error);
    }
  }

  /** Runs `act` once, after `ms`. Returns a function that cancels it. */
  after(ms: number, act: () => unknown, clock = this.runtime.clock): Cancel {
    const cancel = this.own(
      clock.after(ms, () => {
        cancel();
        this.run(act);
      }),
    );
    return cancel;
  }

  /** Runs `act` every `ms`. Returns a function that stops it. */
  every(ms: number, act: () => unknown): Cancel {
    return this.own(every(this.runtime.clock, ms, () => this.run(act)));
  }

  /** Listens to a topic of the bus. Returns a function that stops listening. */
  subscribe<Message>(topic: string, hear: (message: Message) => unknown): Cancel {
    return this.own(this.runtime.bus.subscribe<Message>(topic, (message) => this.run(() => hear(message))));
  }

  /** Frees everything that the scope owns, in the order in which it was added. A second call does nothing. */
  close(reason: unknown = CLOSED): void {
    if (this.ending) return;
    this.ending = { reason };
    this.controller?.abort(reason);
    for (const cleanup of this.cleanups ?? []) cleanup();
    this.cleanups = undefined;
  }

  private own(stop: Cancel): Cancel {
    const forget = this.onClose(stop);
    return () => {
      forget();
      stop();
    };
  }
}

/** Gives the result of `work`, or rejects with the signal's reason as soon as that is aborted. The work itself goes on. */
export function unlessAborted<Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort);
    void work.then(resolve, reject).then(() => signal.removeEventListener("abort", abort));
  });
}
