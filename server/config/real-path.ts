// Paths as the file system sees them, with links followed.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";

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
  return join(realpathSync(existing), relative(existing, path));
}

/** Says whether `path` is `folder` or lies in it. */
export function liesIn(path: string, folder: string): boolean {
  return relative(realPathOf(folder), realPathOf(path)).split(sep)[0] !== "..";
}
