// Which Python a project gets.
import type { Project } from "../project.ts";

const DEFAULT_MINOR = 12;
/** Older Pythons have reached their end of life, and Heroku drops them. */
const OLDEST_MINOR = 11;

export function readPython(project: Project): { version: string; notes: string[] } {
  const stated = [".python-version", "runtime.txt"].map((file) => project.read(file) ?? "").join("\n");
  const [version, major, minor] = /(\d+)\.(\d+)/.exec(stated.replace(/#.*/g, "")) ?? [];
  if (version && major === "3" && Number(minor) >= OLDEST_MINOR) return { version, notes: [] };
  const note = `Python ${version} has reached its end of life, so 3.${DEFAULT_MINOR} is set. Try your program with it.`;
  return { version: `3.${DEFAULT_MINOR}`, notes: version ? [note] : [] };
}
