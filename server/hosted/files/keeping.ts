// What the two ways of keeping a program's files have in common: in the project's folder, and in players' copies.

import { realpath } from "node:fs/promises";
import { basename, dirname, join, normalize, relative, resolve } from "node:path";
import { realPathOf } from "../../config/real-path.ts";
import { readDatabaseSetting } from "../../config/settings.ts";
import { Scope } from "../../runtime/scope.ts";
import type { Store } from "../../store/store.ts";
import type { HostingParts, Launch } from "../launch.ts";
import type { ProgramSpec } from "../spec.ts";
import type { SyncParts } from "./folder-sync.ts";
import {
  isCodeName,
  isSource,
  LEFT_OUT,
  mayBeStored,
  type PathTest,
  type Patterns,
  readPatterns,
} from "./names.ts";
import { Files } from "./queries.ts";
import { StorageQuota } from "./quota.ts";
import { COMPANIONS } from "./sqlite-file.ts";
import { isWiped, sharedPatternsOf } from "./unasked.ts";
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
  /** Tells whether a path may be stored at all. The command's own script may not. */
  mayKeep: PathTest;
  /** Tells whether a path may be stored, and a pattern matches it. */
  isKept: PathTest;
  /** A file that the project has under such a name comes from the deploy, unless a pattern has its ending. */
  isCode: PathTest;
}

export interface KeptFolders {
  /** Gives the folder that the run works in. `leave` must follow, also if it rejects. */
  enter(run: WatchedRun, launch: Launch): Promise<string>;
  leave(run: WatchedRun): Promise<void>;
  /** Stores what is left. Every run has ended by then. */
  close(): Promise<void>;
}

export async function keepingOf(spec: ProgramSpec, parts: HostingParts, store: Store): Promise<Keeping> {
  const { log, clock, bus } = parts;
  const root = await realpath(spec.folder);
  const files = new Files(store.connection);
  const globs = sharedPatternsOf(spec, parts);
  const patterns = readPatterns(globs);
  const keptCode = readPatterns(globs.filter(isCodeName));
  const others = [...parts.site.folders.map(realPathOf), ...databaseFiles(parts.env)];
  const notOurs = new Set(others.map((path) => relative(root, path)));
  const isLeftOut = (path: string): boolean => notOurs.has(path) || LEFT_OUT.test(path);
  const scripts = spec.command
    .filter((word, index) => isSource(word) || (index === 0 && word.includes("/")))
    .map((word) => normalize(relative(spec.folder, resolve(spec.folder, word))));
  const mayKeep = (path: string): boolean => mayBeStored(path) && !isLeftOut(path) && !scripts.includes(path);
  return {
    program: spec.id,
    root,
    wiped: isWiped(spec, parts.env),
    scope: new Scope(parts, (error) => log.error({ err: error }, "A program's files could not be kept")),
    parts: { log, clock, bus, files, quota: new StorageQuota(() => files.bytesOf(spec.id), clock) },
    patterns: globs.length > 0 ? patterns : undefined,
    isLeftOut,
    mayKeep,
    isKept: (path) => mayKeep(path) && patterns.isKept(path),
    isCode: (path) => isCodeName(path) && !keptCode.isKept(path),
  };
}

/** Lists the server's SQLite file and its companions. */
function databaseFiles(env: NodeJS.ProcessEnv): string[] {
  const setting = readDatabaseSetting(env);
  // The default one may be left from before a move to PostgreSQL.
  const path = resolve(setting.engine === "sqlite" ? setting.path : "termcade.db");
  const names = [join(realPathOf(dirname(path)), basename(path)), realPathOf(path)];
  return names.flatMap((name) => ["", ...COMPANIONS].map((ending) => name + ending));
}
