// Keeps one program's parent: starts it when it is wanted, replaces it when it dies, and lets it go when unused.

import { messageOf } from "../../config/operator-error.ts";
import { WARM_LIMITS } from "../limits.ts";
import { Parent, type ParentPlan } from "./parent.ts";
import { type Import, survey } from "./survey.ts";

export interface Reports {
  ready(libraries: string[]): void;
  /** Each different text is logged once. */
  warn(text: string): void;
}

export class Warmer {
  /** The parent that takes new runs. It gives undefined if warming failed. */
  private current: Promise<Parent | undefined> | undefined;
  private stopper = new AbortController();
  /** With those that are loading, or retired and waiting for their runs to end. */
  private readonly parents = new Set<Parent>();
  private deaths = { count: 0, lastAt: 0 };
  private cancelTimer = (): void => {};

  constructor(
    private readonly plan: ParentPlan,
    private readonly reports: Reports,
  ) {}

  /** Undefined if runs must start plainly for now. */
  parent(): Promise<Parent | undefined> {
    if (!this.current) {
      this.cancelTimer();
      const { signal } = this.stopper;
      this.current = this.warmUp(signal).catch((error: unknown) => {
        if (!signal.aborted) this.rest(messageOf(error));
        return undefined;
      });
    }
    return this.current;
  }

  /** The parent takes no more runs, and ends after its last one. The next run that is wanted gets a new one. */
  letGo(): void {
    this.cancelTimer();
    this.stopper.abort();
    this.stopper = new AbortController();
    this.current = undefined;
    for (const parent of this.parents) parent.retire();
  }

  /** As `letGo`, unless `parent` has been replaced already. */
  async replace(parent: Parent): Promise<void> {
    const { current } = this;
    if ((await current) === parent && current === this.current) this.letGo();
  }

  async close(): Promise<void> {
    const { current } = this;
    this.letGo();
    await Promise.all([current, ...[...this.parents].map((parent) => parent.stop())]);
  }

  /** An import cannot be undone, so after a library that is unfit a new parent starts without it. */
  private async warmUp(signal: AbortSignal): Promise<Parent> {
    let libraries = await survey(this.plan.launch, signal);
    for (;;) {
      signal.throwIfAborted();
      const parent = new Parent(this.plan);
      this.parents.add(parent);
      try {
        const unfit = await this.load(parent, libraries, signal);
        if (unfit === undefined) {
          void parent.gone.then(() => this.ended(parent, signal));
          this.reports.ready([...new Set(libraries.map(([module]) => module))]);
          return parent;
        }
        libraries = libraries.filter(([module]) => module !== unfit);
      } catch (error) {
        await this.discard(parent);
        throw error;
      }
      await this.discard(parent);
    }
  }

  /** Resolves with the first module that is unfit, if there is one. */
  private async load(parent: Parent, libraries: Import[], signal: AbortSignal): Promise<string | undefined> {
    await parent.start();
    for (const library of libraries) {
      const reason = await parent.load(library);
      signal.throwIfAborted();
      if (reason === undefined) continue;
      this.reports.warn(`${library[0]} is not loaded ahead, because ${reason}. Each run imports it.`);
      return library[0];
    }
    await parent.finishLoading();
    signal.throwIfAborted();
    return undefined;
  }

  private async discard(parent: Parent): Promise<void> {
    await parent.stop();
    this.parents.delete(parent);
  }

  private ended(parent: Parent, signal: AbortSignal): void {
    void this.discard(parent);
    if (signal.aborted) return;
    const { clock } = this.plan;
    const recent = clock.now() - this.deaths.lastAt < WARM_LIMITS.idleMs;
    this.deaths = { count: recent ? this.deaths.count + 1 : 1, lastAt: clock.now() };
    if (this.deaths.count >= WARM_LIMITS.deaths) return this.rest("its parent process keeps dying");
    this.reports.warn("The warm parent process died. Running programs go on, and it is started again.");
    this.current = undefined;
    this.cancelTimer = clock.after(WARM_LIMITS.restartMs, () => void this.parent());
  }

  private rest(reason: string): void {
    this.reports.warn(`The program starts plainly, not warm: ${reason}.`);
    this.current = Promise.resolve(undefined);
    this.cancelTimer = this.plan.clock.after(WARM_LIMITS.idleMs, () => this.letGo());
  }
}
