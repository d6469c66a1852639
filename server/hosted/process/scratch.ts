// Temporary folders for hosted programs. Their names say whose they are, so those of a killed server can be removed.
import { chmod, lstat, mkdtemp, readdir, realpath, rm } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { idOf } from "../../runtime/tokens.ts";
import { signal } from "./processes.ts";

/** The prefix is short, as the path of a socket must be. Containers that share a folder have different host names. */
export const SCRATCH_PREFIX = `termcade-${idOf(hostname()).slice(0, 4)}-`;

/** Only this user can enter it, and its path has no link in it. */
export async function newScratchFolder(): Promise<string> {
  return mkdtemp(join(await realpath(tmpdir()), `${SCRATCH_PREFIX}${process.pid}-`));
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
  const ours = new RegExp(`^${SCRATCH_PREFIX}(\\d+)-\\w{6}$`);
  for (const name of await readdir(tmpdir())) {
    const pid = ours.exec(name)?.[1];
    if (!pid || signal(Number(pid), 0)) continue;
    const stats = await lstat(join(tmpdir(), name));
    if (stats.isDirectory() && stats.uid === process.getuid?.()) await removeFolder(join(tmpdir(), name));
  }
}
