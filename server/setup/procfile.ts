// The Procfile's `web:` line: the one place where a converted project's options stand.
import { quote } from "shlex";
import { pythonCommand } from "../hosted/warm/command.ts";
import type { AppearanceFile } from "./appearance-files.ts";
import type { Editor } from "./editor.ts";
import type { Project } from "./project.ts";
import type { Description } from "./read/description.ts";

/** Left to itself, Node keeps room for garbage that about 16 more Python programs could use. */
export const LEAN_NODE = "node --max-semi-space-size=4 --heap-growing-percent=20";
export const SERVE = `${LEAN_NODE} node_modules/termcade/dist/main.js`;
const RUNS_HOST = /termcade\S* +host\b/;
const WEB_LINE = /^\s*web\s*:(.*)$/;

/**
 * `npm start` gives the Procfile's line to bash, as Heroku does. The other way round, with `web: npm start`,
 * npm would stand between Heroku's SIGTERM and the server. Such a line is refused, since it would run itself.
 */
export const START_SCRIPT = [
  String.raw`web=$(sed -n '/termcade/s/^web://p' Procfile | tr -d '\r')`,
  `exec bash -c "\${web:?the Procfile needs a web: line that runs termcade}"`,
].join("; ");

/** Returns the Procfile's command if it runs `termcade host`, as it does in a converted project. */
export function hostCommandIn(project: Project): string | undefined {
  return linesOf(project)
    .map((line) => WEB_LINE.exec(line)?.[1]?.trim() ?? "")
    .find((command) => RUNS_HOST.test(command));
}

export function newCommand(
  command: string[],
  { size, title }: Description,
  files: AppearanceFile[],
  keepsFiles: boolean,
): string {
  return [
    `${SERVE} host`,
    ...files.map(({ option, path }) => `--${option} ${path}`),
    ...Object.entries(size).map(([name, value]) => `--${name} ${value}`),
    ...(pythonCommand(command) ? ["--warm"] : []),
    ...(keepsFiles ? ["--keep-files '**'"] : []),
    // The title is joined to its option by `=`, since it may begin with a dash.
    `--title=${quote(title)}`,
    "--",
    ...command.map(quote),
  ].join(" ");
}

/** Replaces the `web:` line, and keeps the other processes and the comments. */
export function writeProcfile(editor: Editor, command: string): void {
  const lines = linesOf(editor.project);
  const others = lines.filter((line) => !WEB_LINE.test(line));
  const place = Math.max(
    0,
    lines.findIndex((line) => WEB_LINE.test(line)),
  );
  editor.write(
    "Procfile",
    `${others.toSpliced(place, 0, `web: ${command}`).join("\n")}\n`,
    `web: ${command}`,
  );
}

function linesOf(project: Project): string[] {
  return (project.read("Procfile") ?? "").split("\n").filter((line) => line.trim());
}
