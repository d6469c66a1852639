// `own-files`: each player works in a copy of the project. With `keep-files` too, the copies link to one shared folder.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Scope } from "../../runtime/scope.ts";
import { idOf } from "../../runtime/tokens.ts";
import type { Launch } from "../launch.ts";
import { FILE_LIMITS } from "../limits.ts";
import { newScratchFolder, removeFolder } from "../process/scratch.ts";
import { Copies } from "./copies.ts";
import { downloadsOf } from "./downloads.ts";
import { FolderSync } from "./folder-sync.ts";
import { FolderWatch } from "./folder-watch.ts";
import type { Keeping, KeptFolders } from "./keeping.ts";
import { Links } from "./links.ts";
import { LEFT_OUT, type Patterns } from "./names.ts";
import { Project } from "./project.ts";
import { EVERYONE } from "./queries.ts";
import { relocate } from "./relocate.ts";
import { type Folder, Workspaces } from "./workspace.ts";

interface LinkedFolder extends Folder {
  watch: FolderWatch;
  /** A player's copy has these while a run is in it. */
  links?: Links;
}

export async function inOwnCopies(keeping: Keeping): Promise<KeptFolders> {
  const { program, patterns, scope, parts, mayKeep, isKept, isCode } = keeping;
  const project = await Project.open(keeping.root, keeping.isLeftOut);
  const copies = new Copies(project, scope.child());
  /** Each player has one. Their tabs on this server share it, as two terminals on one computer would. */
  const workspaces = new Workspaces<string, LinkedFolder>(scope);
  const original = project.original.bind(project);
  const isInProject = (path: string): boolean => project.watch.known.has(path);
  const isShared = (path: string): boolean => isKept(path) && !(isCode(path) && isInProject(path));
  const removals = new Set<Promise<void>>();

  async function openOwn(player: string, life: Scope): Promise<LinkedFolder> {
    const owner = { player, program };
    const watch = await copies.take();
    life.onClose(() => copies.giveBack(watch));
    const covers = (path: string): boolean => mayKeep(path) && !isShared(path);
    async function refresh(everything: boolean): Promise<Set<string>> {
      const changed = await watch.refresh(everything);
      folder.links?.collect(watch, changed, everything && sync.local.idle);
      return changed;
    }
    const sync = new FolderSync({ owner, watch, covers, original, refresh }, parts);
    const folder: LinkedFolder = {
      watch,
      sync,
      load: () => sync.pull(),
      stepped() {
        const downloads = downloadsOf(sync.stored.versions, isInProject, parts.files, owner);
        // The session of a run that was cut off may be somewhere else by now.
        for (const { request } of sync.local.runs)
          if (!request.signal.aborted) request.port.offerDownloads?.(downloads);
      },
      emptied() {
        folder.links?.detach(watch);
        folder.links = undefined;
      },
    };
    return folder;
  }

  async function openShared({ leadsTo, literals }: Patterns, life: Scope): Promise<LinkedFolder> {
    const spare = await newScratchFolder();
    const { known } = project.watch;
    const watch = new FolderWatch(join(spare, "shared"), { most: known.size + FILE_LIMITS.watchedEntries });
    life.onClose(() => {
      watch.close();
      const removal = removeFolder(spare).finally(() => removals.delete(removal));
      removals.add(removal);
      scope.run(() => removal);
    });
    await Promise.all([mkdir(watch.root), copies.lookAtProject()]);
    const wanted = [...known.keys()].filter(
      (path) => isShared(path) || (known.get(path)?.isFolder && leadsTo(path)),
    );
    await project.restore(watch.root, wanted);
    await watch.refresh();
    async function refresh(everything: boolean): Promise<Set<string>> {
      links.joinLatecomers(sync.local.idle);
      const changed = await watch.refresh(everything);
      links.spread(changed);
      return changed;
    }
    const owner = { player: EVERYONE, program };
    const sync = new FolderSync({ owner, watch, covers: isShared, original, refresh }, parts);
    const links = new Links(watch, {
      scope,
      spare,
      isShared,
      literals,
      lose: (path, lost) => sync.conflicts.lose(path, lost),
    });
    return { sync, watch, links, load: () => sync.pull() };
  }

  /** Lets a run reach the shared folder from its copy. */
  function link(launch: Launch, own: LinkedFolder, shared: LinkedFolder, { expression }: Patterns): void {
    own.links = shared.links;
    own.links?.attach(own.watch, own.sync.local.runs, shared.sync.stored.versions.keys());
    launch.reaches.push({ path: shared.watch.root, writable: true });
    // python/_termcade/files.py reads these.
    launch.env.TERMCADE_SHARED_FOLDER = shared.watch.root;
    launch.env.TERMCADE_SHARED_FILES = expression;
    launch.env.TERMCADE_LEFT_OUT = LEFT_OUT.source;
  }

  return {
    async enter(run, launch) {
      // The copy is entered last and so left first, since it may still hold a file that is to be shared.
      const shared =
        patterns && (await workspaces.enter(run, EVERYONE, (life) => openShared(patterns, life)));
      const player = idOf(run.request.session.player);
      const own = await workspaces.enter(run, player, (life) => openOwn(player, life));
      if (shared) link(launch, own, shared, patterns);
      await relocate(launch, project.watch, own.watch.root);
      return own.watch.root;
    },
    leave: (run) => workspaces.leave(run),
    async close() {
      await workspaces.stop();
      await Promise.allSettled([copies.close(), ...removals]);
    },
  };
}
