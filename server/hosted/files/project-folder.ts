// The project's own folder, when programs run there and their shared files are kept. While no program runs, a change
// in it is the work of a deploy or of the owner, and this tells those apart.
import { closeSync, fstatSync, openSync, realpathSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { idOf } from "../../runtime/tokens.ts";
import { FILE_LIMITS, MB } from "../limits.ts";
import { unlessMissing } from "./anchored.ts";
import { type Found, read } from "./disk.ts";
import { FolderSync } from "./folder-sync.ts";
import { FolderWatch } from "./folder-watch.ts";
import type { Keeping } from "./keeping.ts";
import { type CopyEntry, EVERYONE, type Owner } from "./queries.ts";
import { ABSENT, isFile, isSame, looksBroken, type Version } from "./versions.ts";
import type { Folder } from "./workspace.ts";

/** This much of the project's kept files is held in memory, smallest first, in case a run leaves one unfinished. */
const REMEMBERED_BYTES = 2 * MB;

export class ProjectFolder implements Folder {
  private readonly owner: Owner;
  readonly sync: FolderSync;
  private readonly watch: FolderWatch;
  /** It is held open, so that the folder can be followed when a deploy moves it away. */
  private readonly descriptor: number;
  private readonly originals = new Map<string, Version>();
  private readonly code = new Set<string>();
  /** These paths have changed while no program ran. */
  private readonly unexplained = new Set<string>();
  private remembered = 0;
  /** This is true until it has been loaded once. */
  private fresh = true;

  constructor(private readonly keeping: Keeping) {
    const { root, program, patterns, parts, isKept, isLeftOut } = keeping;
    this.owner = { player: EVERYONE, program };
    this.descriptor = openSync(root, "r");
    const { dev, ino, birthtimeMs } = fstatSync(this.descriptor);
    const only = (path: string): boolean =>
      isKept(path) || (!isLeftOut(path) && patterns?.leadsTo(path) === true);
    this.watch = new FolderWatch(root, { most: FILE_LIMITS.project.entries, only });
    this.sync = new FolderSync(
      {
        owner: this.owner,
        watch: this.watch,
        covers: (path) => isKept(path) && !this.code.has(path),
        original: (path) => this.originals.get(path) ?? ABSENT,
        refresh: (everything) => this.refresh(everything),
        disk: idOf([hostname(), dev, ino, birthtimeMs].join()),
        isRetired: () => this.retired,
      },
      parts,
    );
  }

  /** Tells whether another folder has taken this one's place, or none has. */
  get retired(): boolean {
    const [there, held] = [
      statSync(this.keeping.root, { throwIfNoEntry: false }),
      fstatSync(this.descriptor),
    ];
    return there?.ino !== held.ino || there.dev !== held.dev;
  }

  /** Explains what has changed since the last program ended, or since before the server started. It may be repeated. */
  async load(): Promise<void> {
    const { sync, keeping, unexplained } = this;
    for (const path of await this.refresh(true)) unexplained.add(path);
    if (!this.fresh && unexplained.size === 0) return;
    await sync.pull();
    const copies = await keeping.parts.files.listCopies(this.owner);
    if (this.fresh) for (const path of sync.stored.versions.keys()) unexplained.add(path);
    const sizeOf = (path: string): number => this.watch.known.get(path)?.size ?? 0;
    for (const path of [...unexplained].sort((a, b) => sizeOf(a) - sizeOf(b))) {
      const own = copies.filter((copy) => copy.path === path);
      if (keeping.isKept(path)) await this.explain(path, own);
      unexplained.delete(path);
    }
    this.fresh = false;
  }

  close(): void {
    this.watch.close();
    closeSync(this.descriptor);
  }

  private async refresh(everything: boolean): Promise<Set<string>> {
    // Runs that began before a deploy go on in the old folder, and what they write there still counts.
    const moved =
      this.retired && unlessMissing(() => realpathSync.native(`/proc/self/fd/${this.descriptor}`));
    if (moved) this.watch.root = moved;
    else if (this.retired) return new Set();
    return this.watch.refresh(everything);
  }

  /**
   * Decides what the file at a path is: code, an outdated version that the stored one replaces, the owner's edit, which
   * is stored, or else the project's own version.
   */
  private async explain(path: string, copies: CopyEntry[]): Promise<void> {
    const { sync, originals, keeping } = this;
    const stored = sync.stored.versions.get(path);
    const hasCopy = (reason: string, { digest }: Version): boolean =>
      copies.some((copy) => copy.reason === reason && copy.digest === digest);
    const isCode = keeping.isCode(path);
    const needsContent = stored || copies.length > 0 || (!isCode && this.remembered < REMEMBERED_BYTES);
    const found = read(keeping.root, path, { idle: true, ...(!needsContent && { limit: 0 }) });
    if (!this.fresh && isSame(found, sync.local.baseOf(path))) return;
    const exists = isFile(found) || found.kind === "large";
    // What a program has made under such a name is data. A deploy's version, which the store has never had, is code.
    if (isCode && exists && !isSame(found, stored)) return void this.code.add(path);

    // A server that was killed may have left a file unfinished.
    const unfinished = stored && !hasCopy("project", found) && looksBroken(stored, found);
    if (unfinished && found.size > 0) sync.local.copies.push({ path, reason: "unfinished", version: found });
    const outdated = stored
      ? isSame(found, stored) || found.kind === "absent" || unfinished
      : hasCopy("reset", found);
    const edited = stored && !outdated && exists && !hasCopy("project", found) && this.isEdit(found);
    if (outdated || edited) {
      const first = !originals.has(path) && copies.find(({ reason }) => reason === "project");
      const original = first && (await keeping.parts.files.readCopy(this.owner, first.name));
      if (original) originals.set(path, original);
    } else {
      originals.set(path, found);
      this.remembered += found.content.length;
      if (stored && isFile(found)) sync.local.copies.push({ path, reason: "project", version: found });
    }
    sync.assume(path, edited ? stored : found);
    if (!edited) return;
    if (isFile(stored)) sync.local.copies.push({ path, reason: "replaced", version: stored });
    sync.local.touch(path);
  }

  /** Tells whether a file that differs from the stored one is the owner's edit of it, and not the work of a deploy. */
  private isEdit({ changedAt, kind }: Found): boolean {
    const { savedAt } = this.sync.stored;
    if (this.sync.storedFromHere) return true;
    // Nobody edits files on a disk that the platform throws away.
    if (this.keeping.wiped || fstatSync(this.descriptor).birthtimeMs >= savedAt) return false;
    // A file that is too large for a copy is never written over on a guess.
    return changedAt > savedAt || kind === "large";
  }
}
