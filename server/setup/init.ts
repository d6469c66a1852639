// `termcade init`: converts a project made from the Code Institute template. In a converted project, it
// installs this version of Termcade and leaves the options alone.
import { OperatorError } from "../config/operator-error.ts";
import { type AppearanceFile, planAppearance } from "./appearance-files.ts";
import { BACKUP_FOLDER, Editor, type Report } from "./editor.ts";
import { setUpGitignore } from "./gitignore.ts";
import { prepareNodePackage, writeNodePackage } from "./node-package.ts";
import { hostCommandIn, newCommand, writeProcfile } from "./procfile.ts";
import { Project } from "./project.ts";
import { setUpPython } from "./python.ts";
import { describeProject } from "./read/description.ts";
import { readPython } from "./read/python.ts";

interface Plan {
  command: string;
  files: AppearanceFile[];
  notes: string[];
}

export function convertProject(folder: string): Report {
  const project = new Project(folder);
  const { command, files, notes } = plan(project);
  const python = readPython(project);
  const editor = new Editor(project);
  const nodePackage = prepareNodePackage(project);

  notes.push(...writeNodePackage(editor, nodePackage));
  for (const { path, content, why } of files) editor.write(path, content, why);
  writeProcfile(editor, command);
  setUpPython(editor, python.version);
  setUpGitignore(editor, [
    nodePackage.tarballPath,
    "package-lock.json",
    ".python-version",
    ...files.map(({ path }) => path),
  ]);
  const nextSteps = [
    `Your program is untouched. Termcade does not use index.js, controllers/, views/ or ${BACKUP_FOLDER}/.`,
    `Try it:    npm ci && npm start${process.platform === "win32" ? " (in WSL)" : ""}`,
    "Change it: the options are in the Procfile, after the word host.",
    "Deploy it: commit everything and push. Keep the buildpacks heroku/python, then heroku/nodejs.",
  ];
  return { changes: editor.changes, notes: [...notes, ...python.notes], nextSteps };
}

function plan(project: Project): Plan {
  const converted = hostCommandIn(project);
  // The page's appearance is carried over only once, so that an option which the user takes out stays out.
  if (converted !== undefined) return { command: converted, files: [], notes: [] };
  if (!project.has("run.py") && !project.has("controllers/default.js"))
    throw new OperatorError(
      "There is no run.py or controllers/default.js here. Run this in your project's folder.",
    );
  const description = describeProject(project);
  const { files, notes } = planAppearance(description.appearance);
  return { command: newCommand(description, files), files, notes: [...description.notes, ...notes] };
}
