// Replacing a file removes the bind mount that hid it, as when an editor saves it or SQLite opens its log anew.
// The new file would be in sight, so the run must end.
import { lstatSync, watch } from "node:fs";
import { dirname } from "node:path";
import type { Scope } from "../../runtime/scope.ts";

/** Resolves when one of `paths` comes, goes or is replaced, or cannot be watched. It watches until `scope` closes. */
export function watchCovers(paths: string[], { signal }: Scope): Promise<unknown> {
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
  try {
    const { ino, birthtimeMs } = lstatSync(path);
    return `${ino} ${birthtimeMs}`;
  } catch {
    return "";
  }
}
