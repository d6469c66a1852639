// What the two ways of keeping a program's files have in common: in the project's folder, and in players' copies.
import type { Scope } from "../../runtime/scope.ts";
import type { Launch } from "../launch.ts";
import type { SyncParts } from "./folder-sync.ts";
import type { PathTest, Patterns } from "./names.ts";
import type { WatchedRun } from "./watched-run.ts";

export interface Keeping {
  program: string;
  /** This is the project's folder, with no link in its path. */
  root: string;
  /** The platform throws that folder away at a restart. */
  wiped: boolean;
  scope: Scope;
  parts: SyncParts;
  /** These name the shared files, if there are any. */
  patterns: Patterns | undefined;
  /** Tells whether a path is no part of the program, such as the database or another program's folder. */
  isLeftOut: PathTest;
  mayKeep: PathTest;
  /** A file that the project has under such a name comes from the deploy, unless a pattern has its ending. */
  isCode: PathTest;
}

export interface KeptFolders {
  /** `enter` gives the folder that the run works in. `leave` must follow, also if `enter` rejects. */
  stayOf(run: WatchedRun): { enter(launch: Launch): Promise<string>; leave(): Promise<void> };
  /** Stores what is left. Every run has ended by then. */
  close(): Promise<void>;
}
