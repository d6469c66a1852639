// What `termcade install` has made in a site's `.termcade/` folder. No path in there names the site's own, so the site can move.
import { existsSync, mkdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import type { Site } from "../../site/site.ts";

export const INSTALL_FOLDER = ".termcade";

const placementShape = z.object({
  /** It stands for the program's requirements, and is missing if they must be tried again. */
  wanted: z.string().optional(),
  /** Programs can share an environment only if this is the same. */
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
  /** When `update` last took a new version of each program. */
  updated: z.record(z.string(), z.number()).default({}),
});

export type Placement = z.infer<typeof placementShape>;
export type Installed = z.infer<typeof installedShape>;

/** Returns the folder that holds a site's file, or else the one that the server was started in. */
export function folderOf(site: Pick<Site, "file" | "home">): string {
  return site.file ? dirname(site.file) : (site.home?.spec.folder ?? process.cwd());
}

export function environmentsIn(siteFolder: string): string {
  return join(siteFolder, INSTALL_FOLDER, "libraries");
}

export function readInstalled(siteFolder: string): Installed {
  const installed = readRecord(join(siteFolder, INSTALL_FOLDER, "installed.json"), installedShape);
  return installed ?? { placements: {}, updated: {} };
}

export function writeInstalled(siteFolder: string, installed: Installed): void {
  writeRecord(join(siteFolder, INSTALL_FOLDER, "installed.json"), installed);
}

/** Gives each program the libraries that were installed for it, and the place of its build. */
export function withInstalled<Described extends Site>(
  site: Described,
  installed = readInstalled(folderOf(site)),
): Described {
  for (const entry of site.programs) {
    const { id } = entry.spec;
    const placement = recordOf(installed.placements, id);
    const environment = placement?.environment;
    entry.spec.libraries = environment && join(environmentsIn(folderOf(site)), environment);
    // A warm parent can reach every visitor's terminal, so it must not import what a program has brought along.
    if (placement?.isPrivate && site.programs.length > 1) entry.spec.warm = undefined;
    entry.spec.builtIn = entry.spec.build && join(folderOf(site), INSTALL_FOLDER, "builds", id);
    entry.spec.updated = recordOf(installed.updated, id);
    entry.problems = placement?.problems ?? [];
  }
  return site;
}

/** An id such as `constructor` must not find what every object has. */
export function recordOf<Value>(records: Record<string, Value>, id: string): Value | undefined {
  return Object.hasOwn(records, id) ? records[id] : undefined;
}

/** A record that is missing or damaged reads as undefined, and is then made anew. */
export function readRecord<Value>(path: string, shape: z.ZodType<Value>): Value | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return shape.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return undefined;
  }
}

export function writeRecord(path: string, record: unknown): void {
  writeWhole(path, `${JSON.stringify(record, null, 2)}\n`);
}

export function touch(path: string): void {
  utimesSync(path, new Date(), new Date());
}

/** A running server never reads half of the file. */
export function writeWhole(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}
