// The machine that the tests run on: its programs, folders and ports.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { inject, onTestFinished } from "vitest";

/** Paths, by Debian package. One that is missing is undefined, and its tests are skipped. */
export const programs = inject("programs");

const { bare, full } = inject("pythonFolders") ?? {};

/** The servers' PATH. Its Python has no libraries, and so none that makes each start slower. */
export const PATH = pathWith(bare);

/** A PATH with the machine's own Python, which comes before any version manager's slow shim. */
export const PATH_WITH_PIP = pathWith(full);

function pathWith(folder) {
  return folder
    ? process.env.PATH.replace(dirname(programs.python3), (usual) => folder + delimiter + usual)
    : process.env.PATH;
}

/** A folder with these files in it, removed when the test is over. */
export function tempFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "termcade-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function tempDatabase() {
  return `file:${join(tempFolder(), "termcade.db")}`;
}

/** Asks the global set-up for something that `shared.ts` makes once for all test files. */
export async function shared(name) {
  const response = await fetch(`${inject("shared")}/${name}`);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** A port for a server that must come back on the same one. Nothing else in the suite takes it in between. */
export function reservedPort() {
  return shared("port");
}

/** Whether soak tests run in their long form, as under `npm run test:long`. */
export const LONG = Boolean(process.env.LONG_TESTS);
