// Temporary folders for hosted programs. Their names say whose they are, so those of a killed server can be removed.
import { lstatSync, mkdirSync, realpathSync } from "node:fs";
import { chmod, mkdtemp, readdir, rm } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { OperatorError } from "../../config/operator-error.ts";
import { idOf } from "../../runtime/tokens.ts";
import { signal } from "./processes.ts";

/** The prefix is short, as the path of a socket must be. Containers that share a folder have different host names. */
export const SCRATCH_PREFIX = `termcade-${idOf(hostname()).slice(0, 4)}-`;

/**
 * Returns the folder that holds all of this user's scratch folders, so that a warm parent can be given them without
 * the rest of /tmp. Only this user can enter it, and its path has no link in it.
 */
export function scratchRoot(): string {
  const user = process.getuid?.();
  const root = join(realpathSync.native(tmpdir()), SCRATCH_PREFIX + user);
  mkdirSync(root, { recursive: true, mode: 0o700 });
  const stats = lstatSync(root);
  if (stats.isDirectory() && stats.uid === user) return root;
  throw new OperatorError(
    `${root} is not this user's own folder. Remove it, or set TMPDIR to another folder.`,
  );
}

export async function newScratchFolder(): Promise<string> {
  return mkdtemp(join(scratchRoot(), `${process.pid}-`));
}

/** This works also when a program has taken away its own permissions in there. */
export async function removeFolder(path: string): Promise<void> {
  const remove = (): Promise<void> => rm(path, { recursive: true, force: true });
  await remove().catch(() => unlock(path).then(remove));
}

async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true }))
    if (entry.isDirectory()) await unlock(join(folder, entry.name));
}

/** Removes the folders of servers that were killed. */
export async function removeAbandonedFolders(): Promise<void> {
  const root = scratchRoot();
  for (const name of await readdir(root)) {
    const pid = /^(\d+)-\w{6}$/.exec(name)?.[1];
    if (pid && !signal(Number(pid), 0)) await removeFolder(join(root, name));
  }
}
