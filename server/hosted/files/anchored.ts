// Reaches a path in a folder that a running program can change at any moment. No link is followed, so the program
// cannot make the server read or write anywhere else.
import {
  type BigIntStats,
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  openSync,
  realpathSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { codeOf } from "../../config/operator-error.ts";

const { O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK, O_RDONLY } = constants;

export function isMissing(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR", "ELOOP"].includes(codeOf(error));
}

/** Gives what `act` does, or undefined if a path that it needs is not there or it fails with one of `codes`. */
export function unlessMissing<Result>(act: () => Result, codes: string[] = []): Result | undefined {
  try {
    return act();
  } catch (error) {
    if (isMissing(error) || codes.includes(codeOf(error))) return undefined;
    throw error;
  }
}

export function statsAt(at: string): BigIntStats | undefined {
  return lstatSync(at, { bigint: true, throwIfNoEntry: false });
}

/**
 * `root` has no link in it. On Linux, `act` gets a path through the open parent folder, which stays that folder
 * whatever is renamed meanwhile.
 */
export function inParent<Result>(root: string, path: string, act: (at: string) => Result): Result {
  const parent = resolve(root, dirname(path));
  return withOpen(parent, O_RDONLY | O_DIRECTORY, (descriptor) => {
    const anchor = process.platform === "linux" ? `/proc/self/fd/${descriptor}` : parent;
    if (realpathSync.native(anchor) !== parent)
      throw Object.assign(new Error(`A link leads to ${path}`), { code: "ELOOP" });
    return act(join(anchor, basename(path)));
  });
}

export function withOpen<Result>(at: string, flags: number, act: (descriptor: number) => Result): Result {
  const descriptor = openSync(at, flags | O_NOFOLLOW | O_NONBLOCK);
  try {
    return act(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Makes the folder at `path` and those above it, as far as they are missing. */
export function makeFolder(root: string, path: string): void {
  if (path === ".") return;
  makeFolder(root, dirname(path));
  inParent(root, path, (at) => statsAt(at) ?? mkdirSync(at, { recursive: true }));
}
