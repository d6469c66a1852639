// What `termcade install` has made in a site's `.termcade/` folder. No path in there names the site's own, so the site can move.
import { utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import type { Site } from "../../site/site.ts";
import { readRecord, writeRecord } from "../records.ts";

export const INSTALL_FOLDER = ".termcade";

/** What one program asked for, and which environment it was given. */
const placementShape = z.object({
  /** A digest of the program's requirements. It is missing if they must be tried again. */
  wanted: z.string().optional(),
  /** A digest of the interpreter and of where pip looks. Programs can share an environment only if theirs are equal. */
  origin: z.string(),
  /** The requirements that could be installed. */
  lines: z.array(z.string()),
  /** The name of its environment. */
  environment: z
    .string()
    .regex(/^[\da-f]+$/)
    .optional(),
  /** The program has brought libraries of its own. */
  isPrivate: z.boolean().optional(),
  problems: z.array(z.string()),
});
const installedShape = z.object({
  placements: z.record(z.string(), placementShape).default({}),
  updated: z.record(z.string(), z.number()).default({}),
});

export type Placement = z.infer<typeof placementShape>;
export type Placements = Map<string, Placement>;

/** The keys are the programs' ids. */
export interface Installed {
  placements: Placements;
  /** When `update` last took a new version of each program. */
  updated: Map<string, number>;
}

/** Returns the folder that holds a site's file, or else the one that the server was started in. */
export function folderOf(site: Pick<Site, "file" | "home">): string {
  return site.file ? dirname(site.file) : (site.home?.spec.folder ?? process.cwd());
}

export function environmentsIn(siteFolder: string): string {
  return join(siteFolder, INSTALL_FOLDER, "libraries");
}

export function readInstalled(siteFolder: string): Installed {
  const { placements = {}, updated = {} } = readRecord(recordIn(siteFolder), installedShape) ?? {};
  return { placements: new Map(Object.entries(placements)), updated: new Map(Object.entries(updated)) };
}

export function writeInstalled(siteFolder: string, { placements, updated }: Installed): void {
  const record = { placements: Object.fromEntries(placements), updated: Object.fromEntries(updated) };
  writeRecord(recordIn(siteFolder), record);
}

function recordIn(siteFolder: string): string {
  return join(siteFolder, INSTALL_FOLDER, "installed.json");
}

/** Gives each program the libraries that were installed for it, and the place of its build. */
export function withInstalled<Described extends Site>(
  site: Described,
  installed = readInstalled(folderOf(site)),
): Described {
  for (const entry of site.programs) {
    const { id } = entry.spec;
    const placement = installed.placements.get(id);
    const environment = placement?.environment;
    entry.spec.libraries = environment && join(environmentsIn(folderOf(site)), environment);
    // A warm parent can reach every visitor's terminal, so it must not import what a program has brought along.
    if (placement?.isPrivate && site.programs.length > 1) entry.spec.warm = undefined;
    entry.spec.builtIn = entry.spec.build && join(folderOf(site), INSTALL_FOLDER, "builds", id);
    entry.spec.updated = installed.updated.get(id);
    entry.problems = placement?.problems ?? [];
  }
  return site;
}

export function touch(path: string): void {
  utimesSync(path, new Date(), new Date());
}
