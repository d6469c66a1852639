// Linux takes a cover off a file that is removed or replaced from outside, as when an editor saves it or
// SQLite opens its log anew. The new file would be in sight, so the run must end.
import { lstatSync, watch } from "node:fs";
import { dirname } from "node:path";

/** Calls `onUncovered` when one of `paths` comes, goes or is replaced. Returns the function that stops watching. */
export function watchCovers(paths: string[], onUncovered: () => void): () => void {
  const identities = (): string => paths.map(identityOf).join();
  const first = identities();
  const stopper = new AbortController();
  try {
    for (const folder of new Set(paths.map(dirname))) {
      watch(folder, { persistent: false, signal: stopper.signal }, (event, name) => {
        if (event === "rename" && paths.includes(`${folder}/${name}`) && identities() !== first)
          onUncovered();
      }).on("error", onUncovered);
    }
  } catch (error) {
    stopper.abort();
    throw error;
  }
  return () => stopper.abort();
}

function identityOf(path: string): string {
  try {
    const { ino, birthtimeMs } = lstatSync(path);
    return `${ino} ${birthtimeMs}`;
  } catch {
    return "";
  }
}
