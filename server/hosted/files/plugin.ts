// `own-files` and `keep-files`: gives each run a folder whose files are kept in the store.
import type { Store } from "../../store/store.ts";
import type { HostingParts, LaunchPlugin } from "../launch.ts";
import { FILE_LIMITS } from "../limits.ts";
import { newScratchFolder, removeFolder } from "../process/scratch.ts";
import type { ProgramSpec } from "../spec.ts";
import { inOwnCopies } from "./in-own-copies.ts";
import { inProjectFolder } from "./in-project-folder.ts";
import { keepingOf } from "./keeping.ts";
import { WatchedRun } from "./watched-run.ts";

/** A program that is opened again, as when its site's file is saved, shares its folders with the runs that go on. */
export async function filesPlugin(
  spec: ProgramSpec,
  parts: HostingParts,
  store: Store,
): Promise<LaunchPlugin> {
  const { filePlugins } = parts;
  const key = JSON.stringify([spec.id, spec.folder, spec.ownFiles, spec.keepFiles]);
  const lent = filePlugins.get(key) ?? { plugin: openPlugin(spec, parts, store), borrowers: 0 };
  filePlugins.set(key, lent);
  lent.borrowers++;
  const plugin = await lent.plugin.catch((error: unknown) => {
    filePlugins.delete(key);
    throw error;
  });
  return {
    ...plugin,
    async close() {
      if (--lent.borrowers > 0) return;
      filePlugins.delete(key);
      await plugin.close?.();
    },
  };
}

async function openPlugin(spec: ProgramSpec, parts: HostingParts, store: Store): Promise<LaunchPlugin> {
  const keeping = await keepingOf(spec, parts, store);
  const folders = spec.ownFiles ? await inOwnCopies(keeping) : inProjectFolder(keeping);
  return {
    async prepare(launch, request) {
      const run = new WatchedRun(request, await newScratchFolder());
      async function release(): Promise<void> {
        run.end();
        await folders.leave(run);
        await removeFolder(run.notes);
      }
      try {
        // python/_termcade/files.py reads these.
        launch.env.TERMCADE_FOLDER = await folders.enter(run, launch);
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
