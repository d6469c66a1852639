// Gives each run a temporary folder of its own, since it cannot write in /tmp.
import { basename } from "node:path";
import type { LaunchPlugin } from "../launch.ts";
import { newScratchFolder, removeFolder } from "./scratch.ts";

export const temporaryFolderPlugin: LaunchPlugin = {
  async prepare(launch) {
    const folder = await newScratchFolder();
    launch.env.TMPDIR = folder;
    launch.reaches.push({ path: folder, writable: true });
    // Java does not look at TMPDIR.
    const [program = "", ...words] = launch.command;
    if (basename(program) === "java") launch.command = [program, `-Djava.io.tmpdir=${folder}`, ...words];
    return () => removeFolder(folder);
  },
};
