// Temporary folders for one command.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { newScratchFolder, removeFolder } from "../hosted/process/scratch.ts";

/** Each call makes an empty folder. */
export type NewFolder = () => string;

/** The folders are removed when `work` has ended. */
export async function withScratch<Result>(work: (newFolder: NewFolder) => Promise<Result>): Promise<Result> {
  const scratch = await newScratchFolder();
  try {
    return await work(() => mkdtempSync(join(scratch, "_")));
  } finally {
    await removeFolder(scratch);
  }
}
