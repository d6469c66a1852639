// The store's side of a sync: one owner's stored files, as this server last read or wrote them.
import { FILE_LIMITS } from "../limits.ts";
import { read } from "./disk.ts";
import type { FileSet } from "./file-set.ts";
import type { Files } from "./queries.ts";
import { type Changes, type StorageQuota, weightOf, withChanges } from "./quota.ts";
import { COMPANIONS, databaseNameOf, folded, isDatabase } from "./sqlite-file.ts";
import { ABSENT, fileOf, isFile, isSame, type Storable } from "./versions.ts";

export class StoredFolder {
  /** It is undefined until the store has answered once. */
  version: string | undefined;
  savedAt = 0;
  versions = new Map<string, Storable>();

  /** `onDamaged` is called for a file whose row does not match its digest. */
  constructor(
    private readonly set: FileSet,
    private readonly files: Files,
    private readonly quota: StorageQuota,
    private readonly onDamaged: (path: string) => void,
  ) {}

  /** Reads what others have stored, and gives the paths that have changed. */
  async pull(): Promise<string[]> {
    const { set, files, versions: before } = this;
    if (this.version !== undefined && this.version === (await files.stateOf(set.owner)).version) return [];
    const { version, savedAt, entries } = await files.list(set.owner);
    const after = new Map<string, Storable>();
    for (const entry of entries.filter(({ path }) => set.covers(path))) {
      const known = before.get(entry.path);
      const row = isSame(known, entry) ? known : await files.read(set.owner, entry.path);
      if (row && (row === known || isIntact(row))) after.set(entry.path, row);
      else if (row) this.onDamaged(entry.path);
    }
    foldJournals(after, (path) => read(set.watch.root, path).content);
    Object.assign(this, { version, savedAt, versions: after });
    const paths = new Set([...before.keys(), ...after.keys()]);
    return [...paths].filter((path) => !isSame(before.get(path), after.get(path)));
  }

  /** Stores the changes as one transaction. Returns false if someone else has stored something since the last pull. */
  async commit(changes: Changes, writer: string): Promise<boolean> {
    const { set, files, version, versions } = this;
    if (changes.size === 0) return true;
    if (version === undefined) throw new Error("Files cannot be stored before they are loaded");
    const after = withChanges(versions, changes);
    const rows = withoutJournals(changes, versions);
    const state = await files.change(set.owner, version, rows, weightOf(after), writer);
    if (!state) return false;
    this.quota.use(weightOf(after) - weightOf(versions));
    Object.assign(this, { ...state, versions: after });
    return true;
  }
}

function isIntact(row: Storable): boolean {
  return isFile(row) ? isSame(row, fileOf(row.content, row.kind)) : ["folder", "absent"].includes(row.kind);
}

/**
 * Formats 3 to 7 stored a database's journal as a file of its own, if a pattern matched it. This folds each into its
 * database. `unchanged` gives a database that has no row.
 */
export function foldJournals(versions: Map<string, Storable>, unchanged: (path: string) => Buffer): void {
  for (const path of new Set([...versions.keys()].flatMap((each) => databaseNameOf(each) ?? []))) {
    const database = versions.get(path)?.content ?? unchanged(path);
    if (!isDatabase(database)) continue;
    const [journal, wal] = ["-journal", "-wal"].map((ending) => versions.get(path + ending)?.content);
    const whole = folded(database, journal ?? ABSENT.content, wal ?? ABSENT.content, FILE_LIMITS.folderBytes);
    if (whole && !whole.equals(database)) versions.set(path, fileOf(whole));
    for (const ending of COMPANIONS) versions.delete(path + ending);
  }
}

/** Such a journal would spoil any other version of its database, so it goes when that changes. */
export function withoutJournals(changes: Changes, before: Map<string, Storable>): Changes {
  const journals = [...changes]
    .filter(([path, after]) => [after, before.get(path)].some((each) => each && isDatabase(each.content)))
    .flatMap(([path]) => COMPANIONS.map((ending) => [path + ending, undefined] as const));
  return new Map([...journals, ...changes]);
}
