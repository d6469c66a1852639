// What a project made from the template runs, and how it looks. Nothing in this folder changes a file.
import { LIMITS } from "../../config/limits.ts";
import type { Project } from "../project.ts";
import { type Appearance, readAppearance } from "./appearance.ts";
import { withoutComments } from "./scripts.ts";
import { readTitle } from "./title.ts";
import { readViews } from "./views.ts";

const { minCols, maxCols, minRows, maxRows } = LIMITS.terminal;
const DIMENSIONS = [
  { name: "cols", standard: 80, min: minCols, max: maxCols },
  { name: "rows", standard: 24, min: minRows, max: maxRows },
] as const;

export interface Description {
  command: string[];
  /** It holds only what differs from 80 by 24. */
  size: { cols?: number; rows?: number };
  title: string;
  appearance: Appearance;
  /** What the user should know about the command and the size. */
  notes: string[];
}

export function describeProject(project: Project): Description {
  const controller = withoutComments(project.read("controllers/default.js") ?? "");
  const views = readViews(project);
  const { size, notes } = sizeIn(controller, views.script);
  const credsFile = /writeFile(?:Sync)?\(\s*["'`]([^"'`]+)/.exec(controller)?.[1];
  if (credsFile && credsFile !== "creds.json")
    notes.push(
      `Your controller writes ${credsFile}. Termcade writes the config var CREDS to creds.json only.`,
    );
  const title = readTitle(project, views);
  return {
    command: commandIn(controller),
    size,
    title,
    appearance: readAppearance(project, views, title),
    notes,
  };
}

/** The template states its size twice. Where they differ the page wins, since that is what people saw. */
function sizeIn(controller: string, pageScript: string): Pick<Description, "size" | "notes"> {
  const size: Description["size"] = {};
  const notes: string[] = [];
  for (const { name, standard, min, max } of DIMENSIONS) {
    const pattern = new RegExp(`\\b${name}["']?\\s*:\\s*["']?(\\d+)`);
    const statedIn = (source: string): number => Number(pattern.exec(source)?.[1] ?? standard);
    const [inController, inPage] = [statedIn(controller), statedIn(pageScript)];
    const chosen = Math.min(max, Math.max(min, inPage === standard ? inController : inPage));
    if (chosen !== standard) size[name] = chosen;
    if (chosen !== inPage || chosen !== inController)
      notes.push(
        `The controller had ${inController} ${name} and the page ${inPage}. Termcade uses ${chosen}.`,
      );
  }
  return { size, notes };
}

function commandIn(controller: string): string[] {
  const call = /spawn\(\s*(["'`][^"'`]+["'`]\s*,\s*\[[^\]]*\])/.exec(controller)?.[1];
  return call
    ? Array.from(call.matchAll(/["'`]([^"'`]*)["'`]/g), (match) => match[1] ?? "")
    : ["python3", "run.py"];
}
