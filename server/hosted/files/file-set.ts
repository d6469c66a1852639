// Describes one folder on this disk to the sync: whose files it holds, which of them, and what the project has there.
import type { FolderWatch } from "./folder-watch.ts";
import type { PathTest } from "./names.ts";
import type { Owner } from "./queries.ts";
import type { Version } from "./versions.ts";

export interface FileSet {
  owner: Owner;
  watch: FolderWatch;
  covers: PathTest;
  /** Gives what the project has at a path. Only what differs from that is stored. */
  original: (path: string) => Version;
  /** Gives the paths that may have changed, as `FolderWatch.refresh` does. */
  refresh: (everything: boolean) => Promise<Set<string>>;
  /** Only the project's own folder has this. It is the same for every server that works in that folder. */
  disk?: string;
  /** Tells whether a deploy has taken the folder away. A file that is missing then was not deleted by a run. */
  isRetired?: () => boolean;
}
