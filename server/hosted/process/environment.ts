// How a program is started before any plugin has changed that, and above all its environment.
import { delimiter } from "node:path";
import { packagePath } from "../../config/package-files.ts";
import type { Launch } from "../launch.ts";
import type { ProgramSpec } from "../spec.ts";

/** These describe the operator's own terminal, or are the server's own secret. */
const WITHHELD = ["COLUMNS", "LINES", "TERMCAP", "TMUX", "TMUX_PANE", "STY", "METRICS_TOKEN"];
const USUAL_PATH = "/usr/local/bin:/usr/bin:/bin";

/** A program that does not inherit the environment still gets the locale, and what finds a command and its libraries. */
const BASIC = /^(?:PATH|LANG|LANGUAGE|LC_\w+|LD_LIBRARY_PATH|PYTHONHOME)$/;

export function launchOf(spec: ProgramSpec, server: NodeJS.ProcessEnv): Launch {
  return { command: spec.command, folder: spec.folder, env: programEnvironment(server, spec), reaches: [] };
}

function programEnvironment(server: NodeJS.ProcessEnv, spec: ProgramSpec): NodeJS.ProcessEnv {
  const given = (name: string): boolean =>
    spec.env.includes(name) || (spec.inheritsEnv ? !WITHHELD.includes(name) : BASIC.test(name));
  const env = Object.fromEntries(Object.entries(server).filter(([name]) => given(name)));
  // With this TERM, `clear` also empties the scrollback, and curses can hide the cursor.
  env.TERM = "xterm-256color";
  env.COLORTERM = "truecolor";
  const locale = ["LC_ALL", "LC_CTYPE"].find((name) => env[name]) ?? "LANG";
  if (!/utf-?8/i.test(env[locale] ?? ""))
    env[locale] = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
  // Our folder comes last, so that a real command of the same name wins.
  env.PATH = [env.PATH || USUAL_PATH, packagePath("dist/windows")].join(delimiter);
  env.PYTHONPATH = [packagePath("dist/python"), env.PYTHONPATH].filter(Boolean).join(delimiter);
  // python/sitecustomize.py reads these two.
  if (spec.plainInput) env.TERMCADE_PLAIN_INPUT = "1";
  if (spec.dropTypeahead) env.TERMCADE_DROP_TYPEAHEAD = "1";
  return env;
}
