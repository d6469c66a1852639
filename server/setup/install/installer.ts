// `termcade install`: gives each program of a site its libraries, and builds those that have a `build`.
import { OperatorError } from "../../config/operator-error.ts";
import type { ProgramSpec } from "../../hosted/spec.ts";
import type { Site } from "../../site/site.ts";
import type { NewFolder } from "../scratch.ts";
import { built } from "./build.ts";
import { readInstalled, withInstalled, writeInstalled } from "./installed.ts";
import { Libraries } from "./libraries.ts";
import { Pip } from "./pip.ts";

/** What a command that installs is given. */
export interface Surroundings {
  env: NodeJS.ProcessEnv;
  newFolder: NewFolder;
  /** Says what is being waited for. */
  progress: (line: string) => void;
}

/** One of these serves a whole command, so that pip is asked nothing twice. */
export class Installer {
  private readonly libraries: Libraries;

  constructor(
    private readonly siteFolder: string,
    private readonly surroundings: Surroundings,
  ) {
    const { env, newFolder, progress } = surroundings;
    this.libraries = new Libraries(siteFolder, new Pip(siteFolder, env, newFolder), progress);
  }

  /** Installs a site's libraries and gives them to its entries. Nothing is stored, so a server keeps the earlier ones. */
  async tryLibraries(site: Site): Promise<void> {
    const before = readInstalled(this.siteFolder);
    withInstalled(site, { ...before, placements: await this.libraries.place(site, before.placements) });
  }

  /**
   * Returns what went wrong, by the program's id. With `retry`, what failed earlier is tried
   * again although nothing has changed. `updated` names the programs that have new files.
   */
  async install(
    site: Site,
    { retry = false, updated = [] as string[] } = {},
  ): Promise<Map<string, string[]>> {
    const before = readInstalled(this.siteFolder);
    for (const placement of before.placements.values())
      if (retry && placement.problems.length > 0) placement.wanted = undefined;
    const installed = { ...before, placements: await this.libraries.place(site, before.placements) };
    for (const id of updated) installed.updated.set(id, Date.now());
    writeInstalled(this.siteFolder, installed);
    this.libraries.removeUnused(installed.placements, before.placements);
    const all = new Map<string, string[]>();
    for (const { spec, problems } of withInstalled(site, installed).programs)
      all.set(spec.id, [...problems, ...(await this.build(spec, retry))]);
    return all;
  }

  /** Returns what went wrong. */
  private async build(spec: ProgramSpec, retry: boolean): Promise<string[]> {
    try {
      return (await built(spec, this.surroundings.env, { retry })).problems;
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      return [`It is unavailable, since ${error.message}`];
    }
  }
}
