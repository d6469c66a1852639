// Makes a shared file one file for all the players on a server. It lies in the shared folder, and each player's copy
// of the project has a link to it. When a program makes, replaces or removes such a link, the same is done to the file.
// A Python program does that itself, with no delay, in python/_termcade/files.py.
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Scope } from "../../runtime/scope.ts";
import { newToken } from "../../runtime/tokens.ts";
import { inParent, makeFolder, statsAt, unlessMissing } from "./anchored.ts";
import { isCompanion, put, read, temporaryBeside } from "./disk.ts";
import type { FolderWatch } from "./folder-watch.ts";
import { ifUnlocked } from "./locks.ts";
import { isPlain, type PathTest } from "./names.ts";
import { COMPANIONS, isDatabase } from "./sqlite-file.ts";
import { ABSENT, isFile, isSame, joined, type Storable } from "./versions.ts";
import type { WatchedRun } from "./watched-run.ts";

/** SQLite must be given a link before it makes a database, or it keeps the journal in the player's own folder. */
const DATABASE_NAME = /\.(?:db|sqlite3?)$/i;
/** A shared file that is renamed to a name of the player's own is copied, up to this size. */
const LARGEST_COPY = 64 * 2 ** 20;
const FOLDER = "folder";
/** A program has got in the way. What it has done makes an event, and is followed then. */
const IN_THE_WAY = ["EEXIST", "ENOTEMPTY", "EISDIR", "EACCES", "EPERM", "EINVAL", "ENAMETOOLONG"];

/** What a copy has at a path. A `stray` is a link to a shared file of another name. */
type Here = "absent" | "link" | "stray" | "file" | "folder" | "other";

interface Copy {
  watch: FolderWatch;
  runs: ReadonlySet<WatchedRun>;
  /** For each path that was last seen linked, this has the identity that the shared file had then. */
  linked: Map<string, string>;
  /** These files were new at the last look. */
  seen: Set<string>;
  /** These links were gone at the last look. */
  missed: Set<string>;
  /** Events have named these paths, and any of them may be a link that was renamed. */
  named: Set<string>;
}

export class Links {
  private readonly copies = new Map<FolderWatch, Copy>();
  private readonly identities = new Map<string, string>();
  /** Each of these files was made when another run had just made the shared one. They wait in `spare` to be joined to it. */
  private readonly latecomers = new Map<string, string>();

  /** `lose` takes a version that can be neither shared nor joined. No run can reach the folder `spare`. */
  constructor(
    private readonly shared: FolderWatch,
    private readonly options: {
      scope: Scope;
      spare: string;
      isShared: PathTest;
      literals: string[];
      lose: (path: string, version: Storable) => void;
    },
  ) {
    this.spread(shared.known.keys());
    shared.onEvent = (path) => options.scope.run(() => this.spread([path]));
  }

  /**
   * Takes the project's versions of the shared files out of a copy, and links the shared ones. The `stored` ones may
   * have arrived too lately for any event.
   */
  attach(watch: FolderWatch, runs: ReadonlySet<WatchedRun>, stored: Iterable<string>): void {
    if (this.copies.has(watch)) return;
    const copy: Copy = {
      watch,
      runs,
      linked: new Map(),
      seen: new Set(),
      missed: new Set(),
      named: new Set(),
    };
    this.copies.set(watch, copy);
    for (const path of [...watch.known.keys()].filter(this.options.isShared).sort().reverse())
      attempt(() => ["file", FOLDER].includes(this.here(copy, path)) && remove(watch.root, path));
    const paths = new Set([...this.identities.keys(), ...stored, ...this.options.literals]);
    for (const path of [...paths].filter(this.options.isShared).sort()) this.mirror(copy, path);
    // Until a replaced link is followed, the others see the old file, so that cannot wait for the next step.
    watch.onEvent = (path) => this.options.scope.run(() => this.followReplacement(copy, path));
  }

  /** No run may be left in the copy. */
  detach(watch: FolderWatch): void {
    const copy = this.copies.get(watch);
    if (!copy) return;
    this.copies.delete(watch);
    watch.onEvent = undefined;
    for (const path of new Set([...copy.linked.keys(), ...this.options.literals]))
      attempt(() => this.here(copy, path) === "link" && remove(watch.root, path));
  }

  /** Does to the shared folder what has been done at these paths in a copy. If it is the `last` look, nothing waits. */
  collect(watch: FolderWatch, changed: Set<string>, last: boolean): void {
    const copy = this.copies.get(watch);
    if (!copy) return;
    for (const path of changed) copy.named.add(path);
    this.fillStrays(copy);
    const paths = [...changed].filter(this.options.isShared).sort();
    for (const path of paths.toReversed()) attempt(() => this.followRemoval(copy, path, last));
    for (const path of paths.filter((each) => !copy.missed.has(each))) {
      attempt(() => this.followAddition(copy, path, last));
      this.mirror(copy, path);
    }
  }

  /** Shows every copy what has been made, replaced or removed at these paths in the shared folder. */
  spread(changed: Iterable<string>): void {
    for (const path of [...changed].filter(this.options.isShared).sort().reverse()) {
      const identity = this.identityOf(path);
      if (identity === this.identities.get(path)) continue;
      if (identity) this.identities.set(path, identity);
      else this.identities.delete(path);
      for (const copy of this.copies.values()) this.mirror(copy, path);
    }
  }

  /** Adds each latecomer's lines to the shared file, once neither is open. */
  joinLatecomers(idle: boolean): void {
    const { spare, lose } = this.options;
    for (const [name, path] of this.latecomers) {
      const [late, first] = [read(spare, name, { idle }), read(this.shared.root, path, { idle })];
      const both = first.kind === "absent" && isFile(late) ? late : joined(path, ABSENT, late, first);
      this.shared.expect(path);
      if (late.open || (first.open && !isDatabase(first.content))) continue;
      if (both && put(this.shared.root, path, both, { expected: first, idle }) !== "done") continue;
      if (!both && isFile(late) && late.size > 0 && !isSame(late, first)) lose(path, late);
      for (const ending of ["", ...COMPANIONS]) fs.rmSync(join(spare, name + ending), { force: true });
      this.latecomers.delete(name);
    }
  }

  private async followReplacement(copy: Copy, path: string): Promise<void> {
    copy.named.add(path);
    if (!copy.linked.has(path) || attempt(() => this.here(copy, path)) !== "file") return;
    await nextTurn();
    if (!this.copies.has(copy.watch)) return;
    // The link may have been renamed, as for a backup, and must get its content before that is replaced.
    this.fillStrays(copy);
    attempt(() => this.followAddition(copy, path, false));
  }

  private fillStrays(copy: Copy): void {
    for (const path of copy.named) attempt(() => this.fillStray(copy, path));
    copy.named.clear();
  }

  /** A link that was renamed becomes a file with the content that it led to. */
  private fillStray(copy: Copy, path: string): void {
    if (this.here(copy, path) !== "stray") return;
    const { root } = copy.watch;
    const source = relative(
      this.shared.root,
      inParent(root, path, (at) => fs.readlinkSync(at)),
    );
    const content = isPlain(source) ? read(this.shared.root, source, { limit: LARGEST_COPY }) : ABSENT;
    put(root, path, isFile(content) ? content : ABSENT, {
      expected: { ...ABSENT, kind: "other" },
      idle: true,
    });
  }

  private followRemoval(copy: Copy, path: string, last: boolean): void {
    const wasMissed = copy.missed.delete(path);
    // Python writes its note before it drops a link, so the link must be looked at first.
    const here = this.here(copy, path);
    this.heedDroppedLink(copy, path);
    const identity = copy.linked.get(path);
    const gone = here === "absent" || (identity === FOLDER) !== (here === FOLDER);
    if (identity === undefined || !gone) return;
    if (!wasMissed && !last) {
      // It may have been renamed. The next look finds where to, and gives that name the content first.
      copy.missed.add(path);
      return copy.watch.expect(path);
    }
    copy.linked.delete(path);
    this.shared.expect(path);
    if (identity === this.identityOf(path)) remove(this.shared.root, path);
  }

  /** A link that Python has dropped no longer stands for the file, which another run may have renamed back. */
  private heedDroppedLink({ watch, runs, linked }: Copy, path: string): void {
    for (const run of runs) {
      if (!run.droppedLink(path)) continue;
      if (linked.has(path)) linked.set(path, "");
      // The next step looks again, in case the note stays.
      watch.expect(path);
      ifUnlocked(this.shared.root, () => attempt(() => run.forgetDroppedLink(path)));
    }
  }

  private followAddition(copy: Copy, path: string, last: boolean): void {
    const here = this.here(copy, path);
    const wasSeen = copy.seen.delete(path);
    if (here === FOLDER && !copy.linked.has(path)) makeFolder(this.shared.root, path);
    if (here !== "file") return;
    const found = read(copy.watch.root, path, { idle: last });
    if (!isFile(found) && found.kind !== "large") return;
    // A new file may be a temporary one that is about to be renamed. An open database has its journal beside it.
    const isNew = !copy.linked.has(path);
    if (last || ((wasSeen || !isNew) && !(found.open && (found.size === 0 || isDatabase(found.content)))))
      return this.adopt(copy, path, isNew && this.identityOf(path) !== undefined);
    copy.seen.add(path);
    copy.watch.expect(path);
  }

  /** Moves a file to the shared folder, and leaves a link. It stays the same file for a run that has it open. */
  private adopt(copy: Copy, path: string, late: boolean): void {
    const [root, name] = late ? [this.options.spare, newToken()] : [this.shared.root, path];
    makeFolder(root, dirname(name));
    inParent(copy.watch.root, path, (from) =>
      inParent(root, name, (to) => {
        for (const ending of COMPANIONS)
          if (statsAt(from + ending) && isCompanion(from + ending)) fs.renameSync(from + ending, to + ending);
        // Each name leads to a file at every moment.
        const [twin, link] = [temporaryBeside(to), temporaryBeside(from)];
        fs.symlinkSync(join(this.shared.root, path), link);
        try {
          fs.linkSync(from, twin);
          fs.renameSync(twin, to);
          if (statsAt(from)?.ino === statsAt(to)?.ino) fs.renameSync(link, from);
        } finally {
          for (const each of [twin, link]) fs.rmSync(each, { force: true });
        }
      }),
    );
    if (late) this.latecomers.set(name, path);
    this.shared.expect(path);
    this.spread([path]);
  }

  /** Gives a copy what the shared folder has at a path, unless a program has done something there. */
  private mirror(copy: Copy, path: string): void {
    const { linked } = copy;
    const identity = this.identityOf(path);
    const alwaysLinked = this.options.literals.includes(path) && DATABASE_NAME.test(path);
    attempt(() => {
      const here = this.here(copy, path);
      if (here === "absent") {
        if (identity ? identity !== linked.get(path) : alwaysLinked) this.addLink(copy, path, identity);
        // If another run renames the same file back, the missing link must not count as its deletion.
        else if (!identity) linked.delete(path);
      } else if (here === "link" || here === FOLDER) {
        if (identity && (identity === FOLDER) === (here === FOLDER)) linked.set(path, identity);
        else {
          // A link that has led to nothing no longer stands for that file, even if the file is renamed back.
          if (alwaysLinked || here === "link") linked.set(path, "");
          if (!alwaysLinked && linked.has(path)) this.removeLink(copy, path, identity);
        }
      }
    });
  }

  /** A shared folder is not linked. Each copy has a real folder of that name. */
  private addLink({ watch, linked }: Copy, path: string, identity = ""): void {
    for (const root of [watch.root, this.shared.root]) makeFolder(root, dirname(path));
    watch.expect(path);
    const target = join(this.shared.root, path);
    inParent(watch.root, path, (at) => (identity === FOLDER ? fs.mkdirSync(at) : fs.symlinkSync(target, at)));
    linked.set(path, identity);
  }

  /**
   * A run that lost its link just before it opened the file would make a file of its own, which the others do not see.
   * So Python makes a shared file under a lock, and the link goes only if the file is still missing under that lock.
   */
  private removeLink({ watch, linked }: Copy, path: string, identity: string | undefined): void {
    // The next step looks again, in case the link stays.
    watch.expect(path);
    ifUnlocked(this.shared.root, () => {
      if (this.identityOf(path) !== identity) return;
      remove(watch.root, path);
      linked.delete(path);
    });
  }

  /** It changes when the shared file is replaced, and is undefined if there is none. */
  private identityOf(path: string): string | undefined {
    return attempt(() =>
      inParent(this.shared.root, path, (at) => {
        const stats = statsAt(at);
        if (stats?.isDirectory()) return FOLDER;
        return stats?.isFile() && !isCompanion(at) ? `${stats.ino} ${stats.birthtimeNs}` : undefined;
      }),
    );
  }

  private here({ watch }: Copy, path: string): Here {
    const look = (at: string): Here => {
      const stats = statsAt(at);
      if (!stats) return "absent";
      if (!stats.isSymbolicLink()) return stats.isFile() ? "file" : stats.isDirectory() ? FOLDER : "other";
      const target = fs.readlinkSync(at);
      if (target === join(this.shared.root, path) && this.options.isShared(path)) return "link";
      return target.startsWith(`${this.shared.root}/`) ? "stray" : "other";
    };
    return unlessMissing(() => inParent(watch.root, path, look)) ?? "absent";
  }
}

function remove(root: string, path: string): void {
  inParent(root, path, (at) => (statsAt(at)?.isDirectory() ? fs.rmdirSync(at) : fs.unlinkSync(at)));
}

function attempt<Result>(act: () => Result): Result | undefined {
  return unlessMissing(act, IN_THE_WAY);
}
