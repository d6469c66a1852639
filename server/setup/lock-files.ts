// Heroku refuses to build a project that has the files of two package managers for one language.
import type { Project } from "./project.ts";

export const PYTHON_LOCKS = ["Pipfile.lock", "poetry.lock", "uv.lock"];
const RIVALS = [
  ["requirements.txt", ...PYTHON_LOCKS],
  ["package-lock.json", "npm-shrinkwrap.json", "yarn.lock", "pnpm-lock.yaml"],
];

export function lockFileNotes(project: Project): string[] {
  return RIVALS.flatMap((files) => {
    // Termcade is installed with npm, also where its lock file could not be made yet.
    const [kept, ...others] = files.filter((file) => file === "package-lock.json" || project.has(file));
    return others.map(
      (file) => `Heroku refuses to build a project that has both ${kept} and ${file}. Delete ${file}.`,
    );
  });
}
