// Where a path really leads, and whether it lies in a folder.
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** Lists the folders that hold an absolute path, the nearest first. */
export function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];
}

/** Returns the path if it exists, and otherwise the nearest folder above it that does. */
export function nearestExisting(path: string): string {
  return [resolve(path), ...foldersAbove(resolve(path))].find((each) => existsSync(each)) ?? sep;
}

/** The path need not exist. */
export function realPathOf(path: string): string {
  const existing = nearestExisting(path);
  return join(realpathSync.native(existing), relative(existing, path));
}

/** Says whether `path` is `folder` or lies in it, as both are written. */
export function isWithin(path: string, folder: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

/** Says the same of the places that they really lead to. */
export function liesIn(path: string, folder: string): boolean {
  return isWithin(realPathOf(path), realPathOf(folder));
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
