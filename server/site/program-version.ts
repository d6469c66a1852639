// Readies one version of a hosted program, and notices when that is no longer the program which the site describes.

import { closeSync, constants, fstatSync, openSync, statSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import picomatch from "picomatch";
import { messageOf, orUndefined } from "../config/operator-error.ts";
import { isNeverOwnCode, VENV_MARK } from "../config/tool-folders.ts";
import type { Hosting } from "../hosted/host.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import { missingPart } from "./open-programs.ts";

/** An editor's own files, such as `.#run.py`, begin with a dot. */
const SOURCE = /^[^.].*\.(?:pyw?|[cm]?[jt]s|c|h|cc|cpp|hpp|cs|java|kt|go|rs|rb|sh|pl|php|lua)$/i;
/** The search ends after this many names. It takes the folders nearest to the top first. */
const MOST_NAMES = 5000;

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

/** Returns when a source file was last changed. What the program itself writes must not count, so data is left out. */
async function lastSaved({
  folder,
  command: [program = "", script = ""],
  keepFiles,
}: ProgramSpec): Promise<number> {
  // A pattern as wide as `**` does not mean that the program writes its own code.
  const isKept = picomatch(keepFiles.filter((pattern) => SOURCE.test(pattern)));
  const sources = (await sourcesIn(folder)).filter((path) => path === script || !isKept(path));
  // Unlike the time of modification, this one also rises when an older file is moved into place.
  const times = [program, ...sources].map((path) =>
    stat(resolve(folder, path)).then(
      (file) => (file.isFile() ? file.ctimeMs : 0),
      () => 0,
    ),
  );
  return Math.max(...(await Promise.all(times)));
}

async function sourcesIn(root: string): Promise<string[]> {
  const [folders, sources]: [string[], string[]] = [[""], []];
  let names = 0;
  for (const folder of folders) {
    const found = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
    if (folder && found.some(({ name }) => name === VENV_MARK)) continue;
    for (const each of found) {
      if (++names > MOST_NAMES) return sources;
      if (each.isDirectory() && !isNeverOwnCode(each.name)) folders.push(join(folder, each.name));
      else if (SOURCE.test(each.name)) sources.push(join(folder, each.name));
    }
  }
  return sources;
}
