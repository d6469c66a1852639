// Keeps one folder and the store in step. For each file it compares three versions: the one that the store last took
// account of (the base), the latest whole one here (mine), and the stored one (theirs).
import { codeOf } from "../../config/operator-error.ts";
import { Outage } from "../../runtime/outage.ts";
import type { Runtime } from "../../runtime/scope.ts";
import { newToken } from "../../runtime/tokens.ts";
import { RowRejected } from "../../store/connection.ts";
import { FILE_LIMITS } from "../limits.ts";
import { put } from "./disk.ts";
import type { FileSet } from "./file-set.ts";
import { LocalFiles } from "./local-files.ts";
import { COPY_ID_LENGTH, EVERYONE, type Files, nameOfCopy } from "./queries.ts";
import { type Changes, PAST_LIMIT, type StorageQuota, whatFits } from "./quota.ts";
import { StoredFolder } from "./stored-folder.ts";
import {
  ABSENT,
  continues,
  isFile,
  isSame,
  isStorable,
  merged,
  type Storable,
  type Version,
} from "./versions.ts";
import { writersOf } from "./watched-run.ts";

/** The word that another server has stored something may be lost, so the store is also asked this often. */
const POLL_MS = 1500;
/** How often one step tries, when others keep storing first. The next step goes on. */
const TRIES = 4;
/** Something else stands where the file belongs, as when a deploy has put a folder there. */
const IN_THE_WAY = ["ENOTEMPTY", "ENOTDIR", "ELOOP", "ENAMETOOLONG"];
/** Python's `shelve` may spread one database over files with these endings. */
const SHELF_PART = /\.(?:dat|dir|pag|bak)$/;
/** A player's folder gets only a few copies, which must not crowd out their files. The store has them all. */
const COPIES_BESIDE = { most: 5, bytes: FILE_LIMITS.folderBytes / 5 };
const COPY_NAME = /\.conflict-\w{6}$/;

export interface SyncParts extends Runtime {
  files: Files;
  quota: StorageQuota;
}

/** What is to be stored for a change of this folder's. */
interface Outcome {
  path: string;
  mine: Storable;
  result: Version;
}

export class FolderSync {
  readonly local: LocalFiles;
  readonly stored: StoredFolder;
  /** The bus says on this topic that these files have a new version. */
  readonly topic: string;
  private readonly set: FileSet;
  private readonly writer: string;
  /** The folder may not have the stored version of these paths. */
  private readonly behind = new Set<string>();
  /** Until the winner has arrived, each later version of a file that lost a conflict replaces the copy with this id. */
  private readonly losing = new Map<string, string>();
  /** These were sent, and no answer came. They must not be joined to themselves if they did arrive. */
  private unconfirmed: Outcome[] = [];
  private readonly setAside = new Set<string>();
  private nextPoll = 0;

  constructor(
    set: FileSet,
    private readonly parts: SyncParts,
  ) {
    this.set = { ...set, covers: (path) => set.covers(path) && !this.setAside.has(path) };
    this.local = new LocalFiles(this.set, parts.clock);
    this.stored = new StoredFolder(this.set, parts.files, parts.quota, (path) =>
      this.putAside(path, "is damaged in the database"),
    );
    this.topic = `files:${set.owner.program}:${set.owner.player}`;
    this.writer = `${set.disk ?? ""}.${newToken()}.`;
  }

  /** Lists the files of which something is waiting for the database. */
  get unsaved(): string[] {
    return [...this.local.unsaved.keys(), ...this.local.copies.map(({ path }) => path)];
  }

  /** Tells whether a step has anything to do. */
  get due(): boolean {
    const waiting = this.unsaved.length + this.behind.size > 0;
    return waiting || this.set.watch.dirty || this.local.due || this.parts.clock.now() >= this.nextPoll;
  }

  /** Tells whether the stored files were last changed from this folder. */
  get storedFromHere(): boolean {
    return this.set.disk !== undefined && this.stored.version?.startsWith(`${this.set.disk}.`) === true;
  }

  /** Makes the next step ask the store for news. */
  askStore(): void {
    this.nextPoll = 0;
  }

  /** When a run has ended, it looks at `everything`, since a write through mapped memory sends no event. */
  async step(everything = false): Promise<void> {
    const { local, set } = this;
    for (const path of await set.refresh(everything)) local.touch(path);
    if (!set.watch.complete) this.tell("Some files are not being kept: too many, or unreadable.");
    await local.observe(everything);
    try {
      for (let tries = 0; tries < TRIES; tries++) {
        if (this.unsaved.length > 0 || this.parts.clock.now() >= this.nextPoll) await this.pull();
        if (await this.push()) break;
      }
    } finally {
      // What was pulled before an outage began must still reach the folder.
      this.deliver();
    }
    for (const why of new Set(local.refused.values())) this.tell(`${why} What was stored before stays.`);
  }

  async pull(): Promise<void> {
    const { local, stored } = this;
    const before = stored.version;
    const changed = await stored.pull();
    this.nextPoll = this.parts.clock.now() + POLL_MS;
    for (const path of changed) this.behind.add(path);
    if (before === undefined || before === stored.version) return;
    for (const { path, mine, result } of this.unconfirmed.splice(0)) {
      const theirs = this.theirs(path);
      if (isSame(theirs, result) || (result.size > 0 && continues(theirs, result))) local.setBase(path, mine);
    }
    if (!this.storedFromHere || stored.version?.startsWith(this.writer)) return;
    // Another server works in this same folder, so what it has stored was read from these files.
    for (const path of changed) {
      local.unsaved.delete(path);
      local.setBase(path, this.theirs(path));
      local.touch(path);
    }
    await local.observe(false);
  }

  /** Says what the folder has at a path, as far as the store is concerned. The stored version will follow. */
  assume(path: string, version: Version): void {
    this.local.setBase(path, version);
    this.behind.add(path);
  }

  /** Keeps a version that has lost a conflict, and tells its writer. */
  lose(path: string, version: Storable, id = newCopyId()): void {
    const { local, set } = this;
    const copy = { path, reason: "conflict", version, id } as const;
    const name = nameOfCopy(copy);
    local.copies.push(copy);
    if (this.losing.get(path) !== id)
      this.parts.log.warn(
        { ...set.owner, path, copy: name },
        "A file was changed in two places at once. The later change is kept as a copy",
      );
    const where = set.owner.player === EVERYONE ? "by someone else" : "in another tab or device";
    for (const run of writersOf(local.runs, path))
      run.tell(
        `${path} was changed ${where} just before, and that version stands. Yours is kept as ${name}.`,
      );
  }

  /** Tells all who play in this folder. */
  tell(text: string): void {
    for (const run of this.local.runs) run.tell(text);
  }

  private theirs(path: string): Version {
    return this.stored.versions.get(path) ?? this.set.original(path);
  }

  /** Returns false if someone else stored a change first, so that theirs must be pulled. */
  private async push(): Promise<boolean> {
    const { local, set, stored } = this;
    const outcomes = this.settle();
    const changes: Changes = new Map();
    for (const { path, result } of outcomes) {
      const original = set.original(path);
      if (isSame(result, this.theirs(path)) || !isStorable(result)) continue;
      changes.set(path, isSame(result, original) ? undefined : result);
      // In the project's own folder, the project's version has now been written over.
      if (set.disk && isFile(original) && !stored.versions.has(path))
        local.copies.push({ path, reason: "project", version: original });
    }
    for (let copy = local.copies[0]; copy; copy = local.copies[0]) {
      await this.parts.files.keepCopy(set.owner, copy);
      local.copies.shift();
    }
    const room = changes.size > 0 ? await this.parts.quota.left() : 0;
    const [refused] = [...local.refused].flatMap(([path, why]) =>
      why === PAST_LIMIT.plain(path) ? [] : why,
    );
    const { fitting, refusal } = whatFits(stored.versions, changes, room, refused);
    for (const path of changes.keys()) if (refusal && !fitting.has(path)) local.refuse(path, refusal);
    const accepted = outcomes.filter(({ path }) => local.unsaved.has(path));
    return this.commit(accepted, fitting);
  }

  /** Decides what becomes of each change. One that loses a conflict needs nothing more stored than its copy. */
  private settle(): Outcome[] {
    const { local } = this;
    const changes = [...local.unsaved].map(([path, mine]) => {
      const result = merged(path, local.baseOf(path), mine, this.theirs(path));
      return { path, mine, result };
    });
    const shelfOf = (path: string): string => path.replace(SHELF_PART, ".dat");
    const lost = new Set(changes.flatMap(({ path, result }) => (result ? [] : shelfOf(path))));
    return changes.flatMap(({ path, mine, result }) => {
      if (result && !(lost.has(shelfOf(path)) && isFile(mine))) {
        if (result.size <= FILE_LIMITS.fileBytes || !isFile(result)) return { path, mine, result };
        local.refuse(path, PAST_LIMIT.file(path));
        return [];
      }
      const id = this.losing.get(path) ?? newCopyId();
      this.lose(path, mine, id);
      this.losing.set(path, id);
      this.assume(path, mine);
      return [];
    });
  }

  private async commit(outcomes: Outcome[], changes: Changes): Promise<boolean> {
    try {
      if (!(await this.stored.commit(changes, this.writer))) return false;
    } catch (error) {
      if (error instanceof Outage) this.unconfirmed.push(...outcomes);
      if (!(error instanceof RowRejected)) throw error;
      return this.commitEach(outcomes, changes, error);
    }
    for (const { path, mine } of outcomes) this.assume(path, mine);
    if (changes.size === 0) return true;
    this.unconfirmed = [];
    this.parts.bus.publish(this.topic, this.stored.version);
    return true;
  }

  /** The database has rejected a row, so the changes are stored one by one. */
  private async commitEach(outcomes: Outcome[], changes: Changes, error: RowRejected): Promise<boolean> {
    for (const [path, change] of changes) {
      const own = outcomes.filter((each) => each.path === path);
      if (changes.size === 1) this.putAside(path, "was refused by the database", error);
      else if (!(await this.commit(own, new Map([[path, change]])))) return false;
    }
    return true;
  }

  /** Writes stored versions to the folder. One that a run has open, or has changed, waits. */
  private deliver(): void {
    if (this.set.isRetired?.()) return this.behind.clear();
    const paths = [...this.behind].sort();
    // A folder is emptied before it is removed, and made before it is filled.
    const gone = paths.filter((path) => this.theirs(path).kind === "absent");
    for (const path of new Set([...gone.reverse(), ...paths])) {
      const waits = this.set.covers(path) && !this.local.refused.has(path) && !this.bring(path);
      if (!waits) this.behind.delete(path);
    }
  }

  /** Returns false if it must be tried again. */
  private bring(path: string): boolean {
    const { local, set } = this;
    const [base, theirs] = [local.baseOf(path), this.theirs(path)];
    if (!isSame(base, theirs) && isStorable(theirs)) {
      if (!local.isSettled(path)) return false;
      try {
        set.watch.expect(path);
        const outcome = put(set.watch.root, path, theirs, { expected: base, idle: local.idle });
        if (outcome === "changed") local.touch(path);
        if (outcome !== "done") return false;
      } catch (error) {
        if (!IN_THE_WAY.includes(codeOf(error))) throw error;
        if (theirs.kind !== "absent") this.putAside(path, "was stored, but cannot be put back", error);
      }
      this.leaveBeside(path, base);
      local.received(path, theirs);
    }
    if (!this.stored.versions.has(path) && isSame(local.baseOf(path), theirs)) local.forget(path);
    return true;
  }

  /** A player cannot ask the store for a copy, so the version of theirs that lost stays in their folder too. */
  private leaveBeside(path: string, version: Version): void {
    const id = this.losing.get(path);
    this.losing.delete(path);
    if (!id || this.set.owner.player === EVERYONE || !isFile(version)) return;
    const earlier = [...this.stored.versions].filter(([each]) => COPY_NAME.test(each));
    const bytes = earlier.reduce((sum, [, { size }]) => sum + size, version.size);
    if (earlier.length >= COPIES_BESIDE.most || bytes > COPIES_BESIDE.bytes) return;
    const name = nameOfCopy({ path, reason: "conflict", version, id });
    this.set.watch.expect(name);
    put(this.set.watch.root, name, version, { expected: ABSENT, idle: true });
  }

  /** From now on this folder leaves what is stored under that path alone. */
  private putAside(path: string, problem: string, error?: unknown): void {
    this.setAside.add(path);
    this.local.unsaved.delete(path);
    this.parts.log.error({ ...this.set.owner, path, err: error }, `A file ${problem}. It was set aside`);
    this.tell(`${path} ${problem}, so changes to it are not being kept.`);
  }
}

function newCopyId(): string {
  return newToken().slice(0, COPY_ID_LENGTH).toLowerCase();
}
