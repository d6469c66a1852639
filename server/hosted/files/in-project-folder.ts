// `keep-files` by itself: all runs work in the project's folder, as in terminals of one computer.
import type { Keeping, KeptFolders } from "./keeping.ts";
import { ProjectFolder } from "./project-folder.ts";
import { Workspaces } from "./workspace.ts";

export function inProjectFolder(keeping: Keeping): KeptFolders {
  /** After a deploy there are two, until the runs in the old folder have ended. */
  const workspaces = new Workspaces<ProjectFolder, ProjectFolder>(keeping.scope);
  /** It is remembered between runs, so that a later change in it can be told from the server's own. */
  let present: ProjectFolder | undefined;

  return {
    async enter(run) {
      if (present?.retired) {
        if (!workspaces.inUse.has(present)) present.close();
        present = undefined;
      }
      present ??= new ProjectFolder(keeping);
      const folder = present;
      await workspaces.enter(run, folder, async (scope) => {
        scope.onClose(() => folder !== present && folder.close());
        return folder;
      });
      return keeping.root;
    },
    leave: (run) => workspaces.leave(run),
    async close() {
      await workspaces.stop();
      present?.close();
    },
  };
}
