// Writes the files that Heroku's Python buildpack reads.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Editor } from "./editor.ts";
import { PYTHON_LOCKS } from "./lock-files.ts";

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
