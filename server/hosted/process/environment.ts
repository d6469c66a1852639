// How a program is started before any plugin has changed that, and above all its environment.
import { delimiter, join } from "node:path";
import { packagePath } from "../../config/package-files.ts";
import type { HostingParts, Launch } from "../launch.ts";
import { needsStore, type ProgramSpec } from "../spec.ts";

export type ServerSettings = Pick<HostingParts, "env" | "store">;

const SECRETS = ["TERMCADE_DATABASE_URL", "OWNER_PASSWORD", "SITE_CODE", "METRICS_TOKEN"];
const SETTINGS =
  /^(?:TERMCADE_\w+|PORT|HOST|BASE_PATH|TRUST_PROXY|MAX_SESSIONS\w*|SOURCE_URL|EMBED_ORIGINS)$/;
/** These describe the operator's own terminal. */
const TERMINAL = /^(?:COLUMNS|LINES|TERMCAP|TMUX|TMUX_PANE|STY)$/;
/** A program that does not inherit the environment still gets the locale, the time zone, and what finds its libraries. */
export const BASIC =
  /^(?:PATH|HOME|TZ|LANG|LANGUAGE|LC_\w+|LD_LIBRARY_PATH|PYTHON(?:HOME|USERBASE|UNBUFFERED)|PYENV_VERSION)$/;
const USUAL_PATH = "/usr/local/bin:/usr/bin:/bin";

export function launchOf(spec: ProgramSpec, server: ServerSettings): Launch {
  const reaches = spec.libraries ? [{ path: spec.libraries, writable: false }] : [];
  return { command: spec.command, folder: spec.folder, env: programEnvironment(spec, server), reaches };
}

/** Names the server's variables that hold one of Termcade's secrets. DATABASE_URL may be a program's own. */
export function secretNames({ env, store }: ServerSettings, usesDatabase = store !== undefined): string[] {
  const url = env.TERMCADE_DATABASE_URL?.trim() || (usesDatabase && env.DATABASE_URL?.trim());
  // Hosts give a database's address under further names too, and its password may be in PGPASSWORD alone.
  const login = (url && /\/\/[^/]*:[^/]+@/.exec(url)?.[0]) || url;
  const password = url && /\/\/[^/:]*:([^/]+)@/.exec(url)?.[1];
  const reachesDatabase = (name: string, value: string): boolean =>
    Boolean(login && value.includes(login)) ||
    value === password ||
    (name === "PGPASSWORD" && !password && Boolean(url && url.startsWith("postgres")));
  return Object.entries(env).flatMap(([name, value]) =>
    value && (SECRETS.includes(name) || reachesDatabase(name, value)) ? [name] : [],
  );
}

function programEnvironment(spec: ProgramSpec, server: ServerSettings): NodeJS.ProcessEnv {
  const secrets = secretNames(server, server.store !== undefined || needsStore(spec));
  const isInherited = (name: string): boolean =>
    spec.inheritsEnv && !secrets.includes(name) && !SETTINGS.test(name) && !TERMINAL.test(name);
  const given = (name: string): boolean => spec.env.includes(name) || BASIC.test(name) || isInherited(name);
  const env = Object.fromEntries(Object.entries(server.env).filter(([name]) => given(name)));
  // With this TERM, `clear` also empties the scrollback, and curses can hide the cursor.
  env.TERM = "xterm-256color";
  env.COLORTERM = "truecolor";
  const locale = ["LC_ALL", "LC_CTYPE"].find((name) => env[name]) ?? "LANG";
  if (!/utf-?8/i.test(env[locale] ?? ""))
    env[locale] = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
  // Our folder comes last, so that a real command of the same name wins.
  env.PATH = [env.PATH || USUAL_PATH, packagePath("dist/windows")].join(delimiter);
  if (!spec.env.includes("BROWSER")) env.BROWSER = packagePath("dist/windows/start");
  env.PYTHONPATH = [packagePath("dist/python"), env.PYTHONPATH].filter(Boolean).join(delimiter);
  // Heroku sets this, and programs that were written there rely on it to print letter by letter.
  env.PYTHONUNBUFFERED ??= "1";
  if (process.platform === "linux") {
    // Packages that `pip install --user` put in the real home are still found.
    if (env.HOME) env.PYTHONUSERBASE ??= join(env.HOME, ".local");
    env.HOME = homeOf(spec, env.HOME);
  }
  // python/sitecustomize.py reads these.
  if (spec.libraries) env.TERMCADE_LIBRARIES = spec.libraries;
  if (spec.plainInput) env.TERMCADE_PLAIN_INPUT = "1";
  if (spec.dropTypeahead) env.TERMCADE_DROP_TYPEAHEAD = "1";
  return env;
}

/** A run cannot write in the server's home, so its own folder stands in, unless the owner has opened a part of that. */
function homeOf({ allow, env, folder, sandbox }: ProgramSpec, real: string | undefined): string {
  const opened = env.includes("HOME") || allow.some((path) => `${path}/`.startsWith(`${real}/`));
  if (real && opened) return real;
  return sandbox ? "/tmp" : folder;
}
