// Finds out when a program's code was last saved. What the program itself writes must not count, so data is left out.
import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import picomatch from "picomatch";
import { isNeverOwnCode, VENV_MARK } from "../config/tool-folders.ts";
import type { ProgramSpec } from "../hosted/spec.ts";

/** An editor's own files, such as `.#run.py`, begin with a dot. */
const SOURCE = /^[^.].*\.(?:pyw?|[cm]?[jt]s|c|h|cc|cpp|hpp|cs|java|kt|go|rs|rb|sh|pl|php|lua)$/i;
/** The search ends after this many names. It takes the folders nearest to the top first. */
const MOST_NAMES = 5000;

/** Returns the time of the latest change to a source file, in milliseconds since 1970. */
export async function lastSaved({
  folder,
  command: [program = "", script = ""],
  keepFiles,
}: ProgramSpec): Promise<number> {
  // A pattern as wide as `**` does not mean that the program writes its own code.
  const isKept = picomatch(keepFiles.filter((pattern) => SOURCE.test(pattern)));
  const sources = (await sourcesIn(folder)).filter((path) => path === script || !isKept(path));
  // Unlike the time of modification, this one also rises when an older file is moved into place.
  const times = [program, ...sources].map((path) =>
    stat(resolve(folder, path)).then(
      (file) => (file.isFile() ? file.ctimeMs : 0),
      () => 0,
    ),
  );
  return Math.max(...(await Promise.all(times)));
}

async function sourcesIn(root: string): Promise<string[]> {
  const [folders, sources]: [string[], string[]] = [[""], []];
  let names = 0;
  for (const folder of folders) {
    const found = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
    if (folder && found.some(({ name }) => name === VENV_MARK)) continue;
    for (const each of found) {
      if (++names > MOST_NAMES) return sources;
      if (each.isDirectory() && !isNeverOwnCode(each.name)) folders.push(join(folder, each.name));
      else if (SOURCE.test(each.name)) sources.push(join(folder, each.name));
    }
  }
  return sources;
}
