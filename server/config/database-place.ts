// Where an SQLite database really is. A program may change anything in its folder, so a database that is named
// there is kept in a shelter: a private folder elsewhere. Its file there is named after the path that it stands for.
// That path is taken as it is written, since a program could put a link there.

import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { z } from "zod";
import { OperatorError, orUndefined } from "./operator-error.ts";
import { lasts, type Platform } from "./platform.ts";
import { foldersAbove, realPathOf } from "./real-path.ts";

/** This note stays where the database was named, so that a folder which has moved still finds its database. */
const NOTE_ENDING = ".moved";
const noteShape = z.object({ from: z.string(), to: z.string() });

/** Returns each sheltered file that stands for `named`, the likeliest first. */
export function shelteredFiles(named: string, env: NodeJS.ProcessEnv): string[] {
  const path = resolve(named);
  const note = readNote(path);
  const folders = [...sheltersFor(path, env).filter(isOwnFolder), ...(note ? [dirname(note.to)] : [])];
  const paths = note && !isCopyOf(dirname(note.from), dirname(path)) ? [path, note.from] : [path];
  return paths.flatMap((each) => folders.map((folder) => pathIn(folder, each))).filter(existsSync);
}

/** A folder that was copied with its note must not take the database of the one that is still there. */
function isCopyOf(earlier: string, folder: string): boolean {
  return existsSync(earlier) && realPathOf(earlier) !== realPathOf(folder);
}

/** Makes a shelter that `isSafe` accepts and that lasts as long as `named` would. Returns the database's path in it. */
export function chooseShelter(
  named: string,
  env: NodeJS.ProcessEnv,
  platform: Platform | undefined,
  isSafe: (path: string) => boolean,
): string {
  const path = resolve(named);
  const mustLast = lasts(path, platform);
  for (const folder of sheltersFor(path, env)) {
    const lasting = folder !== temporaryShelter() && lasts(folder, platform);
    if (isSafe(folder) && (lasting || !mustLast) && makeOwnFolder(folder)) return pathIn(folder, path);
  }
  throw new OperatorError(
    `The database ${path} is in a program's folder, where the program could read or delete it, and no folder ` +
      "outside can be written and will last. Nothing was changed. Put the program in a folder of its own inside " +
      "this one, or set TERMCADE_DATABASE_URL to file:PATH outside it. Move any database there with its -wal file.",
  );
}

export function writeNote(named: string, to: string): void {
  const from = resolve(named);
  const why = "A program could reach Termcade's database here. Keep this file with the folder.";
  try {
    // A program may have left a link under this name, so the file is never written through one.
    rmSync(from + NOTE_ENDING, { force: true });
    writeFileSync(from + NOTE_ENDING, `${JSON.stringify({ why, from, to }, null, 2)}\n`, { flag: "wx" });
  } catch {
    // The folder is read-only. The database is still found for as long as the folder stays where it is.
  }
}

export function readNote(named: string): z.infer<typeof noteShape> | undefined {
  const path = named + NOTE_ENDING;
  return orUndefined(() =>
    lstatSync(path).isFile() ? noteShape.parse(JSON.parse(readFileSync(path, "utf8"))) : undefined,
  );
}

/** The user's folder for state comes first. A folder above the program's may be on the same volume as that. */
function sheltersFor(path: string, { XDG_STATE_HOME, HOME }: NodeJS.ProcessEnv): string[] {
  const state = XDG_STATE_HOME || join(HOME ?? "", ".local/state");
  return [
    ...(isAbsolute(state) ? [join(state, "termcade")] : []),
    ...foldersAbove(dirname(path)).map((folder) => join(folder, ".termcade-data")),
    temporaryShelter(),
  ];
}

function temporaryShelter(): string {
  return join(tmpdir(), `.termcade-${process.getuid?.()}`);
}

/** Returns the path of the file that stands for `named` in a shelter. */
export function pathIn(shelter: string, named: string): string {
  const path = resolve(named);
  const digest = createHash("sha256").update(path).digest("hex");
  return join(shelter, `${basename(dirname(path)).slice(0, 40)}-${digest.slice(0, 12)}.db`);
}

function makeOwnFolder(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return isOwnFolder(folder);
  } catch {
    return false;
  }
}

/** In a place such as /tmp, another user could have made the folder. */
function isOwnFolder(folder: string): boolean {
  return existsSync(folder) && lstatSync(folder).uid === (process.getuid?.() ?? 0);
}
