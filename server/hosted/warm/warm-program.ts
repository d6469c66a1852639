// `warm`: starts a program's runs as forks of a parent that has imported its libraries.
import { statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { messageOf } from "../../config/operator-error.ts";
import { unlessAborted } from "../../runtime/abort.ts";
import type { Reach } from "../confinement/confinement.ts";
import type { Grant } from "../confinement/landlock.ts";
import { isWithin, realOf } from "../confinement/paths.ts";
import { holdsOthers, otherFolders, type ViewParts } from "../confinement/view.ts";
import type { Launch } from "../launch.ts";
import { launchOf } from "../process/environment.ts";
import type { Started, Starter } from "../process/start.ts";
import type { ProgramSpec } from "../spec.ts";
import { pythonCommand } from "./command.ts";
import { ownEnvironment, privateVariables, sharedEnvironment } from "./environment.ts";
import { Errands, type Survey } from "./errands.ts";
import type { Import, NoFork, ParentParts } from "./parent.ts";
import type { Member, Warmer, Warmers, Warmth } from "./warmer.ts";

/** A program that is `alone` could tell that its parent serves others too, and so needs one of its own. */
type Verdict = "ready" | "alone" | NoFork | { refused: string; lasting: true };
type ChangeTimes = Survey["changeTimes"];

/** Says why a program can never start warm, if it cannot. */
export function obstacleToWarmth(spec: ProgramSpec, launch: Launch, parts: ViewParts): string | undefined {
  if (!pythonCommand(spec.command)) return "its command is not python3 FILE";
  // A parent can reach the terminals and copies of all programs, so no run may choose what it imports. A folder with
  // other programs in it has its installation made read-only.
  if (spec.ownFiles || otherFolders(realOf(spec.folder), parts).length === 0) return undefined;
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
  readonly id: string;
  readonly folder: string;
  private readonly parts: ParentParts;
  private readonly launch: Launch;
  private warmer: Warmer;
  /** This is the latest preparation. It holds for one parent, until one of the program's files changes. */
  private preparation: { warmth: Warmth; verdict: Promise<Verdict>; changeTimes: ChangeTimes } | undefined;
  /** These modules passed their trial and then ended the parent. */
  private readonly spoilers = new Set<string>();
  private readonly warnings = new Set<string>();

  constructor(
    private readonly spec: ProgramSpec,
    private readonly warmers: Warmers,
    private readonly reachOf: (launch: Launch) => Reach,
    private readonly cold: Starter,
  ) {
    ({ id: this.id, folder: this.folder } = spec);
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
    const folder = realOf(this.folder);
    // A player's copy is made elsewhere, and the project itself is only read.
    return grants.map((grant) =>
      this.spec.ownFiles && grant.path === folder ? { ...grant, access: "read" } : grant,
    );
  }

  async prepare(warmth: Warmth): Promise<Verdict> {
    if (this.preparation?.warmth !== warmth || isEdited(this.preparation.changeTimes)) {
      const changeTimes = {};
      const verdict = this.loadLibraries(warmth, changeTimes).catch((error) => ({
        refused: messageOf(error),
      }));
      this.preparation = { warmth, verdict, changeTimes };
    }
    const { preparation } = this;
    const verdict = await preparation.verdict;
    const mayPass = typeof verdict === "object" && !("lasting" in verdict);
    if (mayPass && this.preparation === preparation) this.preparation = undefined;
    const readsOwn = privateVariables(this.spec).some((name) => warmth.variablesRead.has(name));
    return this.isShared && readsOwn ? "alone" : verdict;
  }

  private get isShared(): boolean {
    return this.warmer.environment.key !== undefined;
  }

  /** Resolves with undefined if the run must start plainly. */
  private async fork(
    launch: Launch,
    terminal: string,
    signal: AbortSignal,
  ): Promise<Started | "again" | undefined> {
    const { warmer } = this;
    let again = false;
    const started = await warmer.lend(async (warmth) => {
      signal.throwIfAborted();
      const verdict = await unlessAborted(signal, this.prepare(warmth));
      const answer = verdict === "ready" ? await this.forkFrom(warmth, launch, terminal) : verdict;
      if (typeof answer === "object" && "tree" in answer) return answer;
      if (typeof answer === "object") this.warn(`The program starts plainly, not warm: ${answer.refused}.`);
      if (answer === "outdated") await warmer.outdate(warmth);
      if (answer === "alone" && this.warmer === warmer) {
        this.warmer = this.warmers.join(this, ownEnvironment(this.spec, this.launch));
        void this.warmers.leave(this, warmer);
      }
      again = answer === "outdated" || this.warmer !== warmer;
      return undefined;
    });
    return again ? "again" : started;
  }

  private async forkFrom({ parent }: Warmth, launch: Launch, terminal: string): Promise<Started | NoFork> {
    const reach = this.reachOf(launch);
    if (parent.covers(reach)) return parent.fork(launch, terminal, reach);
    const isCurrent = parent.covers({ ...reach, grants: this.grants() });
    return isCurrent ? { refused: "a run needs a path that its parent cannot reach" } : "outdated";
  }

  /** It fills in `changeTimes` once it has read the program. */
  private async loadLibraries(warmth: Warmth, changeTimes: ChangeTimes): Promise<Verdict> {
    const reach = { grants: this.grants(), sockets: false };
    if (!warmth.parent.covers(reach)) return "outdated";
    const errands = new Errands(warmth.parent, this.launch, reach, this.parts);
    const survey = await errands.survey();
    if (typeof survey === "string" || "refused" in survey) return survey;
    Object.assign(changeTimes, survey.changeTimes);
    if (survey.picksByOrder)
      return {
        refused: `it picks from a set by its order (${survey.picksByOrder}), which all forks have in common`,
        lasting: true,
      };
    if (survey.setsScene && this.isShared) return "alone";
    for (const library of survey.present) warmth.loaded.add(library.join(" "));
    const loaded = new Set<string>();
    for (const library of survey.libraries.filter(([module]) => !this.spoilers.has(module))) {
      const isLoaded = (): boolean => warmth.loaded.has(library.join(" "));
      const outcome =
        isLoaded() || (await warmth.trials(() => isLoaded() || this.load(library, warmth, errands)));
      if (typeof outcome !== "boolean") return outcome;
      if (outcome) loaded.add(library[0]);
    }
    this.parts.log.info({ program: this.id, libraries: [...loaded] }, "A program is warm");
    return "ready";
  }

  /** An import cannot be undone, so it is tried in a fork first. Resolves with false if it is left to each run. */
  private async load(library: Import, warmth: Warmth, errands: Errands): Promise<boolean | Verdict> {
    const trial = await errands.tryImport(library, this.isShared);
    if (typeof trial === "string" || "refused" in trial) return trial;
    if (this.isShared && privateVariables(this.spec).some((name) => trial.variables.includes(name)))
      return "alone";
    if (trial.reason) return this.leaveOut(library, trial.reason);
    for (const name of trial.variables) warmth.variablesRead.add(name);
    const result = await warmth.parent.load(library, this.isShared ? "/" : this.folder);
    if (result === "loaded") return Boolean(warmth.loaded.add(library.join(" ")));
    if (result === "gone") return result;
    this.spoilers.add(library[0]);
    this.leaveOut(library, result.unfit);
    return "outdated";
  }

  private leaveOut([module]: Import, reason: string): false {
    this.warn(`${module} is not loaded ahead, because ${reason}. Each run imports it.`);
    return false;
  }

  /** Each different text is logged once. */
  private warn(text: string): void {
    if (!this.warnings.has(text)) this.parts.log.warn({ program: this.id }, text);
    this.warnings.add(text);
  }
}

function isEdited(changeTimes: ChangeTimes): boolean {
  return Object.entries(changeTimes).some(
    ([path, time]) => String(statSync(path, { bigint: true, throwIfNoEntry: false })?.mtimeNs) !== time,
  );
}
