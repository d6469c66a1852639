// Keeps a parent for the programs of one environment. The parent is started when it is wanted, replaced when it dies,
// and let go when it is unused.

import { messageOf } from "../../config/operator-error.ts";
import { isFolder } from "../../config/real-path.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { Grant } from "../confinement/landlock.ts";
import { WARM_LIMITS } from "../limits.ts";
import type { Started } from "../process/start.ts";
import type { ProgramSpec } from "../spec.ts";
import type { Environment } from "./environment.ts";
import { Parent, type ParentParts } from "./parent.ts";

/** A program, as its warmer knows it. */
export interface Member {
  readonly spec: ProgramSpec;
  /** Lists what the parent must be able to reach for this program's sake. */
  grants(): Grant[];
  /** Has its libraries loaded into this parent, as far as they can be. */
  prepare(parent: Parent): Promise<unknown>;
}

/** All the warmers of a server. */
export class Warmers {
  /** These have a parent and no run. The longest unused is first. */
  readonly idle = new Set<Warmer>();
  private readonly all = new Set<Warmer>();

  constructor(readonly parts: ParentParts) {}

  join(member: Member, environment: Environment): Warmer {
    const { key } = environment;
    const shared = [...this.all].find((each) => key !== undefined && each.environment.key === key);
    const warmer = shared ?? new Warmer(environment, this);
    this.all.add(warmer);
    warmer.members.add(member);
    return warmer;
  }

  async leave(member: Member, warmer: Warmer): Promise<void> {
    warmer.members.delete(member);
    if (warmer.members.size === 0 && this.all.delete(warmer)) await warmer.close();
  }
}

export class Warmer {
  readonly members = new Set<Member>();
  /** `ready` gives the parent that takes new runs, or undefined if warming failed. `scope` closes when it is let go. */
  private current: { scope: Scope; ready: Promise<Parent | undefined>; prepared?: true } | undefined;
  /** These include the parents that are starting, and those that wait for their last runs to end. */
  private readonly parents = new Set<Parent>();
  private readonly parts: ParentParts;
  private readonly warnings = new Set<string>();
  private deaths = { count: 0, lastAt: 0 };
  private users = 0;
  private cancelIdle = (): void => {};
  private closed = false;

  constructor(
    readonly environment: Environment,
    private readonly warmers: Warmers,
  ) {
    this.parts = warmers.parts;
  }

  /** Gives `use` the parent, which stays for as long as the run that it starts. With no parent, `use` is not called. */
  lend(use: (parent: Parent) => Promise<Started | undefined>): Promise<Started | undefined> {
    this.users++;
    this.stopIdling();
    const starting = this.currentParent().then((parent) => parent && use(parent));
    const ended = (): void => {
      if (--this.users === 0 && !this.closed) this.becomeIdle();
    };
    void starting.then((started) => started?.exited).then(ended, ended);
    // The visitor who waits comes first. Then the other programs are readied for theirs.
    void starting.then(() => this.prepareAll()).catch(() => {});
    return starting;
  }

  /** Starts a parent and readies the programs, with no visitor waiting. */
  warmUp(): void {
    void this.lend(async () => undefined);
  }

  /** The parent takes no more runs, and ends after its last one. The next run that is wanted gets a new one. */
  async outdate(parent: Parent): Promise<void> {
    const { current } = this;
    if ((await current?.ready) === parent && this.current === current) this.letGo();
  }

  async close(): Promise<void> {
    const starting = this.current?.ready;
    this.closed = true;
    this.giveWay();
    await Promise.all([starting, ...[...this.parents].map((parent) => parent.stop())]);
  }

  private async currentParent(): Promise<Parent | undefined> {
    if (!this.current && !this.closed) {
      const scope = this.parts.scope.child();
      this.current = {
        scope,
        ready: this.startParent(scope).catch((error) => this.pause(scope, messageOf(error))),
      };
    }
    return this.current?.ready;
  }

  private async prepareAll(): Promise<void> {
    const { current } = this;
    if (!current || current.prepared) return;
    current.prepared = true;
    const parent = await current.ready;
    for (const member of this.members) if (parent && !current.scope.closed) await member.prepare(parent);
  }

  private letGo(): void {
    this.current?.scope.close();
    this.current = undefined;
  }

  private becomeIdle(): void {
    const { idle } = this.warmers;
    this.cancelIdle = this.parts.scope.after(WARM_LIMITS.idleMs, () => this.giveWay());
    if (idle.add(this).size > WARM_LIMITS.idleParents) [...idle][0]?.giveWay();
  }

  private stopIdling(): void {
    this.cancelIdle();
    this.warmers.idle.delete(this);
  }

  private giveWay(): void {
    this.stopIdling();
    this.letGo();
  }

  private async startParent(scope: Scope): Promise<Parent> {
    const { launch, size } = this.environment;
    const grants = [...this.members].flatMap((member) => member.grants());
    // The program that the environment was first made for may have left, with its folder.
    const folder = [...this.members].map(({ spec }) => spec.folder).find(isFolder) ?? launch.folder;
    const parent = new Parent({ ...launch, folder }, size, this.parts);
    this.parents.add(parent);
    scope.onClose(() => parent.retire());
    await parent.start(grants, scope.signal).catch(async (error: unknown) => {
      await this.discard(parent);
      throw error;
    });
    void parent.gone.then(() => this.replace(parent, scope));
    return parent;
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
    this.parts.scope.after(WARM_LIMITS.restartMs, () => this.warmUp());
  }

  /** Has runs start plainly for a while. */
  private pause(scope: Scope, reason: string): undefined {
    if (scope.closed) return;
    this.warn(`The program starts plainly, not warm: ${reason}.`);
    scope.after(WARM_LIMITS.idleMs, () => this.letGo());
  }

  /** Each different text is logged once. */
  private warn(text: string): void {
    const program = [...this.members].map(({ spec }) => spec.id).join(" ");
    if (!this.warnings.has(text)) this.parts.log.warn({ program }, text);
    this.warnings.add(text);
  }
}
