// What the template's own server did: the command that it ran, and the key files that it wrote.
import type { Project } from "../project.ts";
import { withoutComments } from "./scripts.ts";

export const CONTROLLER = "controllers/default.js";

export function readController(project: Project): string {
  return withoutComments(project.readOwn(CONTROLLER) ?? "");
}

/** Returns undefined if the controller runs a Python file that is not there. */
export function commandOfController(project: Project): string[] | undefined {
  const call = /spawn\(\s*(["'`][^"'`]+["'`]\s*,\s*\[[^\]]*\])/.exec(readController(project))?.[1];
  const words = Array.from(
    (call ?? "'python3', 'run.py'").matchAll(/["'`]([^"'`]*)["'`]/g),
    (match) => match[1] ?? "",
  );
  const found = words.map((word) => (/\.py$/i.test(word) ? project.find(word) : word));
  return found.every((word) => word !== undefined) ? found : undefined;
}

/** Returns the variable that each file was written from, by the file's name. */
export function filesOfController(project: Project): Map<string, string> {
  const writes = readController(project).matchAll(
    /writeFile(?:Sync)?\(\s*["'`]([^"'`]+)["'`]\s*,\s*process\.env(?:\.|\[["'`])(\w+)/g,
  );
  return new Map(Array.from(writes, ([, file = "", variable = ""]) => [file.replace(/^\.\//, ""), variable]));
}
