// `termcade install`: gives each program of a site its libraries, and builds those that have a `build`.
import { OperatorError } from "../../config/operator-error.ts";
import type { Site } from "../../site/site.ts";
import type { NewFolder } from "../scratch.ts";
import { built } from "./build.ts";
import { type Installed, readInstalled, withInstalled, writeInstalled } from "./installed.ts";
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

  /** Installs a site's libraries and gives them to its entries. A server goes on using the earlier ones. */
  async tryLibraries(site: Site): Promise<void> {
    const before = readInstalled(this.siteFolder);
    withInstalled(site, { ...before, placements: await this.place(site, before) });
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
    if (retry)
      for (const each of Object.values(before.placements))
        if (each.problems.length > 0) each.wanted = undefined;
    const installed = {
      placements: await this.place(site, before),
      updated: { ...before.updated, ...Object.fromEntries(updated.map((id) => [id, Date.now()])) },
    };
    writeInstalled(this.siteFolder, installed);
    this.libraries.removeUnused(installed.placements, before.placements);
    const problems = new Map<string, string[]>();
    for (const entry of withInstalled(site, installed).programs) {
      try {
        problems.set(entry.spec.id, [
          ...entry.problems,
          ...(await built(entry.spec, this.surroundings.env, { retry })).problems,
        ]);
      } catch (error) {
        if (!(error instanceof OperatorError)) throw error;
        problems.set(entry.spec.id, [...entry.problems, `It is unavailable, since ${error.message}`]);
      }
    }
    return problems;
  }

  private place(site: Site, before: Installed): Promise<Installed["placements"]> {
    return this.libraries.place(
      site.programs.map(({ spec }) => spec),
      before.placements,
    );
  }
}
