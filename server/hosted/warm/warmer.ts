// `warm`: starts a program's runs as forks of a parent that has imported its libraries. The parent is started when it
// is wanted, replaced when it dies, and let go when it is unused.
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../config/operator-error.ts";
import { unlessAborted } from "../../runtime/abort.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { Launch } from "../launch.ts";
import { WARM_LIMITS } from "../limits.ts";
import { launchOf } from "../process/environment.ts";
import type { Started, Starter } from "../process/start.ts";
import type { ProgramSpec } from "../spec.ts";
import { Parent, type ParentParts } from "./parent.ts";
import { type Import, survey } from "./survey.ts";

export interface WarmParts extends ParentParts {
  /** These are the server's programs that have a parent and no run. The longest unused is first. */
  idleWarmers: Set<Warmer>;
}

const USUAL_SIZE = { cols: 80, rows: 24 };

export class Warmer {
  /** This is the parent that takes new runs, or undefined if warming failed. Its scope closes when it is let go. */
  private current: { scope: Scope; parent: Promise<Parent | undefined> } | undefined;
  /** These include the parents that are loading, and those that wait for their last runs to end. */
  private readonly parents = new Set<Parent>();
  private readonly launch: Launch;
  private readonly warnings = new Set<string>();
  private deaths = { count: 0, lastAt: 0 };
  private runs = 0;
  private cancelIdle = (): void => {};
  private closed = false;

  constructor(
    private readonly spec: ProgramSpec,
    private readonly parts: WarmParts,
  ) {
    this.launch = launchOf(spec, parts.env);
    if (spec.sandbox) this.warn("The program starts plainly, not warm: a fork cannot be put in a sandbox.");
    else if (spec.warm === "at start") {
      void this.parent();
      this.becomeIdle();
    }
  }

  readonly start: Starter = (launch, terminal, signal) => {
    if (this.spec.sandbox) return this.parts.cold(launch, terminal, signal);
    this.runs++;
    this.stopIdling();
    const starting = this.fork(launch, terminal, signal).then(
      (forked) => forked ?? this.parts.cold(launch, terminal, signal),
    );
    const ended = (): void => {
      if (--this.runs === 0 && !this.closed) this.becomeIdle();
    };
    void starting.then(({ exited }) => exited).then(ended, ended);
    return starting;
  };

  async close(): Promise<void> {
    const loading = this.current?.parent;
    this.closed = true;
    this.stopIdling();
    this.letGo();
    await Promise.all([loading, ...[...this.parents].map((parent) => parent.stop())]);
  }

  /** Resolves with undefined if the run must start plainly. */
  private async fork(launch: Launch, terminal: string, signal: AbortSignal): Promise<Started | undefined> {
    const loading = this.parent();
    const answer = isDeepStrictEqual(launch.command.slice(1), this.spec.command.slice(1))
      ? await (await unlessAborted(signal, loading))?.fork(launch, terminal)
      : { refused: "with own-files, the command must name its files by their paths from the folder" };
    if (answer === "outdated" && this.current?.parent === loading) this.letGo();
    if (typeof answer !== "object") return undefined;
    if ("tree" in answer) return answer;
    this.warn(`A run starts plainly, not warm: ${answer.refused}.`);
    return undefined;
  }

  private parent(): Promise<Parent | undefined> {
    if (!this.current) {
      const scope = this.parts.scope.child();
      this.current = {
        scope,
        parent: this.warmUp(scope).catch((error) => this.pause(scope, messageOf(error))),
      };
    }
    return this.current.parent;
  }

  /** The parent takes no more runs, and ends after its last one. The next run that is wanted gets a new one. */
  private letGo(): void {
    this.current?.scope.close();
    this.current = undefined;
  }

  private becomeIdle(): void {
    const { idleWarmers, scope } = this.parts;
    this.cancelIdle = scope.after(WARM_LIMITS.idleMs, () => this.giveWay());
    if (idleWarmers.add(this).size > WARM_LIMITS.idleParents) [...idleWarmers][0]?.giveWay();
  }

  private stopIdling(): void {
    this.cancelIdle();
    this.parts.idleWarmers.delete(this);
  }

  private giveWay(): void {
    this.stopIdling();
    this.letGo();
  }

  /** An import cannot be undone, so after a library that is unfit a new parent starts without it. */
  private async warmUp(scope: Scope): Promise<Parent> {
    let libraries = await survey(this.launch, scope.signal);
    for (;;) {
      scope.signal.throwIfAborted();
      const parent = new Parent(this.launch, this.spec.size ?? USUAL_SIZE, this.parts);
      this.parents.add(parent);
      scope.onClose(() => parent.retire());
      const unfit = await this.load(parent, libraries, scope.signal).catch(async (error: unknown) => {
        await this.discard(parent);
        throw error;
      });
      if (unfit === undefined) {
        void parent.gone.then(() => this.replace(parent, scope));
        const names = [...new Set(libraries.map(([module]) => module))];
        this.parts.log.info({ program: this.spec.id, libraries: names }, "A program is warm");
        return parent;
      }
      libraries = libraries.filter(([module]) => module !== unfit);
      await this.discard(parent);
    }
  }

  /** Resolves with the first module that is unfit, if there is one. */
  private async load(parent: Parent, libraries: Import[], signal: AbortSignal): Promise<string | undefined> {
    await parent.start(signal);
    for (const library of libraries) {
      const reason = await parent.load(library);
      signal.throwIfAborted();
      if (reason === undefined) continue;
      this.warn(`${library[0]} is not loaded ahead, because ${reason}. Each run imports it.`);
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

  /** Deals with a parent that has gone. If its scope is still open, it died. */
  private replace(parent: Parent, scope: Scope): void {
    void this.discard(parent);
    if (scope.closed) return;
    const now = this.parts.clock.now();
    const count = now - this.deaths.lastAt < WARM_LIMITS.idleMs ? this.deaths.count + 1 : 1;
    this.deaths = { count, lastAt: now };
    if (count >= WARM_LIMITS.deaths) return this.pause(scope, "its parent process keeps dying");
    this.warn("The warm parent process died. Running programs go on, and it is started again.");
    this.letGo();
    this.parts.scope.after(WARM_LIMITS.restartMs, () => this.closed || this.parent());
  }

  /** Has runs start plainly for a while. */
  private pause(scope: Scope, reason: string): undefined {
    if (scope.closed) return;
    this.warn(`The program starts plainly, not warm: ${reason}.`);
    scope.after(WARM_LIMITS.idleMs, () => this.letGo());
  }

  /** Each different text is logged once. */
  private warn(text: string): void {
    if (!this.warnings.has(text)) this.parts.log.warn({ program: this.spec.id }, text);
    this.warnings.add(text);
  }
}
