// `termcade init`: converts a project made from the Code Institute template, or upgrades a converted one.
import { OperatorError } from "../config/operator-error.ts";
import { BACKUP_FOLDER, Editor } from "./editor.ts";
import { setUpGitignore } from "./gitignore.ts";
import { type LookFile, planLook } from "./look-files.ts";
import { prepareNodePackage, writeNodePackage } from "./node-package.ts";
import {
  hasOption,
  hostCommandIn,
  newCommand,
  START_SCRIPT,
  withOptions,
  withoutStockTitle,
  writeProcfile,
} from "./procfile.ts";
import { Project } from "./project.ts";
import { setUpPython } from "./python.ts";
import { type Description, describeProject } from "./read/description.ts";
import { readManifest } from "./read/manifest.ts";
import { readPython } from "./read/python.ts";
import { printReport } from "./report.ts";

interface Plan {
  command: string;
  files: LookFile[];
  notes: string[];
}

export function runInit(args: string[]): void {
  if (args.length > 0)
    throw new OperatorError("termcade init takes no arguments. Run it in the project's folder.");
  const project = new Project(process.cwd());
  const manifest = readManifest(project);
  const { command, files, notes } = plan(project, manifest.scripts?.start ?? "");
  const python = readPython(project);
  const nodePackage = prepareNodePackage(manifest, START_SCRIPT);

  const editor = new Editor(project);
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
  printReport(
    editor.changes,
    [...notes, ...python.notes],
    [
      `Your program is untouched. Termcade does not use index.js, controllers/, views/ or ${BACKUP_FOLDER}/.`,
      `Try it:    npm ci && npm start${process.platform === "win32" ? " (in WSL)" : ""}`,
      "Change it: the options are in the Procfile, after the word host.",
      "Deploy it: commit everything and push. Keep the buildpacks heroku/python, then heroku/nodejs.",
    ],
  );
}

function plan(project: Project, startScript: string): Plan {
  const converted = hostCommandIn(project, startScript);
  if (converted === undefined) {
    if (!project.has("run.py") && !project.has("controllers/default.js")) {
      throw new OperatorError(
        "There is no run.py or controllers/default.js here. Run this in your project's folder.",
      );
    }
    const description = describeProject(project);
    return withLook(description, newCommand(description), description.notes);
  }
  // The look is carried over once, so that an option which the user takes out stays out.
  if (startScript === START_SCRIPT) return { command: converted, files: [], notes: [] };

  // Release 1.0 carried no look over, and put a second copy of the command in package.json.
  const description = describeProject(project);
  const notes =
    startScript && startScript !== converted
      ? [
          `npm start now runs the Procfile's line. Copy any option that you want from what it ran before: ${startScript}`,
        ]
      : [];
  return withLook(description, withoutStockTitle(converted, description.title), notes);
}

function withLook({ look }: Description, command: string, notes: string[]): Plan {
  const planned = planLook(look, (option) => hasOption(command, option));
  const options = planned.files.map(({ option, path }) => `--${option} ${path}`);
  return {
    command: withOptions(command, options),
    files: planned.files,
    notes: [...notes, ...planned.notes],
  };
}
