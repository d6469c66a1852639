// What becomes of a version that has lost a conflict: the store keeps it as a copy, and its writer is told.
import type { Log } from "../../runtime/log.ts";
import { newToken } from "../../runtime/tokens.ts";
import { FILE_LIMITS } from "../limits.ts";
import { put } from "./disk.ts";
import type { FileSet } from "./file-set.ts";
import type { LocalFiles } from "./local-files.ts";
import { COPY_ID_LENGTH, EVERYONE, nameOfCopy } from "./queries.ts";
import { ABSENT, isFile, type Storable, type Version } from "./versions.ts";
import { writersOf } from "./watched-run.ts";

/** A player's folder gets only a few copies, which must not crowd out their files. The store has them all. */
const COPIES_BESIDE = { most: 5, bytes: FILE_LIMITS.folderBytes / 5 };
const COPY_NAME = /\.conflict-\w{6}$/;

export class Conflicts {
  /** This has the id of the copy for each file that has lost, until the winner has arrived in the folder. */
  private readonly open = new Map<string, string>();

  constructor(
    private readonly set: FileSet,
    private readonly local: LocalFiles,
    private readonly log: Log,
  ) {}

  /** Keeps a version that has lost, and tells its writer. Returns the id of the copy. */
  lose(path: string, version: Storable, id = newToken().slice(0, COPY_ID_LENGTH).toLowerCase()): string {
    const { local, set } = this;
    const copy = { path, reason: "conflict", version, id } as const;
    const name = nameOfCopy(copy);
    local.copies.push(copy);
    if (this.open.get(path) !== id)
      this.log.warn(
        { ...set.owner, path, copy: name },
        "A file was changed in two places at once. The later change is kept as a copy",
      );
    const where = set.owner.player === EVERYONE ? "by someone else" : "in another tab or device";
    for (const run of writersOf(local.runs, path))
      run.tell(
        `${path} was changed ${where} just before, and that version stands. Yours is kept as ${name}.`,
      );
    return id;
  }

  /** A run may go on writing a file until the stored one arrives. Each of its versions then replaces the same copy. */
  loseToStored(path: string, version: Storable): void {
    this.open.set(path, this.lose(path, version, this.open.get(path)));
  }

  /**
   * The stored file has taken the place of `version` in the folder. A player cannot ask the store for a copy, so if
   * that version was theirs and had lost, it is put beside the file.
   */
  replaced(path: string, version: Version, stored: Map<string, Storable>): void {
    const { owner, watch } = this.set;
    const id = this.open.get(path);
    this.open.delete(path);
    if (!id || owner.player === EVERYONE || !isFile(version)) return;
    const earlier = [...stored].filter(([each]) => COPY_NAME.test(each));
    const bytes = earlier.reduce((sum, [, { size }]) => sum + size, version.size);
    if (earlier.length >= COPIES_BESIDE.most || bytes > COPIES_BESIDE.bytes) return;
    const name = nameOfCopy({ path, reason: "conflict", version, id });
    watch.expect(name);
    put(watch.root, name, version, { expected: ABSENT, idle: true });
  }
}
