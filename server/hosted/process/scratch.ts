// Temporary folders for hosted programs. Their names say whose they are, so those of a killed server can be removed.
import { chmod, lstat, mkdtemp, readdir, realpath, rm } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf } from "../../config/operator-error.ts";
import { idOf } from "../../runtime/tokens.ts";

/** Short, because the path of a socket is. Containers that share a folder have different host names. */
export const SCRATCH_PREFIX = `termcade-${idOf(hostname()).slice(0, 4)}-`;

let swept = false;

/** Only this user can enter it, and its path has no link in it. */
export async function newScratchFolder(): Promise<string> {
  // What cannot be removed is no reason not to start.
  if (!swept) void sweep().catch(() => {});
  swept = true;
  return mkdtemp(join(await realpath(tmpdir()), `${SCRATCH_PREFIX}${process.pid}-`));
}

/** Also when a program has taken away its own permissions in there. */
export async function removeFolder(path: string): Promise<void> {
  const remove = (): Promise<void> => rm(path, { recursive: true, force: true });
  await remove().catch(() => unlock(path).then(remove));
}

async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true }))
    if (entry.isDirectory()) await unlock(join(folder, entry.name));
}

async function sweep(): Promise<void> {
  const ours = new RegExp(`^${SCRATCH_PREFIX}(\\d+)-\\w{6}$`);
  for (const name of await readdir(tmpdir())) {
    const pid = ours.exec(name)?.[1];
    if (!pid || isRunning(Number(pid))) continue;
    const stats = await lstat(join(tmpdir(), name));
    if (stats.isDirectory() && stats.uid === process.getuid?.()) await removeFolder(join(tmpdir(), name));
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}
