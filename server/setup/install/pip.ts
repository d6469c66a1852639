// Calls pip. It is confined like a run, since installing a package can run that package's code.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { OperatorError } from "../../config/operator-error.ts";
import type { ProgramSpec } from "../../hosted/spec.ts";
import { readProgramOptions } from "../../site/options.ts";
import { programEntry } from "../../site/site.ts";
import { SETUP_LIMITS } from "../limits.ts";
import type { NewFolder } from "../scratch.ts";
import { copyProject } from "../tree.ts";
import { INSTALL_FOLDER } from "./installed.ts";
import { linksIn } from "./requirements.ts";
import { runStep } from "./step.ts";

const QUIETLY = ["--disable-pip-version-check", "--no-input", "--no-color", "--quiet", "--retries=1"];
/** Prints what compiled libraries are made for, and the interpreter's own path, which spares a version manager's shim. */
const IDENTIFY =
  "import sys, sysconfig; print(sys.implementation.cache_tag, sysconfig.get_platform()); print(sys.executable)";

/** What pip is asked for. */
export interface Order {
  python: Python;
  options: string[];
  lines: string[];
  /** The project's folder, if the lines name files in it. */
  folder: string | undefined;
}

export interface Python {
  /** What a program's entry calls it. */
  command: string;
  path: string;
  /** Such as `cpython-312 linux-x86_64`. */
  kind: string;
}

/** The operator's settings for pip, as variables, since confined pip cannot read their files. */
type Settings = Record<string, string>;

export class Pip {
  private readonly pythons = new Map<string, Promise<Python>>();
  private readonly settings = new Map<string, Promise<Settings>>();
  private readonly refusals = new Map<string, Promise<string | undefined>>();
  /** The options under which no index could be reached. */
  private readonly offline = new Set<string>();

  constructor(
    private readonly siteFolder: string,
    private readonly env: NodeJS.ProcessEnv,
    private readonly newFolder: NewFolder,
  ) {}

  python(command: string): Promise<Python> {
    return remembered(this.pythons, command, async () => {
      const [kind = "", path = ""] = (await this.ask({ command, path: command }, "-c", IDENTIFY)).split("\n");
      return { command, path, kind };
    });
  }

  /** Returns pip's reason if it cannot find and build all of these together. */
  refusal(order: Order): Promise<string | undefined> {
    return remembered(this.refusals, JSON.stringify(order), () =>
      this.run(order, ["wheel", "--wheel-dir=.wheels"]),
    );
  }

  /** Makes the folder `target`, whole or not at all. */
  async install(order: Order, target: string): Promise<void> {
    const partial = `${target}.${process.pid}`;
    mkdirSync(partial, { recursive: true });
    try {
      // pip would otherwise read every package of the interpreter's, only to warn of conflicts with them.
      const words = ["install", "--no-user", "--no-warn-conflicts", `--target=${partial}`];
      const refusal = await this.run(order, words, [partial]);
      if (refusal) throw new OperatorError(refusal);
      if (!existsSync(target)) renameSync(partial, target);
    } finally {
      rmSync(partial, { recursive: true, force: true });
    }
  }

  /** Returns pip's reason if it fails. It throws if no requirement is at fault, and the same ones may install later. */
  private async run(
    { python, options, lines, folder }: Order,
    words: string[],
    writes: string[] = [],
  ): Promise<string | undefined> {
    const unreachable = new OperatorError("pip cannot reach the package index. Are you offline?");
    if (this.offline.has(options.join()) && !folder) throw unreachable;
    const settings = await remembered(this.settings, python.path, () => this.settingsOf(python));
    const work = this.newFolder();
    if (folder) copyProject(folder, work);
    rmSync(join(work, "requirements.txt"), { force: true });
    writeFileSync(join(work, "requirements.txt"), [...options, ...lines].join("\n"));
    // A program's own package must not be able to leave something in the cache for the others.
    const cache = folder ? this.newFolder() : join(this.siteFolder, INSTALL_FOLDER, "cache");
    mkdirSync(cache, { recursive: true });
    const links = options.map(linksIn).filter((place) => place !== undefined);
    const reads = [...pathsIn(Object.values(settings)), ...pathsIn(links).filter(holdsOnlyPackages)];
    const { failure, output } = await runStep(
      pipAsProgram(python, work),
      {
        command: [python.path, "-m", "pip", ...words, ...QUIETLY, "--requirement=requirements.txt"],
        folder: work,
        env: { ...settings, PIP_CACHE_DIR: cache, PYTHONUTF8: "1", PYTHONSAFEPATH: "1" },
        reaches: [
          ...reads.map((path) => ({ path, writable: false })),
          ...[cache, ...writes].map((path) => ({ path, writable: true })),
        ],
      },
      this.env,
      SETUP_LIMITS.pipMs,
    );
    rmSync(work, { recursive: true, force: true });
    if (!failure) return undefined;
    const hasOnlyIndex = !folder && links.length === 0 && !settings.PIP_FIND_LINKS;
    if (hasOnlyIndex && /after connection broken/.test(output)) {
      this.offline.add(options.join());
      throw unreachable;
    }
    return causeIn(output) ?? failure;
  }

  private async settingsOf(python: Python): Promise<Settings> {
    const listed = (await this.ask(python, "-m", "pip", "config", "list")).matchAll(
      /^(global|install|:env:)\.([\w-]+)='(.*)'$/gm,
    );
    // pip lists the environment's settings first, and they win.
    const settings = Array.from(listed, ([, section, name = "", value = ""]) => ({ section, name, value }))
      .toSorted((a, b) => Number(a.section === ":env:") - Number(b.section === ":env:"))
      .filter(({ name }) => !/^(?:user|target|prefix|root|log|require-virtualenv|config-file)$/.test(name))
      .map(({ name, value }) => [
        `PIP_${name.toUpperCase().replaceAll("-", "_")}`,
        value.replaceAll("\\n", " "),
      ]);
    return { ...Object.fromEntries(settings), PIP_CONFIG_FILE: "/dev/null" };
  }

  /** Returns what the interpreter prints. It runs in an empty folder, so that it imports nothing of a project's. */
  private async ask({ command, path }: Omit<Python, "kind">, ...words: string[]): Promise<string> {
    try {
      return (await promisify(execFile)(path, words, { cwd: this.newFolder(), env: this.env })).stdout;
    } catch {
      throw new OperatorError(
        `there is no ${command} with pip. On Debian or Ubuntu: sudo apt-get install python3-pip`,
      );
    }
  }
}

/** Describes pip as a program with no options, so that it reaches no more than any program does. */
function pipAsProgram({ path }: Python, folder: string): ProgramSpec {
  const identity = { id: "pip", title: "pip", folder, command: [path], inheritsEnv: false, seats: undefined };
  return programEntry(readProgramOptions({}), identity).spec;
}

function remembered<Value>(known: Map<string, Value>, key: string, find: () => Value): Value {
  const value = known.get(key) ?? find();
  known.set(key, value);
  return value;
}

function pathsIn(settings: string[]): string[] {
  return settings
    .flatMap((value) => [value, ...value.split(" ")])
    .map((word) => (word.startsWith("file:///") ? fileURLToPath(word) : word))
    .filter((path) => isAbsolute(path) && existsSync(path));
}

/** A project may name a folder of wheels, but must not get to read any folder that it names. */
function holdsOnlyPackages(path: string): boolean {
  return statSync(path).isDirectory() && readdirSync(path).every((name) => /\.(?:whl|tar\.gz)$/.test(name));
}

/** pip ends with advice, after the line that says what went wrong. */
function causeIn(output: string): string | undefined {
  const errors = Array.from(output.matchAll(/^(?:pip: )?error: (.*)/gim), ([, text = ""]) => text.trim());
  const cause = errors.findLast((text) => !/^ResolutionImpossible|^Failed to build one/.test(text));
  if (cause && /^(?:metadata-generation-failed|subprocess-exited-with-error)/.test(cause))
    return `it cannot be built here (${/(.{0,200})\n\s*\[end of output\]/.exec(output)?.[1]?.trim() ?? cause})`;
  return cause
    ?.replace(/ \((?:from )?-r requirements\.txt \(line \d+\)\)| \(from line \d+ of .*\)/g, "")
    .slice(0, 300);
}
