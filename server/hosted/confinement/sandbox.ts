// `sandbox`: runs a program inside bubblewrap, in place of the confinement that every other run has.

import { execFile } from "node:child_process";
import { existsSync, lstatSync, watch } from "node:fs";
import { basename, dirname, join } from "node:path";
import { OperatorError, orUndefined } from "../../config/operator-error.ts";
import { isFolder, isWithin } from "../../config/real-path.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { HostingParts, Launch } from "../launch.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import { launchOf } from "../process/environment.ts";
import type { Starter } from "../process/start.ts";
import type { ProgramSpec } from "../spec.ts";
import { searchPath } from "./installations.ts";
import { trace } from "./paths.ts";
import { type View, viewFor } from "./view.ts";

type Access = "hide" | "read" | "write";

interface Mounts {
  words: string[];
  /** These must not be seen, and lie in a folder that is seen. Some of them may not exist. */
  covered: string[];
}

/** The terminal signals bubblewrap along with the program. It must live on, and the program must not inherit that. */
const TERMINAL_SIGNALS = "INT,QUIT,HUP,TERM";
const UNCOVERED = "one of the server's own files changed in its folder. Please start it again";
const TRIAL_MS = 20_000;

/** Rejects with an `OperatorError` where a sandbox cannot be made. */
export async function openSandbox(spec: ProgramSpec, parts: HostingParts, start: Starter): Promise<Starter> {
  const bubblewrap = findBubblewrap(parts.env);
  const viewOf = viewFor(spec, parts);
  const enclose = ({ command, folder }: Launch, mounts: Mounts): string[] =>
    [
      ["/usr/bin/env", `--ignore-signal=${TERMINAL_SIGNALS}`, bubblewrap],
      ["--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--die-with-parent"],
      spec.network ? ["--share-net"] : [],
      mounts.words,
      ["--chdir", folder, "--", "/usr/bin/env", `--default-signal=${TERMINAL_SIGNALS}`],
      // `env` would take a command with = in its name for a variable.
      command[0]?.includes("=") ? ["/bin/sh", "-c", 'exec "$@"', "termcade"] : [],
      command,
    ].flat();
  const trial = { ...launchOf(spec, parts), command: ["true"] };
  await tryOut(enclose(trial, mountsFor(viewOf(trial))), trial.env);
  return async (launch, terminal, signal) => {
    const mounts = mountsFor(viewOf(launch));
    const scope = parts.scope.child();
    const vetoed = watchCovers(mounts.covered, scope).then(() => UNCOVERED);
    const enclosed = { ...launch, command: enclose(launch, mounts) };
    const starting = start(enclosed, terminal, signal);
    const stopWatching = (): void => scope.close();
    void starting.then(({ exited }) => exited).then(stopWatching, stopWatching);
    return { ...(await starting), vetoed };
  };
}

/** Turns what a program may read, may write and must not see into bubblewrap's mounts. */
function mountsFor(view: View): Mounts {
  const rules = new Map<string, Access>();
  const links = new Map<string, string>();
  // For one path, a later kind wins.
  for (const access of ["hide", "read", "write"] as const) {
    for (const found of view[access].flatMap((path) => trace(path) ?? [])) {
      rules.set(found.real, access);
      if (access !== "hide") for (const { path, target } of found.links) links.set(path, target);
    }
  }
  /** Gives the access that a path would inherit from the folders above it. */
  const around = (path: string): Access =>
    path === "/" ? "hide" : (rules.get(dirname(path)) ?? around(dirname(path)));
  const changes = [...rules].filter(([path, access]) => access !== around(path));
  // A mount point cannot be renamed. Otherwise a program could move a hidden file to where its next run sees it.
  const pinned = new Set<string>();
  for (const [path] of changes.filter(([each]) => around(each) === "write"))
    for (let above = dirname(path); around(above) === "write"; above = dirname(above)) pinned.add(above);
  const mounts = [...changes, ...[...pinned].map((path): [string, Access] => [path, "write"])];
  const emptied = mounts
    .filter(([path, access]) => access === "hide" && isFolder(path))
    .map(([path]) => path);
  const size = String(HOSTED_LIMITS.sandboxTemporaryBytes);
  const words = [
    ["--proc", "/proc", "--dev", "/dev"],
    ...["/tmp", "/dev/shm"].flatMap((path) => ["--size", size, "--tmpfs", path]),
    ...mounts
      .sort(([a], [b]) => a.length - b.length)
      .flatMap(([path, access]) => {
        if (access !== "hide") return [access === "write" ? "--bind" : "--ro-bind", path, path];
        return emptied.includes(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
      }),
    ...[...links]
      .filter(([path]) => around(path) === "hide" && !isWithin(path, "/proc"))
      .flatMap(([path, target]) => ["--symlink", target, path]),
    // These are held in memory with no limit on their size, so nothing may be written there.
    ...[...emptied, "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
  ].flat();
  const covered = view.hide.flatMap((path) => {
    const folder = trace(dirname(path))?.real;
    const real = folder && join(folder, basename(path));
    return real && around(real) !== "hide" && (rules.get(real) ?? "hide") === "hide" ? [real] : [];
  });
  return { words, covered };
}

function findBubblewrap(env: NodeJS.ProcessEnv): string {
  if (process.platform !== "linux") throw new OperatorError("The sandbox needs Linux.");
  const found = searchPath(env.PATH ?? "/usr/local/bin:/usr/bin")
    .map((folder) => join(folder, "bwrap"))
    .find((path) => existsSync(path));
  if (found) return found;
  throw new OperatorError(
    "The sandbox needs bubblewrap, and there is no bwrap on PATH. On Debian or Ubuntu: sudo apt-get install bubblewrap",
  );
}

function tryOut([file = "", ...words]: string[], env: NodeJS.ProcessEnv): Promise<void> {
  return new Promise((resolve, reject) => {
    execFile(file, words, { env, timeout: TRIAL_MS }, (error, _, complaint) => {
      if (!error) return resolve();
      const cause = complaint.trim().split("\n")[0] || `it ended with ${error.code ?? error.signal}`;
      const needs =
        "It needs bubblewrap 0.8 or later and user namespaces, which dynos and most containers forbid.";
      reject(new OperatorError(`The sandbox cannot work here (${cause}). ${needs}`));
    });
  });
}

/**
 * Resolves when one of `paths` comes, goes or is replaced, or cannot be watched. It watches until `scope` closes.
 * Replacing a file removes the bind mount that hid it, as when an editor saves it or SQLite opens its log anew. The new
 * file would be in sight, so the run must end.
 */
function watchCovers(paths: string[], { signal }: Scope): Promise<unknown> {
  const identities = (): string => paths.map(identityOf).join();
  const first = identities();
  return new Promise((resolve, reject) => {
    for (const folder of new Set(paths.map(dirname))) {
      watch(folder, { persistent: false, signal }, (event, name) => {
        if (event === "rename" && paths.includes(`${folder}/${name}`) && identities() !== first)
          resolve(name);
      }).on("error", reject);
    }
  }).catch(() => {});
}

function identityOf(path: string): string {
  const stats = orUndefined(() => lstatSync(path));
  return stats ? `${stats.ino} ${stats.birthtimeMs}` : "";
}
