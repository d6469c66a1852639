// Readies a site's hosted programs. One that is missing or broken is unavailable, and the rest run.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, extname, resolve } from "node:path";
import { OperatorError } from "../config/operator-error.ts";
import type { Listing } from "../games/catalogue.ts";
import type { Hosting } from "../hosted/host.ts";
import type { HostingParts } from "../hosted/launch.ts";
import { refuseUnfitSystem } from "../hosted/process/system.ts";
import { boardOf } from "../hosted/scores/board.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import { type PageFiles, PICTURE_ENDINGS, type ProgramEntry, type Site } from "./site.ts";

export interface OpenProgram extends ProgramEntry {
  /** This is undefined if the program is unavailable. */
  hosting: Hosting | undefined;
}

const ENDINGS: Record<keyof PageFiles, string[]> = {
  favicon: PICTURE_ENDINGS,
  background: PICTURE_ENDINGS,
  stylesheet: [".css"],
};
const SCRIPT = /^[^-].*\.(?:py|[cm]?js|rb|sh|pl|php|lua|jar)$/;

export async function openPrograms(site: Site, parts: HostingParts): Promise<OpenProgram[]> {
  if (site.programs.length === 0) return [];
  refuseUnfitSystem();
  // Only a site that has programs loads the terminals for them.
  const { startHosting } = await import("../hosted/host.ts");
  const openHosting = await startHosting(parts);
  const opened: OpenProgram[] = [];
  for (const entry of site.programs) {
    const alone = entry === site.home;
    try {
      // A program that stands alone shows its visitor the shell's or Python's own error.
      if (!alone) checkFiles(entry.spec, parts.env);
      checkPageFiles(entry, alone ? "--" : "");
      opened.push({ ...entry, hosting: await openHosting(entry.spec) });
    } catch (error) {
      if (alone || !(error instanceof OperatorError)) throw error;
      parts.log.warn({ program: entry.spec.id }, `${entry.spec.title} is unavailable: ${error.message}`);
      opened.push({ ...entry, pageFiles: {}, hosting: undefined });
    }
  }
  return opened;
}

export function listingOf({ spec, tagline, about }: ProgramEntry, available: boolean): Listing {
  return {
    id: spec.id,
    title: spec.title,
    tagline,
    background: about,
    boards: spec.board ? [boardOf(spec)] : [],
    available,
  };
}

function isFile(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function checkFiles(
  { folder, command: [program = "", ...words] }: ProgramSpec,
  env: NodeJS.ProcessEnv,
): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new OperatorError(`there is no folder ${folder}.`);
  const folders = program.includes("/")
    ? ["."]
    : (env.PATH ?? "/usr/local/bin:/usr/bin:/bin").split(delimiter);
  if (!folders.some((each) => isFile(resolve(folder, each, program))))
    throw new OperatorError(`there is no command ${program}.`);
  const script = words.find((word) => !word.startsWith("-"));
  if (script && SCRIPT.test(script) && !script.includes(" ") && !isFile(resolve(folder, script)))
    throw new OperatorError(`its folder has no file ${script}.`);
}

/** The ending is checked so that a slip cannot publish `run.py` or `creds.json`. */
function checkPageFiles({ spec, pageFiles }: ProgramEntry, dashes: string): void {
  for (const [option, endings] of Object.entries(ENDINGS)) {
    const path = pageFiles[option as keyof PageFiles];
    if (path === undefined) continue;
    if (!endings.includes(extname(path).toLowerCase()))
      throw new OperatorError(`${dashes}${option} must be a file ending in ${endings.join(", ")}.`);
    if (!isFile(resolve(spec.folder, path)))
      throw new OperatorError(`${dashes}${option}: there is no file ${path}.`);
  }
}
