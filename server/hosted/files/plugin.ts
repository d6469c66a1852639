// `own-files` and `keep-files`: gives each run a folder that is kept in the store.

import { realpath } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { readDatabaseSetting } from "../../config/settings.ts";
import { Scope } from "../../runtime/scope.ts";
import { idOf } from "../../runtime/tokens.ts";
import type { Store } from "../../store/store.ts";
import type { HostingParts, LaunchPlugin } from "../launch.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { ProgramSpec } from "../spec.ts";
import { Copies } from "./copies.ts";
import { FolderWatch } from "./folder-watch.ts";
import { keptTests, leftOutTest, mayBeStored } from "./names.ts";
import { Project } from "./project.ts";
import { Files } from "./queries.ts";
import { relocate } from "./relocate.ts";
import { StorageQuota } from "./storage-quota.ts";
import type { FileSet } from "./sync-state.ts";
import { Workspace } from "./workspace.ts";

const EVERYONE = "";

export async function filesPlugin(
  spec: ProgramSpec,
  parts: HostingParts,
  store: Store,
): Promise<LaunchPlugin> {
  const { log, clock } = parts;
  const scope = new Scope(parts, (error) => log.error({ err: error }, "A program's files could not be kept"));
  const root = await realpath(spec.folder);
  const { isKept, leadsTo } = keptTests(spec.keepFiles);
  const isLeftOut = leftOutTest(await databaseFiles(root, parts.env));
  const project = spec.ownFiles ? await Project.open(root, isLeftOut) : undefined;
  const copies = project && new Copies(project, scope.child());
  const files = new Files(store.connection);
  const quota = new StorageQuota(files, spec.id, clock);
  /** By player. Their tabs on this server share one, as two terminals on one computer would. */
  const workspaces = new Map<string, Workspace>();

  function fileSetOf(player: string): FileSet {
    return {
      owner: { player, program: spec.id },
      covers: (path) => mayBeStored(path) && !isLeftOut(path) && isKept(path) === (player === EVERYONE),
      original: project && ((path) => project.original(path)),
    };
  }

  async function watchProject(): Promise<FolderWatch> {
    const only = (path: string): boolean => !isLeftOut(path) && (isKept(path) || leadsTo(path));
    const folder = new FolderWatch(root, { most: FILE_LIMITS.project.entries, only });
    await folder.refresh();
    folder.everChanged.clear();
    return folder;
  }

  function workspaceOf(player: string): Workspace {
    const owners = new Set([player, ...(spec.keepFiles.length > 0 ? [EVERYONE] : [])]);
    const workspace =
      workspaces.get(player) ??
      new Workspace({
        files,
        log,
        scope: scope.child(),
        quota,
        sets: [...owners].map(fileSetOf),
        open: () => copies?.take() ?? watchProject(),
        closed(folder) {
          workspaces.delete(player);
          if (folder && copies) copies.giveBack(folder);
          else folder?.close();
        },
      });
    workspaces.set(player, workspace);
    return workspace;
  }

  return {
    async prepare(launch, guest) {
      const workspace = workspaceOf(project ? idOf(guest.session.player) : EVERYONE);
      try {
        const folder = await workspace.enter(guest);
        if (project) await relocate(launch, project.watch, folder);
      } catch (error) {
        await workspace.leave(guest);
        throw error;
      }
      return () => workspace.leave(guest);
    },
    async close() {
      await Promise.all([...workspaces.values()].map((workspace) => workspace.stop()));
      await copies?.close();
    },
  };
}

/** The server's SQLite file and its companions, as paths from `root`. */
async function databaseFiles(root: string, env: NodeJS.ProcessEnv): Promise<string[]> {
  const setting = readDatabaseSetting(env);
  // The default one may be left from before a move to PostgreSQL.
  const path = resolve(setting.engine === "sqlite" ? setting.path : "termcade.db");
  const names = [join(await realpath(dirname(path)), basename(path)), await realpath(path).catch(() => path)];
  return names.flatMap((name) => ["", "-wal", "-shm", "-journal"].map((end) => relative(root, name) + end));
}
