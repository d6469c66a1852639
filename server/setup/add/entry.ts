// Reads a project as `init` does, and writes its entry for termcade.toml.
import { basename } from "node:path";
import { stringify } from "smol-toml";
import { OperatorError } from "../../config/operator-error.ts";
import { pythonCommand } from "../../hosted/warm/command.ts";
import { type AppearanceFile, planAppearance } from "../appearance-files.ts";
import type { Project } from "../project.ts";
import { describeProject } from "../read/description.ts";
import { readPython } from "../read/python.ts";

export interface NewEntry {
  id: string;
  /** The `[[program]]` table. */
  text: string;
  /** The version of Python that it asks for. */
  python: string;
  /** These are to be written in the project's folder. */
  files: AppearanceFile[];
  notes: string[];
}

const USUAL_SCRIPTS = ["run.py", "main.py", "app.py", "game.py"];
const LONGEST_ID = 36;

/** `folder` is the project's path from the site's file, with forward slashes. */
export function planEntry(project: Project, folder: string, taken: Set<string>): NewEntry {
  const scripts = project.list(".").filter((name) => name.endsWith(".py"));
  const described = describeProject(project);
  const command = project.has("controllers/default.js")
    ? described.command
    : ["python3", mainScript(scripts)];
  const id = freeId(basename(project.root), taken);
  const appearance = planAppearance(described.appearance, {
    from: `${folder}/`,
    howToSet: (option, path) => `add ${option} = "${path}" to its entry.`,
  });
  const creds = `CREDS_${id.toUpperCase().replaceAll("-", "_")}`;
  const usesCreds = scripts.some((script) => project.bytes(script).includes("creds.json"));
  const entry = {
    id,
    title: described.title.replace(/\p{Cc}+/gu, " "),
    folder,
    command,
    ...(pythonCommand(command) && { warm: true }),
    ...described.size,
    ...Object.fromEntries(appearance.files.map(({ option, path }) => [option, path])),
    ...(usesCreds && { env: [creds] }),
  };
  const notes = [
    ...described.notes,
    ...appearance.notes,
    ...(usesCreds ? [`It reads creds.json. Put that file's contents in the config var ${creds}.`] : []),
    ...(project.has(".git")
      ? [`It is a git repository of its own, whose files git would not deploy. Remove ${folder}/.git first.`]
      : []),
    ...(folder.startsWith("../")
      ? ["It lies outside the site's folder, so it will not be deployed with the site."]
      : []),
  ];
  return {
    id,
    text: stringify({ program: [entry] }).trim(),
    python: readPython(project).version,
    files: appearance.files,
    notes: notes.map((note) => `${id}: ${note}`),
  };
}

function mainScript(scripts: string[]): string {
  const script =
    USUAL_SCRIPTS.find((name) => scripts.includes(name)) ?? (scripts.length === 1 ? scripts[0] : undefined);
  if (script) return script.startsWith("-") ? `./${script}` : script;
  const found =
    scripts.length > 0 ? `which of ${scripts.join(", ")} to run is not clear` : "no other Python file";
  throw new OperatorError(`it has no run.py, and ${found}. Write its [[program]] entry by hand.`);
}

function freeId(folderName: string, taken: Set<string>): string {
  const letters = folderName
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();
  const base = (letters.match(/[a-z0-9]+/g) ?? ["program"]).join("-").slice(0, LONGEST_ID);
  let id = base;
  for (let copy = 2; taken.has(id); copy++) id = `${base}-${copy}`;
  return id;
}
