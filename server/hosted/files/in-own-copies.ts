// `own-files`: each player works in a copy of the project. With `keep-files` too, the copies link to one shared folder.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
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
import { Workspace, type WorkspaceParts } from "./workspace.ts";

interface Folder {
  sync: FolderSync;
  watch: FolderWatch;
  /** A player's copy has these while a run is in it. */
  links?: Links;
}

export async function inOwnCopies(keeping: Keeping): Promise<KeptFolders> {
  const { program, patterns, scope, parts, mayKeep, isKept, isCode } = keeping;
  const project = await Project.open(keeping.root, keeping.isLeftOut);
  const copies = new Copies(project, scope.child());
  /** Each player has one. Their tabs on this server share it, as two terminals on one computer would. */
  const workspaces = new Map<string, Workspace<Folder>>();
  const original = project.original.bind(project);
  const isShared = (path: string): boolean =>
    isKept(path) && !(isCode(path) && project.watch.known.has(path));
  const removals = new Set<Promise<void>>();

  function workspaceOf(
    player: string,
    life: Pick<WorkspaceParts<Folder>, "open" | "stepped" | "emptied" | "closed">,
  ): Workspace<Folder> {
    const workspace =
      workspaces.get(player) ??
      new Workspace<Folder>({
        ...life,
        scope: scope.child(),
        owner: { player, program },
        load: ({ sync }) => sync.pull(),
        closed(folder) {
          workspaces.delete(player);
          life.closed(folder);
        },
      });
    workspaces.set(player, workspace);
    return workspace;
  }

  function ownWorkspace(player: string): Workspace<Folder> {
    return workspaceOf(player, {
      async open() {
        const watch = await copies.take();
        const covers = (path: string): boolean => mayKeep(path) && !isShared(path);
        async function refresh(everything: boolean): Promise<Set<string>> {
          const changed = await watch.refresh(everything);
          folder.links?.collect(watch, changed, everything && folder.sync.local.idle);
          return changed;
        }
        const sync = new FolderSync({ owner: { player, program }, watch, covers, original, refresh }, parts);
        const folder: Folder = { watch, sync };
        return folder;
      },
      stepped({ sync }) {
        const isInProject = (path: string): boolean => project.watch.known.has(path);
        const downloads = downloadsOf(sync.stored.versions, isInProject, parts.files, { player, program });
        // The session of a run that was cut off may be somewhere else by now.
        for (const { request } of sync.local.runs)
          if (!request.signal.aborted) request.port.offerDownloads?.(downloads);
      },
      emptied(folder) {
        folder.links?.detach(folder.watch);
        folder.links = undefined;
      },
      closed: (folder) => folder && copies.giveBack(folder.watch),
    });
  }

  function sharedWorkspace({ leadsTo, literals }: Patterns): Workspace<Folder> {
    let spare: string | undefined;
    return workspaceOf(EVERYONE, {
      async open() {
        spare = await newScratchFolder();
        const { known } = project.watch;
        const watch = new FolderWatch(join(spare, "shared"), {
          most: known.size + FILE_LIMITS.watchedEntries,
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
        return { sync, watch, links };
      },
      closed(folder) {
        folder?.watch.close();
        if (!spare) return;
        const removal = removeFolder(spare).finally(() => removals.delete(removal));
        removals.add(removal);
        scope.run(() => removal);
      },
    });
  }

  /** Lets a run reach the shared folder from its copy. */
  function link(launch: Launch, own: Folder, shared: Folder, { expression }: Patterns): void {
    own.links = shared.links;
    own.links?.attach(own.watch, shared.sync.stored.versions.keys());
    launch.reaches.push({ path: shared.watch.root, writable: true });
    // python/_termcade/files.py reads these.
    launch.env.TERMCADE_SHARED_FOLDER = shared.watch.root;
    launch.env.TERMCADE_SHARED_FILES = expression;
    launch.env.TERMCADE_LEFT_OUT = LEFT_OUT.source;
  }

  return {
    stayOf(run) {
      const entered: Workspace<Folder>[] = [];
      function enter(workspace: Workspace<Folder>): Promise<Folder> {
        entered.unshift(workspace);
        return workspace.enter(run);
      }
      return {
        async enter(launch) {
          const shared = patterns && (await enter(sharedWorkspace(patterns)));
          const own = await enter(ownWorkspace(idOf(run.request.session.player)));
          if (shared) link(launch, own, shared, patterns);
          await relocate(launch, project.watch, own.watch.root);
          return own.watch.root;
        },
        async leave() {
          // The copy is left first, since it may still hold a file that is to be shared.
          for (const workspace of entered) await workspace.leave(run);
        },
      };
    },
    async close() {
      await Promise.all([...workspaces.values()].map((workspace) => workspace.stop()));
      await Promise.allSettled([copies.close(), ...removals]);
    },
  };
}
