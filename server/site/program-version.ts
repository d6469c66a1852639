// Readies one version of a hosted program, and notices when that is no longer the program which the site describes.

import { closeSync, constants, fstatSync, openSync, statSync } from "node:fs";
import { messageOf, orUndefined } from "../config/operator-error.ts";
import type { Hosting } from "../hosted/host.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import { missingPart } from "./open-programs.ts";
import { lastSaved } from "./sources.ts";

export class ProgramVersion {
  /** This is undefined if the program is unavailable. */
  hosting: Hosting | undefined;
  /** This says why the program is unavailable. */
  problem: string | undefined;
  /** These say that the latest build failed, if an earlier one runs. */
  buildProblems: string[] = [];
  private readonly options: string;
  /** While the folder is held open, no folder that takes its place can be given its inode. */
  private readonly folder: number | undefined;
  private readonly missing: string | undefined;
  private savedAt = Date.now();

  constructor(
    readonly spec: ProgramSpec,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    this.options = optionsOf(spec);
    this.folder = orUndefined(() => openSync(spec.folder, constants.O_DIRECTORY));
    this.missing = missingPart(spec, env);
  }

  /** Rejects if `openHosting` does, and the program is then unavailable. */
  async open(openHosting: (spec: ProgramSpec) => Promise<Hosting>): Promise<void> {
    try {
      if (this.spec.watch) this.savedAt = await lastSaved(this.spec);
      const { spec, problems } = this.spec.build
        ? await (await import("../setup/install/build.ts")).built(this.spec, this.env)
        : { spec: this.spec, problems: [] };
      this.buildProblems = problems;
      this.hosting = await openHosting(spec);
    } catch (error) {
      this.problem = messageOf(error);
      throw error;
    }
  }

  /** `thorough` also looks for saved source files, and gives an unavailable program another try. */
  async isOutdated(wanted: ProgramSpec, thorough: boolean): Promise<boolean> {
    if (optionsOf(wanted) !== this.options || this.isFolderReplaced()) return true;
    if (thorough && this.buildProblems.length > 0) return true;
    if (!this.hosting && (thorough || missingPart(wanted, this.env) !== this.missing)) return true;
    return (thorough || wanted.watch) && (await lastSaved(wanted)) > this.savedAt;
  }

  async close(): Promise<void> {
    if (this.folder !== undefined) closeSync(this.folder);
    await this.hosting?.close();
  }

  private isFolderReplaced(): boolean {
    const now = orUndefined(() => statSync(`${this.spec.folder}/`));
    return now?.ino !== (this.folder === undefined ? undefined : fstatSync(this.folder).ino);
  }
}

/** A new title needs no new version. */
function optionsOf(spec: ProgramSpec): string {
  return JSON.stringify({ ...spec, title: undefined });
}
