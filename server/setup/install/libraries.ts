// Gives each program an environment with its requirements. Programs share one if pip finds that their lists fit together.
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, isAbsolute, join } from "node:path";
import pLimit from "p-limit";
import { OperatorError } from "../../config/operator-error.ts";
import type { ProgramSpec } from "../../hosted/spec.ts";
import type { Site } from "../../site/site.ts";
import { SETUP_LIMITS } from "../limits.ts";
import { Project } from "../project.ts";
import { digestOf, listingOf } from "../tree.ts";
import { environmentsIn, type Placement, type Placements, touch } from "./installed.ts";
import type { Order, Pip } from "./pip.ts";
import { readRequirements, usualRequirements } from "./requirements.ts";

/** One program's requirements. `lines` shrinks to those that can be installed. */
interface Want extends Order, Pick<Placement, "wanted" | "origin" | "problems"> {
  id: string;
}

/** Programs that share an environment. They all have the same origin. */
interface Group {
  origin: string;
  members: Want[];
  /** This is undefined until an environment is installed that has all the members' lines. */
  environment: string | undefined;
}

/** Records that a program's requirements could not be installed. It throws any error that is not the operator's. */
type Fail = (id: string, error: unknown) => undefined;

export class Libraries {
  private readonly folder: string;
  private readonly limit = pLimit(availableParallelism());

  constructor(
    private readonly siteFolder: string,
    private readonly pip: Pip,
    private readonly progress: (line: string) => void,
  ) {
    this.folder = environmentsIn(siteFolder);
  }

  /** Installs what is missing. It changes no environment that exists, so the result has no effect until it is stored. */
  async place({ programs }: Site, before: Placements): Promise<Placements> {
    const placed: Placements = new Map();
    // Such a program keeps the libraries that it had, and is tried again next time.
    const fail: Fail = (id, error) => {
      if (!(error instanceof OperatorError)) throw error;
      const problems = [`Its requirements are not installed: ${error.message}`];
      placed.set(id, { origin: "", lines: [], ...before.get(id), wanted: undefined, problems });
    };
    const wants = await Promise.all(
      programs.map(({ spec }) => this.wantOf(spec).catch((error) => fail(spec.id, error))),
    );
    const groups: Group[] = [];
    const waiting: Want[] = [];
    for (const want of wants.filter((each) => each !== undefined)) {
      const earlier = before.get(want.id);
      if (earlier && this.satisfies(earlier, want)) {
        const { environment, lines, problems } = earlier;
        const group = groups.find((each) => each.environment === environment);
        (group ?? newGroup(groups, want, environment)).members.push({ ...want, lines, problems });
        placed.set(want.id, earlier);
      } else waiting.push(want);
    }
    if (waiting.length > 0) this.progress(`Asking pip for the requirements of ${idsOf(waiting)}.`);
    for (const party of await this.partiesOf(waiting, fail)) await this.admit(party, groups);
    await this.limit.map(groups, async (group) => {
      try {
        const environment = await this.environmentFor(group);
        for (const want of group.members) placed.set(want.id, placementOf(want, environment));
      } catch (error) {
        for (const want of group.members) if (waiting.includes(want)) fail(want.id, error);
      }
    });
    return placed;
  }

  /** Removes the environments that have long been unused. One that was in use `before` is unused from now on. */
  removeUnused(placed: Placements, before: Placements): void {
    const namesIn = (placements: Placements): unknown[] =>
      Array.from(placements.values(), ({ environment }) => environment);
    for (const name of existsSync(this.folder) ? readdirSync(this.folder) : []) {
      const path = join(this.folder, name);
      if (namesIn(placed).includes(name)) continue;
      if (namesIn(before).includes(name)) touch(path);
      else if (Date.now() - statSync(path).mtimeMs > SETUP_LIMITS.unusedEnvironmentMs)
        rmSync(path, { recursive: true });
    }
  }

  private satisfies({ wanted, environment }: Placement, want: Want): boolean {
    return wanted === want.wanted && (!environment || existsSync(join(this.folder, environment)));
  }

  /** A Python program that lists nothing gets what the site's own requirements.txt lists, or else the usual libraries. */
  private async wantOf({ id, folder, command: [command = ""] }: ProgramSpec): Promise<Want | undefined> {
    const isPython = /^python[\d.]*$/.test(basename(command));
    // A command such as `.venv/bin/python` has its libraries already.
    if (!existsSync(folder) || (isPython && command.includes("/") && !isAbsolute(command))) return undefined;
    const [own, site] = [new Project(folder), new Project(this.siteFolder)];
    const ways = [
      [own, readRequirements],
      [site, readRequirements],
      [own, usualRequirements],
    ] as const;
    for (const [project, read] of ways.slice(0, isPython ? ways.length : 1)) {
      const { options, lines, isPrivate } = read(project);
      if (lines.length === 0) continue;
      const python = await this.pip.python(isPython ? command : "python3");
      const origin = digestOf(
        JSON.stringify([python.kind, options, isPrivate && [id, packageFiles(project)]]),
      );
      const wanted = digestOf(JSON.stringify([origin, lines]));
      const ownFolder = isPrivate ? project.root : undefined;
      return { id, wanted, origin, python, options, lines, folder: ownFolder, problems: [] };
    }
    return undefined;
  }

  /** Returns sets of programs whose lines are known to install. A class whose lists all fit takes pip one call. */
  private async partiesOf(wants: Want[], fail: Fail): Promise<Want[][]> {
    const origins = [...new Set(wants.map(({ origin }) => origin))];
    const parties = origins.map(async (origin) => {
      const alike = wants.filter((want) => want.origin === origin);
      if (await this.limit(() => this.fit(alike))) return [alike];
      const sorted = await this.limit.map(alike, (want) =>
        this.leaveOutBadLines(want).then(
          () => [[want]],
          (error) => fail(want.id, error) ?? [],
        ),
      );
      return sorted.flat();
    });
    return (await Promise.all(parties)).flat();
  }

  private async fit(wants: Want[]): Promise<boolean> {
    try {
      return (await this.pip.refusal(orderOf(wants))) === undefined;
    } catch (error) {
      if (error instanceof OperatorError) return false;
      throw error;
    }
  }

  /** Finds the lines that pip refuses by halving the list. */
  private async leaveOutBadLines(want: Want): Promise<void> {
    const kept: string[] = [];
    const add = async (lines: string[]): Promise<void> => {
      const refusal = await this.pip.refusal(orderOf([{ ...want, lines: [...kept, ...lines] }]));
      if (refusal === undefined) kept.push(...lines);
      else if (lines.length === 1)
        want.problems.push(`Its requirement ${lines[0]} is left out: ${refusal.replace(/\.?$/, ".")}`);
      else
        for (const half of [lines.slice(0, lines.length >> 1), lines.slice(lines.length >> 1)])
          await add(half);
    };
    await add(want.lines);
    this.progress(`Fetched the requirements of ${want.id}.`);
    want.lines = kept;
  }

  /** Puts programs into a group that has all their lines, or else into one of the largest that they fit, or a new one. */
  private async admit(party: Want[], groups: Group[]): Promise<void> {
    const [first] = party;
    if (!first) return;
    const alike = groups.filter(
      ({ origin, members }) => origin === first.origin && linesOf(members).length > 0,
    );
    const covering = alike.find(
      ({ members }) => linesOf([...members, ...party]).length === linesOf(members).length,
    );
    if (covering) return void covering.members.push(...party);
    const largest = alike.toSorted((a, b) => b.members.length - a.members.length);
    for (const group of largest.slice(0, SETUP_LIMITS.environmentsTried)) {
      if (!(await this.fit([...group.members, ...party]))) continue;
      group.members.push(...party);
      group.environment = undefined;
      return;
    }
    newGroup(groups, first, undefined).members.push(...party);
  }

  private async environmentFor({ origin, members, environment }: Group): Promise<string | undefined> {
    const order = orderOf(members);
    if (environment || order.lines.length === 0) return environment;
    const name = digestOf(JSON.stringify([origin, order.lines]));
    if (existsSync(join(this.folder, name))) return name;
    this.progress(`Installing the libraries of ${idsOf(members)}.`);
    await this.pip.install(order, join(this.folder, name));
    return name;
  }
}

function newGroup(groups: Group[], { origin }: Want, environment: string | undefined): Group {
  const group = { origin, members: [], environment };
  groups.push(group);
  return group;
}

function placementOf(
  { wanted, origin, lines, folder, problems }: Want,
  shared: string | undefined,
): Placement {
  const environment = lines.length > 0 ? shared : undefined;
  return { wanted, origin, lines, environment, isPrivate: folder !== undefined, problems };
}

function idsOf(wants: Want[]): string {
  return wants.map(({ id }) => id).join(", ");
}

function linesOf(wants: Want[]): string[] {
  return [...new Set(wants.flatMap(({ lines }) => lines))].sort();
}

/** Puts the requirements of programs of one origin together. */
function orderOf(wants: Want[]): Order {
  const [first] = wants;
  if (!first) throw new Error("An order needs a program");
  const { python, options, folder } = first;
  return { python, options, folder, lines: linesOf(wants) };
}

/** A private environment is made anew when one of these changes. */
function packageFiles(project: Project): unknown {
  return listingOf(
    project.root,
    project.files().filter((file) => /\.(?:whl|zip|gz|tgz|py|toml|cfg)$|constraint/.test(file)),
  );
}
