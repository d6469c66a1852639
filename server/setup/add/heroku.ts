// Sets up a new site's folder for Heroku.
import type { Editor } from "../editor.ts";
import { setUpGitignore } from "../gitignore.ts";
import { prepareNodePackage, writeNodePackage } from "../node-package.ts";
import { SERVE, writeProcfile } from "../procfile.ts";
import { compareVersions } from "../read/python-releases.ts";

const APP = {
  name: "A Termcade site",
  buildpacks: [{ url: "heroku/python" }, { url: "heroku/nodejs" }],
  addons: ["heroku-postgresql:essential-0"],
};

/** The site gets the newest of `pythons`. Returns notes for the user. If it throws, nothing has been written. */
export function setUpHeroku(editor: Editor, pythons: string[]): string[] {
  const site = editor.project;
  const nodePackage = prepareNodePackage(site);
  const python = pythons.toSorted(compareVersions).at(-1);
  const notes = writeNodePackage(editor, nodePackage);
  writeProcfile(editor, SERVE);
  if (!site.has(".python-version"))
    editor.write(".python-version", `${python}\n`, `Python ${python}, for every program`);
  if (!site.has("app.json"))
    editor.write("app.json", `${JSON.stringify(APP, null, 2)}\n`, "the buildpacks and the database");
  setUpGitignore(editor, [nodePackage.tarballPath, "package-lock.json", ".python-version"], ["termcade.db*"]);
  return notes;
}
