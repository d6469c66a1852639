// A project's files as one version: listing them, comparing two lists, and bringing a folder from one to the other.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { OperatorError } from "../config/operator-error.ts";
import { isWithin } from "../config/real-path.ts";
import { INSTALLED, isVirtualEnvironment, PYTHON_CACHES, VERSION_CONTROL } from "../config/tool-folders.ts";
import { MB, SETUP_LIMITS } from "./limits.ts";

const ADDED_BY_MACOS = ["__MACOSX", ".DS_Store"];
const NO_PART_OF_A_PROGRAM = new Set([
  ...VERSION_CONTROL,
  ...INSTALLED,
  ...PYTHON_CACHES,
  ...ADDED_BY_MACOS,
  "site-packages",
]);

/** A digest of each file, by its path with forward slashes. */
export type Listing = Record<string, string>;

type Changes = Record<"added" | "changed" | "removed", string[]>;

export function isLeftOut(path: string): boolean {
  return path.split("/").some((part) => NO_PART_OF_A_PROGRAM.has(part));
}

/** Returns a path as termcade.toml has it. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/") || ".";
}

/** Returns a function that counts one file of a submission, and throws once there is too much. */
export function sizeCounter(): (bytes: number) => void {
  const most = SETUP_LIMITS.submission;
  const counted = { files: 0, bytes: 0 };
  return (bytes) => {
    counted.bytes += bytes;
    if (++counted.files > most.files || counted.bytes > most.bytes)
      throw new OperatorError(`it has more than ${most.files} files or ${most.bytes / MB} MB.`);
  };
}

/**
 * Lists the program's own files, or with `everything` also its installed packages, and then without a limit. A link
 * counts only if it is relative and stays in the folder, so that no copy ever leads to one of the owner's files.
 */
export function filesIn(root: string, { everything = false } = {}): string[] {
  const count = everything ? (): void => {} : sizeCounter();
  const realRoot = realpathSync(root);
  const staysInside = (link: string): boolean =>
    !isAbsolute(readlinkSync(link)) &&
    isWithin(resolve(dirname(link), readlinkSync(link)), realRoot) &&
    existsSync(link) &&
    isWithin(realpathSync(link), realRoot);
  function below(folder: string): string[] {
    return readdirSync(join(realRoot, folder), { withFileTypes: true }).flatMap((entry) => {
      const file = posix.join(folder, entry.name);
      const path = join(realRoot, file);
      if (!everything && (isLeftOut(entry.name) || isVirtualEnvironment(path))) return [];
      if (entry.isDirectory()) return below(file);
      if (!entry.isFile() && !(entry.isSymbolicLink() && staysInside(path))) return [];
      count(lstatSync(path).size);
      return [file];
    });
  }
  return below("").sort();
}

export function digestOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** Returns undefined unless there is a file or a link at `path`. */
function digestAt(path: string): string | undefined {
  const stats = existsSync(dirname(path) + sep) ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
  if (stats?.isSymbolicLink()) return digestOf(readlinkSync(path));
  return stats?.isFile() ? digestOf(readFileSync(path)) : undefined;
}

export function listingOf(root: string, files = filesIn(root)): Listing {
  return Object.fromEntries(files.map((file) => [file, digestAt(join(root, file)) ?? ""]));
}

export function changesBetween(before: Listing, after: Listing): Changes {
  const files = Object.keys(after);
  return {
    added: files.filter((file) => !Object.hasOwn(before, file)),
    changed: files.filter((file) => Object.hasOwn(before, file) && before[file] !== after[file]),
    removed: Object.keys(before).filter((file) => !Object.hasOwn(after, file)),
  };
}

export function isCode(file: string): boolean {
  return /\.(?:pyw?|[cm]?js|[ch](?:pp)?|cc|cxx|java|class|sh)$|(?:^|\/)(?:requirements\.txt|package\.json|Makefile)$/i.test(
    file,
  );
}

/** Returns the files that differ between two versions, and that have also been edited in `folder`. */
export function editsIn(folder: string, before: Listing, after: Listing): string[] {
  return Object.values(changesBetween(before, after))
    .flat()
    .filter((file) => ![undefined, before[file], after[file]].includes(digestAt(join(folder, file))));
}

/**
 * Brings `folder` from the version `before` to the version `after`, whose files are in `from`. It touches only the
 * files in which the two differ. A data file that has been edited in `folder` stays, since the program may have written
 * it. The folder itself stays too, and each file arrives whole, because the program may be running there.
 */
export function applyVersion(from: string, folder: string, before: Listing, after: Listing): void {
  mkdirSync(folder, { recursive: true });
  const { added, changed, removed } = changesBetween(before, after);
  const missing = Object.keys(after).filter((file) => !existsSync(join(folder, file)));
  const written = new Set(editsIn(folder, before, after).filter((file) => !isCode(file)));
  for (const file of removed)
    if (!written.has(file) && existsSync(join(folder, file)))
      rmSync(placeFor(folder, file), { recursive: true, force: true });
  for (const file of new Set([...added, ...changed, ...missing])) {
    if (written.has(file)) continue;
    const path = placeFor(folder, file);
    const arriving = join(dirname(path), ".termcade-arriving");
    rmSync(arriving, { recursive: true, force: true });
    cpSync(join(from, file), arriving, { verbatimSymlinks: true });
    if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) rmSync(path, { recursive: true });
    renameSync(arriving, path);
  }
}

export function copyProject(from: string, to: string): void {
  for (const file of filesIn(from)) cpSync(join(from, file), join(to, file), { verbatimSymlinks: true });
}

/** Makes the folders above a file. A link that a program has put in the place of one is removed, and not followed. */
function placeFor(root: string, file: string): string {
  let folder = root;
  for (const name of file.split("/").slice(0, -1)) {
    folder = join(folder, name);
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
    rmSync(folder, { force: true });
    mkdirSync(folder);
  }
  return join(root, file);
}
