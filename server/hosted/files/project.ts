// The project's folder, as the original that players' copies are made from. Nothing here writes to it.

import { constants, realpathSync } from "node:fs";
import { chmod, copyFile, mkdir, rm, stat, symlink, utimes } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { OperatorError } from "../../config/operator-error.ts";
import { FILE_LIMITS, MB } from "../limits.ts";
import { unlessMissing } from "./anchored.ts";
import { dateOf, read } from "./disk.ts";
import { FolderWatch, ROOT, statOf } from "./folder-watch.ts";
import { isPlain, type PathTest } from "./names.ts";
import { ABSENT, type Version } from "./versions.ts";

/** Up to this, copying a project takes less time than Python takes to start. */
const SMALL = { entries: 30, bytes: 2 * MB };
const AT_ONCE = 4;

export class Project {
  private constructor(
    readonly watch: FolderWatch,
    readonly isSmall: boolean,
  ) {}

  static async open(root: string, isLeftOut: PathTest): Promise<Project> {
    const { entries, bytes } = FILE_LIMITS.project;
    const watch = new FolderWatch(root, { most: entries, only: (path) => !isLeftOut(path) });
    await watch.refresh();
    const size = [...watch.known.values()].reduce((sum, each) => sum + (each.isFolder ? 0 : each.size), 0);
    if (watch.complete && size <= bytes)
      return new Project(watch, watch.known.size <= SMALL.entries && size <= SMALL.bytes);
    watch.close();
    throw new OperatorError(
      `own-files copies ${root} for each player, so all of it must be readable, and it can have at most ` +
        `${entries} files and ${bytes / MB} MB.`,
    );
  }

  /** Gives what an untouched copy has at `path`. */
  original(path: string): Version {
    const real = this.watch.known.has(path) && this.targetOf(path);
    return real ? read(dirname(real), basename(real), { hardLinked: true }) : ABSENT;
  }

  /** Makes these paths in `copy` what they are in the project. No program may be running there. */
  async restore(copy: string, paths: Iterable<string>): Promise<void> {
    const { known } = this.watch;
    // Whatever is in a folder that the project lacks goes with that folder.
    const due = [...paths].filter((path) => path !== ROOT && known.get(dirname(path))?.isFolder).sort();
    for (const path of due.filter((each) => known.get(each)?.isFolder)) await restoreFolder(join(copy, path));
    const rest = due.filter((path) => !known.get(path)?.isFolder);
    for (let start = 0; start < rest.length; start += AT_ONCE)
      await Promise.all(rest.slice(start, start + AT_ONCE).map((path) => this.replace(copy, path)));
  }

  /** A link to something in the project leads to the same in the copy. One to a file elsewhere becomes that file. */
  private async replace(copy: string, path: string): Promise<void> {
    const to = join(copy, path);
    await rm(to, { recursive: true, force: true });
    const from = this.watch.known.has(path) && this.targetOf(path);
    if (!from) return;
    const inside = relative(this.watch.root, from) || ROOT;
    if (inside !== path && (inside === ROOT || isPlain(inside)))
      return symlink(relative(dirname(to), join(copy, inside)) || ROOT, to);
    const stats = await stat(from, { bigint: true });
    if (!stats.isFile()) return;
    await copyFile(from, to, constants.COPYFILE_FICLONE);
    if (!(stats.mode & 0o200n)) await chmod(to, Number(stats.mode) | 0o200);
    await utimes(to, new Date(), new Date(dateOf(stats)));
  }

  private targetOf(path: string): string | undefined {
    return unlessMissing(() => realpathSync.native(join(this.watch.root, path)));
  }
}

async function restoreFolder(path: string): Promise<void> {
  if ((await statOf(path))?.isDirectory()) return chmod(path, 0o755);
  await rm(path, { force: true });
  await mkdir(path);
}
