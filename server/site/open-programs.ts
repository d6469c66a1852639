// Readies one version of a hosted program, and notices when that is no longer the program which the site describes.
import { accessSync, closeSync, constants, fstatSync, openSync, readdirSync, statSync } from "node:fs";
import { delimiter, extname, resolve } from "node:path";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import type { Hosting } from "../hosted/host.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import { quoted } from "../setup/shell.ts";
import { lastSaved } from "./sources.ts";

const SCRIPT = /^[^-].*\.(?:py|[cm]?js|rb|sh|pl|php|lua|jar)$/;
const NAMED_FILES = 5;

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

/** Throws an `OperatorError` if the program's folder, command or script is not there. */
export function checkFiles(spec: ProgramSpec, env: NodeJS.ProcessEnv): void {
  const missing = missingPart(spec, env);
  if (missing) throw new OperatorError(missing);
}

function missingPart(spec: ProgramSpec, env: NodeJS.ProcessEnv): string | undefined {
  const { folder, command } = spec;
  const [program = ""] = command;
  if (!orUndefined(() => statSync(folder).isDirectory())) return `there is no folder ${folder}.`;
  // The build has yet to make what the command runs.
  if (spec.build) return undefined;
  const folders = program.includes("/")
    ? ["."]
    : (env.PATH ?? "/usr/local/bin:/usr/bin:/bin").split(delimiter);
  if (!folders.some((each) => isFile(resolve(folder, each, program))))
    return `there is no command ${program}.`;
  const script = missingScript(spec);
  return script && `its folder has no file ${script}.`;
}

function missingScript({ folder, command }: ProgramSpec): string | undefined {
  const script = command.slice(1).find((word) => !word.startsWith("-")) ?? "";
  return SCRIPT.test(script) && !script.includes(" ") && !isFile(resolve(folder, script))
    ? script
    : undefined;
}

/** `termcade host` checks only this. For a missing command, its visitor gets the shell's own error. */
export function checkScript(spec: ProgramSpec): void {
  const script = missingScript(spec);
  if (!script) return;
  const names = readdirSync(spec.folder).sort();
  const [found] = [
    names.filter(
      (name) => name.toLowerCase().includes(extname(script)) && isFile(resolve(spec.folder, name)),
    ),
    names.map((name) => `${name}/${script}`).filter((path) => isFile(resolve(spec.folder, path))),
  ].filter((files) => files.length > 0);
  const advice = found
    ? `It has ${found.slice(0, NAMED_FILES).join(", ")}. To serve another file, end the command with: -- ` +
      spec.command.map((word) => (word === script ? quoted(found[0] ?? "") : word)).join(" ")
    : "Run termcade host in the program's folder.";
  throw new OperatorError(`This folder has no file ${script}. ${advice}`);
}

function isFile(path: string): boolean {
  const isReadableFile = orUndefined(() => {
    accessSync(path, constants.R_OK);
    return statSync(path).isFile();
  });
  return isReadableFile === true;
}

/** Gives undefined for a path that cannot be reached, whatever the reason. */
function orUndefined<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
