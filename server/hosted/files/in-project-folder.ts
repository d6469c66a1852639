// `keep-files` by itself: all runs work in the project's folder, as in terminals of one computer.
import type { Keeping, KeptFolders } from "./keeping.ts";
import { ProjectFolder } from "./project-folder.ts";
import { Workspace } from "./workspace.ts";

export function inProjectFolder(keeping: Keeping): KeptFolders {
  /** After a deploy there are two, until the runs in the old folder have ended. */
  const workspaces = new Map<ProjectFolder, Workspace<ProjectFolder>>();
  /** It is remembered between runs, so that a later change in it can be told from the server's own. */
  let present: ProjectFolder | undefined;

  function workspaceNow(): Workspace<ProjectFolder> {
    if (present?.retired) {
      if (!workspaces.has(present)) present.close();
      present = undefined;
    }
    present ??= new ProjectFolder(keeping);
    const folder = present;
    const workspace =
      workspaces.get(folder) ??
      new Workspace({
        scope: keeping.scope.child(),
        owner: folder.owner,
        open: async () => folder,
        load: () => folder.takeStock(),
        closed() {
          workspaces.delete(folder);
          if (folder !== present) folder.close();
        },
      });
    workspaces.set(folder, workspace);
    return workspace;
  }

  return {
    stayOf(run) {
      let workspace: Workspace<ProjectFolder> | undefined;
      return {
        async enter() {
          workspace = workspaceNow();
          await workspace.enter(run);
          return keeping.root;
        },
        leave: async () => workspace?.leave(run),
      };
    },
    async close() {
      await Promise.all([...workspaces.values()].map((workspace) => workspace.stop()));
      present?.close();
    },
  };
}
