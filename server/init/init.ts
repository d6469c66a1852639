// `termcade init`: converts a project made from the Code Institute template.
import { spawnSync } from "node:child_process";
import { OperatorError } from "../config/operator-error.ts";
import { prepareNodePackage } from "./node-package.ts";
import { BACKUP_FOLDER, Project } from "./project.ts";
import { setUpPython } from "./python.ts";
import { hostArguments } from "./template.ts";

const HOST = "node node_modules/termcade/dist/main.js host";

export function runInit(args: string[]): void {
  if (args.length > 0)
    throw new OperatorError("termcade init takes no arguments. Run it in the project's folder.");
  const project = new Project(process.cwd());
  if (!project.has("run.py") && !project.has("controllers/default.js")) {
    throw new OperatorError(
      "There is no run.py or controllers/default.js here. Run this in your project's folder.",
    );
  }
  const procfile = project.read("Procfile") ?? "";
  // After an earlier init, the options in the Procfile are the user's own.
  const converted = /^web: *(.*termcade.* host\b.*)$/m.exec(procfile)?.[1];
  const command = converted ?? [HOST, ...hostArguments(project).map(quoted)].join(" ");
  const { tarballPath, tarball, manifest, lock } = prepareNodePackage(project, command);

  project.write(tarballPath, tarball, "a packed copy of Termcade, which npm installs from");
  project.write("package.json", manifest, "Termcade in place of the template's server");
  if (lock) project.write("package-lock.json", lock, "the versions that npm ci installs");
  else project.moveAside("package-lock.json", "it lists the template's server");
  const otherLines = procfile.split("\n").filter((line) => line.trim() && !/^\s*web\s*:/.test(line));
  project.write("Procfile", [`web: ${command}`, ...otherLines, ""].join("\n"), `web: ${command}`);
  setUpPython(project);
  setUpGitignore(project, [tarballPath, "package-lock.json", ".python-version"]);
  report(project);
}

/** Heroku gives the Procfile's line to a shell. */
function quoted(word: string): string {
  if (/^[\w./=-]+$/.test(word)) return word;
  const [, option = "", value = ""] = /^(--\w+=)?(.*)$/s.exec(word) ?? [];
  return `${option}'${value.replaceAll("'", String.raw`'\''`)}'`;
}

/** Python's usual .gitignore leaves out `.python-version`, which Heroku must see. */
function setUpGitignore(project: Project, needed: string[]): void {
  const current = project.read(".gitignore") ?? "";
  const isIgnored = (file: string): boolean =>
    spawnSync("git", ["check-ignore", "--quiet", "--no-index", file], { cwd: project.root }).status === 0;
  const listed = (name: string): boolean =>
    current.split("\n").some((line) => line.replaceAll("/", "").trim() === name);
  const additions = [
    ...["node_modules", "creds.json"].filter((name) => !listed(name)),
    ...(isIgnored("vendor/") ? ["!/vendor/"] : []),
    ...needed.filter(isIgnored).map((file) => `!/${file}`),
  ];
  if (additions.length === 0) return;
  project.write(
    ".gitignore",
    `${[current.trimEnd(), ...additions].join("\n").trimStart()}\n`,
    `added ${additions.join(", ")}`,
  );
}

function report({ changes, advice }: Project): void {
  const lines = [
    ...(changes.length > 0 ? changes : ["Nothing needed changing."]),
    ...advice.map((text) => `Note: ${text}`),
    "",
    `Your program is untouched. index.js, controllers/, views/ and ${BACKUP_FOLDER}/ are not used, and can go when you like.`,
    "Try it:    npm ci && npm start",
    "Deploy it: commit everything and push. Keep the buildpacks heroku/python, then heroku/nodejs.",
  ];
  console.log(lines.join("\n"));
}
