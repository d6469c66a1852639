// `termcade init`: converts a project made from the Code Institute template. In a converted project, it
// installs this version of Termcade and leaves the options alone.
import { OperatorError } from "../config/operator-error.ts";
import { sheetsForInit } from "../hosted/sheets/advice.ts";
import { type AppearanceFile, planAppearance } from "./appearance-files.ts";
import { lockFileNotes, setUpPython } from "./buildpacks.ts";
import { setUpDockerfile } from "./dockerfile.ts";
import { BACKUP_FOLDER, Editor, type Report } from "./editor.ts";
import { setUpIgnoreFiles } from "./ignore-files.ts";
import { readRequirements } from "./install/requirements.ts";
import { setUpNodePackage, tarballsIn } from "./node-package.ts";
import { hostCommandIn, newCommand, writeProcfile } from "./procfile.ts";
import { Project } from "./project.ts";
import { CONTROLLER, commandOfController } from "./read/controller.ts";
import { describeProject } from "./read/description.ts";
import { findProgram } from "./read/program.ts";
import { readPython } from "./read/python.ts";
import { keyFileNotes, readSecrets } from "./read/secrets.ts";
import { writesFiles } from "./read/writing.ts";

const KEEPS_FILES =
  "Your program writes files, so --keep-files stores them. On Heroku that needs the Postgres add-on. If your program " +
  "uses DATABASE_URL itself, give Termcade's database in TERMCADE_DATABASE_URL.";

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

  notes.push(...setUpNodePackage(editor));
  for (const { path, content, why } of files) editor.write(path, content, why);
  writeProcfile(editor, command);
  setUpPython(editor, python.version);
  const needed = [
    ...tarballsIn(project),
    "package-lock.json",
    ".python-version",
    ...files.map(({ path }) => path),
  ];
  notes.push(
    ...setUpDockerfile(editor, { python: python.version, commands: [] }),
    ...setUpIgnoreFiles(editor, needed),
    ...lockFileNotes(project),
  );
  const nextSteps = [
    `Your program is untouched. Termcade does not use index.js, controllers/, views/ or ${BACKUP_FOLDER}/.`,
    `Try it:    npm ci && npx termcade install && npm start${process.platform === "win32" ? " (in WSL)" : ""}`,
    "Change it: the options are in the Procfile, after the word host.",
    "Deploy it: commit everything and push. On Heroku, keep the buildpacks heroku/python, then heroku/nodejs.",
  ];
  return { changes: editor.changes, notes: [...notes, ...python.notes], nextSteps };
}

function plan(project: Project): Plan {
  const converted = hostCommandIn(project);
  // The page's appearance is carried over only once, so that an option which the user takes out stays out.
  if (converted !== undefined) return { command: converted, files: [], notes: [] };
  if (!project.find("run.py") && !project.has(CONTROLLER))
    throw new OperatorError(`There is no run.py or ${CONTROLLER} here. Run this in your project's folder.`);
  const command = commandOfController(project) ?? findProgram(project).command;
  // This throws for a list that could never be installed.
  readRequirements(project);
  const description = describeProject(project);
  const { files, notes } = planAppearance(description.appearance);
  const keepsFiles = writesFiles(project);
  return {
    command: newCommand(command, description, files, keepsFiles),
    files,
    notes: [
      ...(keepsFiles ? [KEEPS_FILES] : []),
      ...sheetsForInit(project.root),
      ...keyFileNotes(readSecrets(project), "CREDS"),
      ...description.notes,
      ...notes,
    ],
  };
}
