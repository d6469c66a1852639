// Turns what a program may read, may write and must not see into bubblewrap's mounts.

import { basename, dirname, join } from "node:path";
import { HOSTED_LIMITS } from "../limits.ts";
import { isFolder, isWithin, trace } from "./paths.ts";
import type { View } from "./view.ts";

type Access = "hide" | "read" | "write";

export interface Mounts {
  words: string[];
  /** These must not be seen, and lie in a folder that is seen. Some of them may not exist. */
  covered: string[];
}

export function mountsFor(view: View): Mounts {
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
