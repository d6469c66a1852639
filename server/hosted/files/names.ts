// Which paths are no part of a program, which may be stored, and which `keep-files` names.
import { basename } from "node:path";
import picomatch from "picomatch";
import { OperatorError } from "../../config/operator-error.ts";
import { SCRATCH_PREFIX } from "../process/scratch.ts";

/** Version control, installed packages and caches. On Heroku, Python and Node themselves are in `.heroku`. */
const TOOLS = new Set(
  `.git .hg .svn node_modules .venv .heroku .apt .profile.d .cache .npm .tox __pycache__ .mypy_cache
  .pytest_cache .ruff_cache`.split(/\s+/),
);
/** The file that marks a Python virtual environment of any name. */
export const VENV_MARK = "pyvenv.cfg";

export type PathTest = (path: string) => boolean;

/** `database` has paths from the project's folder. That folder may also hold the temporary one, with the copies. */
export function leftOutTest(database: string[]): PathTest {
  return (path) =>
    database.includes(path) ||
    path.split("/").some((part) => TOOLS.has(part) || part.startsWith(SCRATCH_PREFIX));
}

/** A path that stays inside its folder. */
export function isPlain(path: string): boolean {
  return path.split("/").every((part) => !["", ".", ".."].includes(part) && !part.includes("\0"));
}

export function mayBeStored(path: string): boolean {
  return isPlain(path) && basename(path).toLowerCase() !== "creds.json";
}

/** A pattern that matches a folder keeps all that is in it. `leadsTo` says whether a folder can hold a match. */
export function keptTests(patterns: string[]): { isKept: PathTest; leadsTo: PathTest } {
  const globs = patterns.map((pattern) => {
    const glob = pattern.replace(/^(?:\.\/)+|\/+$/g, "");
    if (isPlain(glob)) return glob;
    throw new OperatorError(
      `keep-files takes paths inside the program's folder, such as saves/*.json, and ${pattern} is not one.`,
    );
  });
  const testOf = (list: string[]): PathTest => {
    const matches = picomatch(list, { dot: true, nonegate: true });
    return (path) => matches(path);
  };
  return {
    isKept: testOf(globs.flatMap((glob) => [glob, `${glob}/**`])),
    leadsTo: testOf(globs.flatMap(foldersOf)),
  };
}

function foldersOf(glob: string): string[] {
  if (/[{(].*\//.test(glob)) return ["**"];
  const parts = glob.split("/");
  return parts.slice(1).map((_, last) => parts.slice(0, last + 1).join("/"));
}
