// Which paths are no part of a program, which may be stored, which are code, and which `keep-files` names.
import { basename } from "node:path";
import picomatch from "picomatch";
import { OperatorError } from "../../config/operator-error.ts";
import { HOME_CACHES, INSTALLED, PYTHON_CACHES, VERSION_CONTROL } from "../../config/tool-folders.ts";
import { SCRATCH_PREFIX } from "../process/scratch.ts";

export { VENV_MARK } from "../../config/tool-folders.ts";

/** The names of what Termcade itself puts in a folder begin with this. */
export const OWN_PREFIX = ".termcade";

const TOOLS = [...VERSION_CONTROL, ...INSTALLED, ...PYTHON_CACHES, ...HOME_CACHES, ".profile.d", ".tox"];
/** The project's folder may also hold the temporary one, with the copies. Python reads this expression too. */
export const LEFT_OUT = new RegExp(
  `(?:^|/)(?:${TOOLS.join("|")}|(?:${OWN_PREFIX}|${SCRATCH_PREFIX})[^/]*)(?:/|$)`.replaceAll(".", "\\."),
);
const SOURCE = /\.(?:pyw?|[cm]?[jt]s|rb|sh|pl|php|lua|java|class|jar|c|cc|cpp|h|go|rs)$/i;
/** These say how a project is installed and started. */
const DEPLOY_FILES =
  `Procfile Dockerfile requirements.txt pyproject.toml .python-version runtime.txt package.json
  package-lock.json app.json termcade.toml .env .profile`.split(/\s+/);

export type PathTest = (path: string) => boolean;

export interface Patterns {
  /** A pattern that matches a folder keeps all that is in it. */
  isKept: PathTest;
  /** This is `isKept` as a regular expression that Python can read. */
  expression: string;
  /** Tells whether a folder can hold a match. */
  leadsTo: PathTest;
  /** These patterns have no wildcard. */
  literals: string[];
}

/** Tells whether a path is relative, and stays inside its folder. */
export function isPlain(path: string): boolean {
  return path.split("/").every((part) => !["", ".", ".."].includes(part) && !part.includes("\0"));
}

export function mayBeStored(path: string): boolean {
  return isPlain(path) && !LEFT_OUT.test(path) && basename(path).toLowerCase() !== "creds.json";
}

export function isSource(path: string): boolean {
  return SOURCE.test(path);
}

export function isCodeName(path: string): boolean {
  return isSource(path) || DEPLOY_FILES.includes(path);
}

export function readPatterns(patterns: string[]): Patterns {
  const globs = patterns.map((pattern) => {
    const glob = pattern.replace(/^(?:\.\/)+|\/+$/g, "");
    if (isPlain(glob)) return glob;
    throw new OperatorError(
      `keep-files takes paths inside the program's folder, such as saves/*.json, and ${pattern} is not one.`,
    );
  });
  const kept = expressionOf(globs.flatMap((glob) => [glob, `${glob}/**`]));
  const above = expressionOf(globs.flatMap(foldersOf));
  return {
    isKept: (path) => kept.test(path),
    expression: kept.source,
    leadsTo: (path) => above.test(path),
    literals: globs.filter((glob) => !picomatch.scan(glob).isGlob),
  };
}

/** A name such as `scores (1).txt` also matches itself, though it reads as a pattern. */
function expressionOf(globs: string[]): RegExp {
  const sources = globs.flatMap((glob) => [
    picomatch.makeRe(glob, { dot: true, nonegate: true }).source,
    `^${glob.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}$`,
  ]);
  return new RegExp(sources.join("|") || "(?!)");
}

function foldersOf(glob: string): string[] {
  if (/[{(].*\//.test(glob)) return ["**"];
  const parts = glob.split("/");
  return parts.slice(1).map((_, last) => parts.slice(0, last + 1).join("/"));
}
