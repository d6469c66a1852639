// The environment that a hosted program starts with.
import { delimiter } from "node:path";
import { packagePath } from "../config/package-files.ts";

/** These describe the operator's own terminal, or are the server's own secret. */
const WITHHELD = ["COLUMNS", "LINES", "TERMCAP", "TMUX", "TMUX_PANE", "STY", "METRICS_TOKEN"];
const USUAL_PATH = "/usr/local/bin:/usr/bin:/bin";

/** How Python's `input()` behaves. python/sitecustomize.py reads them from the environment. */
export interface InputOptions {
  plainInput: boolean;
  dropTypeahead: boolean;
}

export function programEnvironment(server: NodeJS.ProcessEnv, options: InputOptions): NodeJS.ProcessEnv {
  const env = Object.fromEntries(Object.entries(server).filter(([name]) => !WITHHELD.includes(name)));
  // With this TERM, `clear` also empties the scrollback, and curses can hide the cursor.
  env.TERM = "xterm-256color";
  env.COLORTERM = "truecolor";
  env.PWD = process.cwd();
  const locale = ["LC_ALL", "LC_CTYPE"].find((name) => env[name]) ?? "LANG";
  if (!/utf-?8/i.test(env[locale] ?? ""))
    env[locale] = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
  // Last, so that a real command of the same name wins.
  env.PATH = [env.PATH || USUAL_PATH, packagePath("dist/windows")].join(delimiter);
  env.PYTHONPATH = [packagePath("dist/python"), env.PYTHONPATH].filter(Boolean).join(delimiter);
  if (options.plainInput) env.TERMCADE_PLAIN_INPUT = "1";
  if (options.dropTypeahead) env.TERMCADE_DROP_TYPEAHEAD = "1";
  return env;
}
