// A Python that has the real gspread. Debian has no package of it, so it comes from conda-forge.
import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onPath } from "./find.ts";

const run = promisify(execFile);
const FOLDER = join(homedir(), ".cache/termcade-tests/gspread");
const INSTALLED = join(FOLDER, "bin/python3");

/** Gives the interpreter's own path, if it has gspread. */
function withGspread(python) {
  return run(python, ["-c", "import gspread, sys; print(sys.executable)"]).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}

/** Gives null if there is none, and none can be installed. */
export async function pythonWithGspread() {
  const found = (await withGspread(INSTALLED)) ?? (await withGspread("python3"));
  if (found) return found;
  if (onPath("micromamba")) {
    await run("micromamba", ["create", "-qy", "-p", FOLDER, "-c", "conda-forge", "python=3.12", "gspread"]);
    return INSTALLED;
  }
  const install = "Install with: pip install gspread";
  if (process.env.CI) throw new Error(`CI skips nothing. ${install}`);
  console.warn(`Skipping the tests of gspread.\n${install}`);
  return null;
}
