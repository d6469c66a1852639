// The folders that tools put into a project. They are no part of the program.
import { existsSync } from "node:fs";
import { join } from "node:path";

export const VERSION_CONTROL = [".git", ".hg", ".svn"];
/** These hold installed libraries. On Heroku, Python and Node themselves are in `.heroku`. */
export const INSTALLED = ["node_modules", ".venv", ".heroku", ".apt", ".termcade"];
export const PYTHON_CACHES = ["__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache"];
/** A project has these where it is also the home folder, as on Heroku. */
export const HOME_CACHES = [".cache", ".npm"];

/** This file marks a Python virtual environment, whatever the folder is called. */
export const VENV_MARK = "pyvenv.cfg";

export function isVirtualEnvironment(folder: string): boolean {
  return existsSync(join(folder, VENV_MARK));
}

/** Says whether a search for a program's own code passes over a file or folder of this name. */
export function isNeverOwnCode(name: string): boolean {
  return name.startsWith(".") || [...INSTALLED, ...PYTHON_CACHES, "site-packages"].includes(name);
}
