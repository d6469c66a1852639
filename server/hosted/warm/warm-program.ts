// `warm`: starts a program's runs as forks of a parent that has imported its libraries.

import { statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { messageOf } from "../../config/operator-error.ts";
import { isWithin, realPathOf } from "../../config/real-path.ts";
import { unlessAborted } from "../../runtime/scope.ts";
import type { Reach } from "../confinement/confinement.ts";
import type { Grant } from "../confinement/landlock.ts";
import { holdsOthers, otherFolders, type ViewParts } from "../confinement/view.ts";
import type { Launch } from "../launch.ts";
import { launchOf } from "../process/environment.ts";
import type { Started, Starter } from "../process/start.ts";
import type { ProgramSpec } from "../spec.ts";
import { pythonCommand } from "./command.ts";
import { ownEnvironment, privateVariables, sharedEnvironment } from "./environment.ts";
import { Errands, type Survey } from "./errands.ts";
import { type Import, NoFork, type Parent, type ParentParts } from "./parent.ts";
import type { Member, Warmer, Warmers } from "./warmer.ts";

type ChangeTimes = Survey["changeTimes"];

/** A preparation holds for one parent, until one of the program's files changes. */
interface Preparation {
  parent: Parent;
  /** It resolves with undefined once the libraries are loaded. */
  obstacle: Promise<NoFork | undefined>;
  changeTimes: ChangeTimes;
}

/** Says why a program can never start warm, if it cannot. */
export function obstacleToWarmth(spec: ProgramSpec, launch: Launch, parts: ViewParts): string | undefined {
  if (!pythonCommand(spec.command)) return "its command is not python3 FILE";
  // A parent can reach the terminals and copies of all programs, so no run may choose what it imports. A folder with
  // other programs in it has its installation made read-only.
  if (spec.ownFiles || otherFolders(realPathOf(spec.folder), parts).length === 0) return undefined;
  const [python = ""] = spec.command;
  const commands = python.includes("/") ? [python] : (launch.env.PATH ?? "").split(delimiter);
  const libraries = (launch.env.PYTHONPATH ?? "").split(delimiter).slice(1);
  const changeable = [...(holdsOthers(spec, parts) ? [] : commands), ...libraries].map((path) =>
    resolve(spec.folder, path),
  );
  return changeable.some((path) => isWithin(path, spec.folder))
    ? "its Python is in its own folder, where a run could change it"
    : undefined;
}

export class WarmProgram implements Member {
  private readonly parts: ParentParts;
  private readonly launch: Launch;
  private warmer: Warmer;
  private preparation: Preparation | undefined;
  /** These modules passed their trial and then ended the parent. */
  private readonly spoilers = new Set<string>();
  private readonly warnings = new Set<string>();

  constructor(
    readonly spec: ProgramSpec,
    private readonly warmers: Warmers,
    private readonly reachOf: (launch: Launch) => Reach,
    private readonly cold: Starter,
  ) {
    this.parts = warmers.parts;
    this.launch = launchOf(spec, this.parts);
    const { site, env } = this.parts;
    const environment =
      site.folders.length > 1
        ? sharedEnvironment(spec, this.launch, env.HOME)
        : ownEnvironment(spec, this.launch);
    this.warmer = warmers.join(this, environment);
    if (spec.warm === "at start") this.warmer.warmUp();
  }

  readonly start: Starter = async (launch, terminal, signal) => {
    // The first try may find the parent outdated, or unfit for this program. The second then has a new one.
    const first = await this.fork(launch, terminal, signal);
    const second = first === "again" ? await this.fork(launch, terminal, signal) : first;
    return typeof second === "object" ? second : this.cold(launch, terminal, signal);
  };

  close(): Promise<void> {
    return this.warmers.leave(this, this.warmer);
  }

  grants(): Grant[] {
    const { grants } = this.reachOf(this.launch);
    const folder = realPathOf(this.spec.folder);
    // A player's copy is made elsewhere, and the project itself is only read.
    return grants.map((grant) =>
      this.spec.ownFiles && grant.path === folder ? { ...grant, access: "read" } : grant,
    );
  }

  /** Has the program's libraries loaded, unless they are. Resolves with the reason if this parent cannot serve it. */
  async prepare(parent: Parent): Promise<NoFork | undefined> {
    if (this.preparation?.parent !== parent || isEdited(this.preparation.changeTimes)) {
      const changeTimes = {};
      const obstacle = this.loadLibraries(parent, changeTimes).catch((error: unknown) =>
        error instanceof NoFork ? error : new NoFork("refused", messageOf(error)),
      );
      this.preparation = { parent, obstacle, changeTimes };
    }
    const { preparation } = this;
    const obstacle = await preparation.obstacle;
    if (obstacle?.kind === "refused" && this.preparation === preparation) this.preparation = undefined;
    return this.withholdsAnyOf(parent.variablesRead) ? new NoFork("alone") : obstacle;
  }

  private get isShared(): boolean {
    return this.warmer.environment.key !== undefined;
  }

  /** Tells whether the program has a value for one of these variables, which its shared parent is not given. */
  private withholdsAnyOf(variables: Set<string>): boolean {
    return this.isShared && privateVariables(this.spec).some((name) => variables.has(name));
  }

  /** Resolves with undefined if the run must start plainly, and with "again" if another parent may do. */
  private async fork(
    launch: Launch,
    terminal: string,
    signal: AbortSignal,
  ): Promise<Started | "again" | undefined> {
    const { warmer } = this;
    let again = false;
    const started = await warmer.lend(async (parent) => {
      signal.throwIfAborted();
      try {
        const obstacle = await unlessAborted(signal, this.prepare(parent));
        if (obstacle) throw obstacle;
        return await this.forkFrom(parent, launch, terminal);
      } catch (error) {
        if (!(error instanceof NoFork)) throw error;
        if (error.message) this.warn(`The program starts plainly, not warm: ${error.message}.`);
        if (error.kind === "outdated") await warmer.outdate(parent);
        if (error.kind === "alone" && this.warmer === warmer) {
          this.warmer = this.warmers.join(this, ownEnvironment(this.spec, this.launch));
          void this.warmers.leave(this, warmer);
        }
        again = error.kind === "outdated" || this.warmer !== warmer;
        return undefined;
      }
    });
    return again ? "again" : started;
  }

  private forkFrom(parent: Parent, launch: Launch, terminal: string): Promise<Started> {
    const reach = this.reachOf(launch);
    if (parent.covers(reach.grants)) return parent.fork(launch, terminal, reach);
    if (!parent.covers(this.grants())) throw new NoFork("outdated");
    throw new NoFork("refused", "a run needs a path that its parent cannot reach");
  }

  /** It fills in `changeTimes` once it has read the program. */
  private async loadLibraries(parent: Parent, changeTimes: ChangeTimes): Promise<undefined> {
    const grants = this.grants();
    if (!parent.covers(grants)) throw new NoFork("outdated");
    const errands = new Errands(parent, this.launch, grants, this.parts);
    const survey = await errands.survey();
    Object.assign(changeTimes, survey.changeTimes);
    if (survey.picksByOrder)
      throw new NoFork(
        "unsuitable",
        `it picks from a set by its order (${survey.picksByOrder}), which all forks have in common`,
      );
    if (survey.setsScene && this.isShared) throw new NoFork("alone");
    for (const library of survey.present) parent.noteLoaded(library);
    const loaded = new Set<string>();
    for (const library of survey.libraries.filter(([module]) => !this.spoilers.has(module))) {
      if (!parent.has(library)) await parent.trials(() => this.load(library, parent, errands));
      if (parent.has(library)) loaded.add(library[0]);
    }
    this.parts.log.info({ program: this.spec.id, libraries: [...loaded] }, "A program is warm");
  }

  /** An import cannot be undone, so it is tried in a fork first. A library that fails there is left to each run. */
  private async load(library: Import, parent: Parent, errands: Errands): Promise<void> {
    // Another program may have loaded it while this one waited for its turn.
    if (parent.has(library)) return;
    const trial = await errands.tryImport(library, this.isShared);
    if (this.withholdsAnyOf(new Set(trial.variables))) throw new NoFork("alone");
    if (trial.reason) return this.leaveOut(library, trial.reason);
    for (const name of trial.variables) parent.variablesRead.add(name);
    const unfit = await parent.load(library, this.isShared ? "/" : this.spec.folder);
    if (!unfit) return parent.noteLoaded(library);
    this.spoilers.add(library[0]);
    this.leaveOut(library, unfit);
    throw new NoFork("outdated");
  }

  private leaveOut([module]: Import, reason: string): void {
    this.warn(`${module} is not loaded ahead, because ${reason}. Each run imports it.`);
  }

  /** Each different text is logged once. */
  private warn(text: string): void {
    if (!this.warnings.has(text)) this.parts.log.warn({ program: this.spec.id }, text);
    this.warnings.add(text);
  }
}

function isEdited(changeTimes: ChangeTimes): boolean {
  return Object.entries(changeTimes).some(
    ([path, time]) => String(statSync(path, { bigint: true, throwIfNoEntry: false })?.mtimeNs) !== time,
  );
}
