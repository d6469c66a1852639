// What one folder on this disk and one owner's stored files last agreed on, and what has happened here since.
import type { Log } from "../../runtime/log.ts";
import type { Found } from "./disk.ts";
import type { FolderWatch } from "./folder-watch.ts";
import type { PathTest } from "./names.ts";
import type { FileFacts, Files, Owner } from "./queries.ts";
import type { StorageQuota } from "./storage-quota.ts";

/** Whose files a folder holds, and which. */
export interface FileSet {
  owner: Owner;
  covers: PathTest;
  /** What the project has at a path. Undefined when the folder is the project's own, where nobody can tell. */
  original: ((path: string) => Promise<Found>) | undefined;
}

export interface Surroundings {
  folder: FolderWatch;
  files: Files;
  log: Log;
  quota: StorageQuota;
  /** Tells those who play in this folder. */
  tell(text: string): void;
}

export class SyncState {
  /** Undefined until all that is stored has been written to the folder. */
  version: string | undefined;
  agreed = new Map<string, FileFacts>();
  /** Paths that may have changed here, and since when. */
  readonly pending = new Map<string, number>();
  /** Changes that were past a limit. They are tried again with the next change. */
  readonly held = new Set<string>();
  /** Sent without an answer. If they come back from the store, they are no other server's work. */
  readonly unconfirmed = new Map<string, FileFacts | undefined>();
  private readonly setAside = new Set<string>();

  constructor(
    readonly set: FileSet,
    readonly around: Surroundings,
  ) {}

  touch(path: string, since = Date.now()): void {
    if (this.set.covers(path) && !this.setAside.has(path))
      this.pending.set(path, Math.min(since, this.pending.get(path) ?? since));
  }

  /** From now on this folder leaves what is stored under that path alone. */
  putAside(path: string, problem: string, error?: unknown): void {
    this.setAside.add(path);
    this.pending.delete(path);
    this.held.delete(path);
    this.around.log.error({ ...this.set.owner, err: error }, `A file ${problem}. It was set aside`);
    this.around.tell(`${path} ${problem}, so changes to it are not being kept.`);
  }
}
