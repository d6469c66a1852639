// A throwaway copy of a program's folder.

import { constants, existsSync } from "node:fs";
import { cp, lstat, mkdir, realpath, symlink } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { messageOf, OperatorError } from "../../config/operator-error.ts";
import { foldersAbove, isWithin } from "../../config/real-path.ts";
import {
  HOME_CACHES,
  INSTALLED,
  isVirtualEnvironment,
  PYTHON_CACHES,
  VERSION_CONTROL,
} from "../../config/tool-folders.ts";
import { LOOKED_FOR_ABOVE } from "../../hosted/confinement/installations.ts";
import { FILE_LIMITS, MB } from "../../hosted/limits.ts";
import { SCRATCH_PREFIX } from "../../hosted/process/scratch.ts";
import type { ProgramSpec } from "../../hosted/spec.ts";

/** No run needs these. */
const LEFT_OUT = [...VERSION_CONTROL, ...PYTHON_CACHES, ...HOME_CACHES, ".termcade-data"];
const LEFT_OUT_PREFIXES = ["termcade.db", SCRATCH_PREFIX];

export interface FolderCopy {
  /** The program as it runs in the copy. */
  spec: ProgramSpec;
  /** These are the real folder's installed libraries. A run may read them, and must not write them. */
  linked: string[];
}

/**
 * Makes the copy in `scratch`, and leaves out the folders of `others`. It lies below a path like the folder's own,
 * so that `../words` leads to a link, where the program is allowed that. Rejects with an `OperatorError`.
 */
export async function copyFolder(spec: ProgramSpec, scratch: string, others: string[]): Promise<FolderCopy> {
  const root = await realpath(spec.folder).catch(() => {
    throw new OperatorError(`there is no folder ${spec.folder}.`);
  });
  const linked: string[] = [];
  const above = foldersAbove(root).flatMap((each) => LOOKED_FOR_ABOVE.map((name) => join(each, name)));
  const most = FILE_LIMITS.project;
  let [entries, bytes] = [0, 0];

  async function filter(path: string): Promise<boolean> {
    const name = basename(path);
    if (path === root) return true;
    if (LEFT_OUT.includes(name) || LEFT_OUT_PREFIXES.some((prefix) => name.startsWith(prefix))) return false;
    if (others.includes(path)) return false;
    const stats = await lstat(path).catch(() => undefined);
    // Installed libraries are large, and so are linked to.
    if (stats?.isDirectory() && (INSTALLED.includes(name) || isVirtualEnvironment(path))) {
      linked.push(path);
      return false;
    }
    bytes += stats?.size ?? 0;
    if (++entries > most.entries || bytes > most.bytes)
      throw new OperatorError(`it has more than ${most.entries} files or ${most.bytes / MB} MB`);
    return stats !== undefined && (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink());
  }

  const folder = join(scratch, root);
  const options = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter };
  try {
    await cp(root, folder, { ...options, mode: constants.COPYFILE_FICLONE });
    for (const path of [...linked, ...spec.allow, ...above].filter(existsSync))
      await link(path, join(scratch, path));
  } catch (error) {
    throw new OperatorError(`its folder cannot be copied for a trial: ${messageOf(error)}.`);
  }
  // `python3 /app/run.py` would work beside the original.
  const moved = (word: string): string => {
    const original = isAbsolute(word) && [spec.folder, root].find((each) => isWithin(word, each));
    return original ? join(folder, relative(original, word)) : word;
  };
  // A trial is one run, which a warm parent would only delay.
  return { spec: { ...spec, folder, command: spec.command.map(moved), warm: undefined }, linked };
}

/** A path that the copy has already needs no link. */
async function link(target: string, path: string): Promise<void> {
  if (await lstat(path).catch(() => undefined)) return;
  await mkdir(dirname(path), { recursive: true });
  await symlink(target, path);
}
