// `own-files` and `keep-files`: gives each run a folder whose files are kept in the store.

import { realpath } from "node:fs/promises";
import { basename, dirname, join, normalize, relative, resolve } from "node:path";
import { readDatabaseSetting } from "../../config/settings.ts";
import { Scope } from "../../runtime/scope.ts";
import type { Store } from "../../store/store.ts";
import type { HostingParts, LaunchPlugin } from "../launch.ts";
import { FILE_LIMITS } from "../limits.ts";
import { newScratchFolder, removeFolder } from "../process/scratch.ts";
import type { ProgramSpec } from "../spec.ts";
import { inOwnCopies } from "./in-own-copies.ts";
import { inProjectFolder } from "./in-project-folder.ts";
import type { Keeping, KeptFolders } from "./keeping.ts";
import { isCodeName, isSource, LEFT_OUT, mayBeStored, readPatterns } from "./names.ts";
import { Files } from "./queries.ts";
import { StorageQuota } from "./quota.ts";
import { COMPANIONS } from "./sqlite-file.ts";
import { isWiped, sharedPatternsOf } from "./unasked.ts";
import { WatchedRun } from "./watched-run.ts";

interface Lent {
  folders: Promise<KeptFolders>;
  borrowers: number;
}

const OPEN_FOLDERS = new WeakMap<Store, Map<string, Lent>>();

export async function filesPlugin(
  spec: ProgramSpec,
  parts: HostingParts,
  store: Store,
): Promise<LaunchPlugin> {
  const folders = await borrowFolders(spec, parts, store);
  return {
    async prepare(launch, request) {
      const run = new WatchedRun(request, await newScratchFolder());
      const stay = folders.stayOf(run);
      async function release(): Promise<void> {
        run.end();
        await stay.leave();
        await removeFolder(run.notes);
      }
      try {
        // python/_termcade/files.py reads these.
        launch.env.TERMCADE_FOLDER = await stay.enter(launch);
        launch.env.TERMCADE_FILE_NOTES = run.notes;
        launch.env.TERMCADE_LARGEST_FILE = String(FILE_LIMITS.fileBytes);
        launch.reaches.push({ path: run.notes, writable: true });
        run.state = "running";
      } catch (error) {
        await release();
        throw error;
      }
      return release;
    },
    close: () => folders.close(),
  };
}

/** A program that is opened again, as when its site's file is saved, shares its folders with the runs that go on. */
async function borrowFolders(spec: ProgramSpec, parts: HostingParts, store: Store): Promise<KeptFolders> {
  const all = OPEN_FOLDERS.get(store) ?? new Map<string, Lent>();
  OPEN_FOLDERS.set(store, all);
  const key = JSON.stringify([spec.id, spec.folder, spec.ownFiles, spec.keepFiles]);
  const open = async (): Promise<KeptFolders> =>
    (spec.ownFiles ? inOwnCopies : inProjectFolder)(await keepingOf(spec, parts, store));
  const lent = all.get(key) ?? { folders: open(), borrowers: 0 };
  all.set(key, lent);
  lent.borrowers++;
  const folders = await lent.folders.catch((error: unknown) => {
    all.delete(key);
    throw error;
  });
  return {
    ...folders,
    async close() {
      if (--lent.borrowers > 0) return;
      all.delete(key);
      await folders.close();
    },
  };
}

async function keepingOf(spec: ProgramSpec, parts: HostingParts, store: Store): Promise<Keeping> {
  const { log, clock, bus } = parts;
  const root = await realpath(spec.folder);
  const files = new Files(store.connection);
  const globs = sharedPatternsOf(spec, parts);
  const patterns = readPatterns(globs);
  const keptCode = readPatterns(globs.filter(isCodeName));
  const others = await Promise.all(parts.site.folders.map((folder) => realpath(folder).catch(() => folder)));
  const notOurs = new Set(
    [...others, ...(await databaseFiles(parts.env))].map((path) => relative(root, path)),
  );
  const isLeftOut = (path: string): boolean => notOurs.has(path) || LEFT_OUT.test(path);
  const scripts = spec.command
    .filter((word, index) => isSource(word) || (index === 0 && word.includes("/")))
    .map((word) => normalize(relative(spec.folder, resolve(spec.folder, word))));
  return {
    program: spec.id,
    root,
    wiped: isWiped(spec, parts.env),
    scope: new Scope(parts, (error) => log.error({ err: error }, "A program's files could not be kept")),
    parts: { log, clock, bus, files, quota: new StorageQuota(() => files.bytesOf(spec.id), clock) },
    patterns: globs.length > 0 ? patterns : undefined,
    isLeftOut,
    mayKeep: (path) => mayBeStored(path) && !isLeftOut(path) && !scripts.includes(path),
    isCode: (path) => isCodeName(path) && !keptCode.isKept(path),
  };
}

/** Lists the server's SQLite file and its companions. */
async function databaseFiles(env: NodeJS.ProcessEnv): Promise<string[]> {
  const setting = readDatabaseSetting(env);
  // The default one may be left from before a move to PostgreSQL.
  const path = resolve(setting.engine === "sqlite" ? setting.path : "termcade.db");
  // A trial may run before the database or its folder has been made.
  const real = (each: string): Promise<string> => realpath(each).catch(() => each);
  const names = [join(await real(dirname(path)), basename(path)), await real(path)];
  return names.flatMap((name) => ["", ...COMPANIONS].map((ending) => name + ending));
}
