// A project's title, size and look. Nothing in this folder changes a file.
import { basename } from "node:path";
import { LIMITS } from "../../config/limits.ts";
import type { Project } from "../project.ts";
import { type Appearance, readAppearance } from "./appearance.ts";
import { readController } from "./controller.ts";
import { readTitle } from "./title.ts";
import { readViews } from "./views.ts";

const { minCols, maxCols, minRows, maxRows } = LIMITS.terminal;
const DIMENSIONS = [
  { name: "cols", standard: 80, min: minCols, max: maxCols },
  { name: "rows", standard: 24, min: minRows, max: maxRows },
] as const;

export interface Description {
  /** It holds only what differs from 80 by 24. */
  size: { cols?: number; rows?: number };
  title: string;
  appearance: Appearance;
  /** What the user should know about the size. */
  notes: string[];
}

/** `name` is the title of a project that states none. */
export function describeProject(project: Project, name = basename(project.root)): Description {
  const views = readViews(project);
  const title = readTitle(project, views, name);
  return {
    ...sizeIn(readController(project), views.script),
    title,
    appearance: readAppearance(project, views, title),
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
