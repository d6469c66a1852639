// The files that Heroku's buildpacks read, and those that they refuse together.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Editor } from "./editor.ts";
import type { Project } from "./project.ts";

const PYTHON_LOCKS = ["Pipfile.lock", "poetry.lock", "uv.lock"];
/** Each list has the files of one language's package managers. A project may have only one of them. */
const RIVALS = [
  ["requirements.txt", ...PYTHON_LOCKS],
  ["package-lock.json", "npm-shrinkwrap.json", "yarn.lock", "pnpm-lock.yaml"],
];

export function setUpPython(editor: Editor, version: string): void {
  const { project } = editor;
  editor.write(".python-version", `${version}\n`, `Python ${version}`);
  editor.moveAside("runtime.txt", "Heroku now reads .python-version");

  const requirements = project.read("requirements.txt");
  if (requirements === undefined) {
    if (PYTHON_LOCKS.some((file) => project.has(file))) return;
    editor.write("requirements.txt", "", "Heroku needs it to install Python, even when it is empty");
  } else if (getBOMEncoding(project.bytes("requirements.txt"))?.startsWith("utf-16")) {
    editor.write("requirements.txt", requirements, "it was saved as UTF-16, and is now UTF-8");
  }
}

export function lockFileNotes(project: Project): string[] {
  return RIVALS.flatMap((files) => {
    // Termcade is installed with npm, also where its lock file could not be made yet.
    const [kept, ...others] = files.filter((file) => file === "package-lock.json" || project.has(file));
    return others.map(
      (file) => `Heroku refuses to build a project that has both ${kept} and ${file}. Delete ${file}.`,
    );
  });
}
