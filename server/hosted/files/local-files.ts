// The disk's side of a sync. It finds each file's latest whole version, and undoes what a failed run left unfinished.
// None of this needs the database, so it goes on in an outage.
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Clock } from "../../runtime/clock.ts";
import { FILE_LIMITS } from "../limits.ts";
import { type Found, put, read } from "./disk.ts";
import type { FileSet } from "./file-set.ts";
import type { NewCopy } from "./queries.ts";
import { PAST_LIMIT } from "./quota.ts";
import { databaseNameOf, isDatabase } from "./sqlite-file.ts";
import {
  continues,
  isFile,
  isSame,
  isStorable,
  looksBroken,
  looksWhole,
  type Storable,
  type Version,
  wholeLines,
} from "./versions.ts";
import { type WatchedRun, writersOf } from "./watched-run.ts";

/** A file that may be unfinished waits this long, to see whether its writer crashes. */
const DOUBT_MS = 1000;
/** Closing a file sends no event, so one that is open and quiet is looked at this often. */
const QUIET_MS = 1000;
/** A run that writes over a version within this time of its arrival may have read the file before that. */
const OVERTAKING_MS = 1000;
const FILES_A_TURN = 5;

/** A path that may have changed. */
interface Pending {
  lookAt: number;
  /** These runs were seen with it open for rewriting. */
  rewriters: Set<WatchedRun>;
  doubtedSince?: number;
  /** It was missing at the last look. */
  missed?: boolean;
  /** This is known to be unfinished, and is undone as soon as no run is reading it. */
  unfinished?: Version;
}

export class LocalFiles {
  readonly runs = new Set<WatchedRun>();
  /** These whole versions are not stored yet. */
  readonly unsaved = new Map<string, Storable>();
  /** These versions are to be stored as copies. */
  readonly copies: NewCopy[] = [];
  /** These changes cannot be stored, for the reasons given. They are tried again with the next change. */
  readonly refused = new Map<string, string>();
  /** This is each file as it was when the store last took account of it. By default it is the project's. */
  private readonly bases = new Map<string, Version>();
  /** This says, by the system's clock, when each file was last known whole. */
  private readonly knownAt = new Map<string, number>();
  private readonly arrivedAt = new Map<string, number>();
  private readonly pending = new Map<string, Pending>();

  constructor(
    private readonly set: FileSet,
    private readonly clock: Clock,
  ) {}

  get due(): boolean {
    return [...this.pending.values()].some(({ lookAt }) => lookAt <= this.clock.now());
  }

  get idle(): boolean {
    return [...this.runs].every(({ state }) => state !== "running");
  }

  /** Tells whether all that has happened to a file here is accounted for in the store. */
  isSettled(path: string): boolean {
    return !this.pending.has(path) && !this.unsaved.has(path) && !this.refused.has(path);
  }

  baseOf(path: string): Version {
    return this.bases.get(path) ?? this.set.original(path);
  }

  setBase(path: string, version: Version): void {
    this.bases.set(path, version);
    if (isSame(this.unsaved.get(path), version)) this.unsaved.delete(path);
  }

  /** The folder and the store both have the project's version, which needs no remembering. */
  forget(path: string): void {
    this.bases.delete(path);
  }

  /** The server has just written this version to the folder. */
  received(path: string, version: Version): void {
    this.setBase(path, version);
    this.knownAt.set(path, Date.now());
    if (!this.idle && isFile(version) && !isDatabase(version.content)) this.arrivedAt.set(path, Date.now());
  }

  refuse(path: string, why: string): void {
    this.unsaved.delete(path);
    this.refused.set(path, why);
  }

  /** Notes that a file may have changed. */
  touch(path: string): void {
    // A commit may change only the journal.
    for (const each of new Set([path, databaseNameOf(path) ?? path]))
      if (this.set.covers(each))
        this.pending.set(each, { rewriters: new Set(), ...this.pending.get(each), lookAt: 0 });
  }

  /** Reads the files that may have changed. With `all`, that includes those that were to wait. */
  async observe(all: boolean): Promise<void> {
    if (!all && !this.due) return;
    for (const path of this.refused.keys()) this.touch(path);
    this.refused.clear();
    const due = [...this.pending].filter(([, { lookAt }]) => all || lookAt <= this.clock.now());
    // Files that were stored before go first, so that a flood of new ones cannot keep a diary from being read.
    due.sort(([a], [b]) => Number(this.bases.has(b)) - Number(this.bases.has(a)));
    for (const [index, [path, pending]] of due.entries()) {
      const excess = this.unsaved.has(path) ? undefined : this.excess();
      if (excess) this.refuse(path, excess);
      if (excess || this.look(path, pending, all)) this.pending.delete(path);
      if (index % FILES_A_TURN === FILES_A_TURN - 1) await nextTurn();
    }
  }

  /** Little more is held in memory than could be stored. */
  private excess(): string | undefined {
    if (this.unsaved.size > 2 * FILE_LIMITS.entries) return PAST_LIMIT.entries();
    const bytes = [...this.unsaved.values()].reduce((sum, { size }) => sum + size, 0);
    return bytes > 2 * FILE_LIMITS.folderBytes ? PAST_LIMIT.folderBytes() : undefined;
  }

  /** Returns false if the file must be looked at again. With `now`, a missing file counts as deleted at once. */
  private look(path: string, pending: Pending, now: boolean): boolean {
    const found = read(this.set.watch.root, path, { idle: this.idle });
    if (!found.whole) {
      this.lookAtOpen(path, found, pending);
      pending.lookAt = Date.now() - found.changedAt > QUIET_MS ? this.clock.now() + QUIET_MS : 0;
      return false;
    }
    if (found.kind === "absent" && this.set.isRetired) {
      if (this.set.isRetired()) return true;
      // A deploy may be emptying the folder, and will have removed it by the next look.
      pending.missed = !pending.missed;
      if (pending.missed && !now) return false;
    }
    const suspects = [...this.runs].filter((run) => this.mayHaveLeft(run, path, found, pending));
    if (suspects.some(({ state }) => state === "failed") || isSame(found, pending.unfinished))
      return this.undo(path, found, pending);
    if (suspects.length > 0) {
      pending.doubtedSince ??= this.clock.now();
      if (suspects.some(({ cutOff }) => cutOff) || this.clock.now() < pending.doubtedSince + DOUBT_MS)
        return false;
    }
    this.take(path, found, isFile(found) ? found.changedAt : Date.now());
    return true;
  }

  /** Of a file that is being written, the lines that were added are whole, and so is what it held before. */
  private lookAtOpen(path: string, found: Found, pending: Pending): void {
    const last = this.lastWhole(path);
    const lines = wholeLines(path, last, found);
    if (lines) return this.take(path, lines);
    if (isSame(found, last) || looksWhole(path, last, found)) return;
    const full = join(this.set.watch.root, path);
    for (const run of writersOf(this.runs, path))
      if (run.rewriting().includes(full)) pending.rewriters.add(run);
    pending.doubtedSince = undefined;
    this.takeOverwritten(path);
  }

  /** A loop may finish a file and empty it again before the server has seen it whole. */
  private takeOverwritten(path: string): void {
    const last = this.lastWhole(path);
    const [latest] = [...this.runs]
      .map((run) => run.overwritten(path))
      .filter(({ whole, size, changedAt }) => whole && size > 0 && changedAt > (this.knownAt.get(path) ?? 0))
      .filter((each) => !looksBroken(last, each))
      .sort((a, b) => b.changedAt - a.changedAt);
    if (latest && isFile(latest)) this.take(path, { ...latest, kind: isFile(last) ? last.kind : "file" });
  }

  /** Tells whether a run may have left this version of a file unfinished. */
  private mayHaveLeft(run: WatchedRun, path: string, found: Found, { rewriters }: Pending): boolean {
    const last = this.lastWhole(path);
    if (run.state === "waiting" || run.state === "finished" || isSame(found, last)) return false;
    const { cutOff } = run;
    if (cutOff ? cutOff.rewriting.includes(join(this.set.watch.root, path)) : rewriters.has(run))
      return !looksWhole(path, last, found);
    const inTime = !cutOff || found.changedAt > cutOff.wholeUntil;
    if (!(inTime || rewriters.has(run)) || !looksBroken(last, found)) return false;
    return writersOf(this.runs, path).includes(run);
  }

  /** Puts the last whole version back. Returns false if that must be tried again. */
  private undo(path: string, found: Found, pending: Pending): boolean {
    this.takeOverwritten(path);
    const last = this.lastWhole(path);
    if (!isStorable(last) || !isStorable(found)) {
      this.take(path, found);
      return true;
    }
    pending.unfinished = found;
    if (put(this.set.watch.root, path, last, { expected: found, idle: true }) !== "done") return false;
    if (found.size > 0) this.copies.push({ path, reason: "unfinished", version: found });
    return true;
  }

  private lastWhole(path: string): Version {
    return this.unsaved.get(path) ?? this.baseOf(path);
  }

  /** Takes a version as the latest whole one, which is to be stored. */
  private take(path: string, version: Version, writtenAt = Date.now()): void {
    const base = this.baseOf(path);
    if (!isSame(version, base)) {
      const justArrived = writtenAt - (this.arrivedAt.get(path) ?? 0) < OVERTAKING_MS;
      if (justArrived && !continues(version, base))
        this.copies.push({ path, reason: "overtaken", version: base });
      this.arrivedAt.delete(path);
    }
    if (version.kind === "absent") this.knownAt.delete(path);
    else this.knownAt.set(path, Date.now());
    if (isSame(version, base)) this.unsaved.delete(path);
    else if (!isStorable(version))
      this.refuse(path, version.kind === "large" ? PAST_LIMIT.file(path) : PAST_LIMIT.plain(path));
    else if (Buffer.byteLength(path) > FILE_LIMITS.pathBytes) this.refuse(path, PAST_LIMIT.path());
    else this.unsaved.set(path, version);
  }
}
