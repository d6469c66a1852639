// The Procfile's `web:` line: the one place where a converted project's options stand.
import { pythonCommand } from "../hosted/warm/command.ts";
import type { Editor } from "./editor.ts";
import type { Project } from "./project.ts";
import type { Description } from "./read/description.ts";
import { STOCK_TITLE } from "./read/title.ts";
import { quoted } from "./shell.ts";

/** Left to itself, Node keeps room for garbage that about 16 more Python programs could use. */
export const LEAN_NODE = "node --max-semi-space-size=4 --heap-growing-percent=20";
export const SERVE = `${LEAN_NODE} node_modules/termcade/dist/main.js`;
const HOST = `${SERVE} host`;
const RUNS_HOST = /^.*?termcade\S* +host\b/;
const WEB_LINE = /^\s*web\s*:(.*)$/;

/**
 * `npm start` gives the Procfile's line to bash, as Heroku does. The other way round, with `web: npm start`,
 * npm would stand between Heroku's SIGTERM and the server. Such a line is refused, since it would run itself.
 */
export const START_SCRIPT = [
  String.raw`web=$(sed -n '/termcade/s/^web://p' Procfile | tr -d '\r')`,
  `exec bash -c "\${web:?the Procfile needs a web: line that runs termcade}"`,
].join("; ");

/** The command of a project that is converted already. Its options are the user's own. */
export function hostCommandIn(project: Project, startScript: string): string | undefined {
  const web = linesOf(project).map((line) => WEB_LINE.exec(line)?.[1]?.trim() ?? "");
  // A bare `termcade` is on the PATH only under npm.
  const started = startScript.replace(/^termcade +host\b/, HOST);
  return [...web, started].find((command) => RUNS_HOST.test(command));
}

export function newCommand({ size, title, command }: Description): string {
  const sizes = Object.entries(size).map(([name, value]) => `--${name} ${value}`);
  const warm = pythonCommand(command) ? ["--warm"] : [];
  return [HOST, ...sizes, ...warm, titleOption(title), "--", ...command.map(quoted)].join(" ");
}

export function withoutStockTitle(command: string, title: string): string {
  return command.replace(titleOption(STOCK_TITLE), () => titleOption(title));
}

/** Quoted words, such as a title, and the program's own arguments are not options. */
export function hasOption(command: string, name: string): boolean {
  const words = command
    .replace(RUNS_HOST, "")
    .replace(/'[^']*'|"[^"]*"|\\./g, "x")
    .split(/\s+/);
  const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  return own.some((word) => word.split("=")[0] === `--${name}`);
}

export function withOptions(command: string, options: string[]): string {
  return command.replace(RUNS_HOST, (start) => [start, ...options].join(" "));
}

/** Its other processes and its comments stay. */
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

/** Joined by `=`, since a title may begin with a dash. */
function titleOption(title: string): string {
  return `--title=${quoted(title)}`;
}
