// Keeps one folder and the store in step. For each file it compares three versions: the one that the store last took
// account of (the base), the latest whole one here (mine), and the stored one (theirs).
import { codeOf } from "../../config/operator-error.ts";
import { Outage } from "../../runtime/outage.ts";
import type { Runtime } from "../../runtime/scope.ts";
import { newToken } from "../../runtime/tokens.ts";
import { RowRejected } from "../../store/connection.ts";
import { FILE_LIMITS } from "../limits.ts";
import { Conflicts } from "./conflicts.ts";
import { put } from "./disk.ts";
import type { FileSet } from "./file-set.ts";
import { LocalFiles } from "./local-files.ts";
import type { Files } from "./queries.ts";
import { type Changes, PAST_LIMIT, type StorageQuota, whatFits } from "./quota.ts";
import { StoredFolder } from "./stored-folder.ts";
import { continues, isFile, isSame, isStorable, merged, type Storable, type Version } from "./versions.ts";

/** The message that another server has stored something may be lost, so the store is also asked this often. */
const POLL_MS = 1500;
/** How often one step tries, when others keep storing first. The next step goes on. */
const TRIES = 4;
/** Something else stands where the file belongs, as when a deploy has put a folder there. */
const IN_THE_WAY = ["ENOTEMPTY", "ENOTDIR", "ELOOP", "ENAMETOOLONG"];
/** Python's `shelve` may spread one database over files with these endings. */
const SHELF_PART = /\.(?:dat|dir|pag|bak)$/;

export interface SyncParts extends Runtime {
  files: Files;
  quota: StorageQuota;
}

/** A change in this folder, and the `result` that is to be stored once it is merged with the stored version. */
interface Outcome {
  path: string;
  mine: Storable;
  result: Version;
}

export class FolderSync {
  readonly local: LocalFiles;
  readonly stored: StoredFolder;
  readonly conflicts: Conflicts;
  /** The bus says on this topic that these files have a new version. */
  readonly topic: string;
  readonly set: FileSet;
  /** Each version that this sync stores begins with this. */
  private readonly writer: string;
  /** The folder may not have the stored version of these paths. */
  private readonly behind = new Set<string>();
  /** These were sent, and no answer came. If they did arrive, their lines must not be added a second time. */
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
    this.conflicts = new Conflicts(this.set, this.local, parts.log);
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

  /**
   * Stores what has changed in the folder, and writes there what has changed in the store. When a run has ended, it must
   * look at `everything`, since a write through mapped memory sends no event.
   */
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

  /** Reads what others have stored. The next step writes it to the folder. */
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

  /** Tells all who play in this folder. */
  tell(text: string): void {
    for (const run of this.local.runs) run.tell(text);
  }

  private theirs(path: string): Version {
    return this.stored.versions.get(path) ?? this.set.original(path);
  }

  /** Stores the changes that fit. Returns false if someone else stored a change first, so that theirs must be pulled. */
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
    // Deletions wait for any file that is past a limit, but not for a link or a device, which will never be stored.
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
      this.conflicts.loseToStored(path, mine);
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

  /** Writes one stored version to the folder. Returns false if it must be tried again. */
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
      this.conflicts.replaced(path, base, this.stored.versions);
      local.received(path, theirs);
    }
    if (!this.stored.versions.has(path) && isSame(local.baseOf(path), theirs)) local.forget(path);
    return true;
  }

  /** From now on this folder leaves what is stored under that path alone. */
  private putAside(path: string, problem: string, error?: unknown): void {
    this.setAside.add(path);
    this.local.unsaved.delete(path);
    this.parts.log.error({ ...this.set.owner, path, err: error }, `A file ${problem}. It was set aside`);
    this.tell(`${path} ${problem}, so changes to it are not being kept.`);
  }
}
