// Reading and writing in a folder that a running program can change at any moment. No link is followed, so
// the program cannot make the server read or write anywhere else.

import { subtle } from "node:crypto";
import { type BigIntStats, constants } from "node:fs";
import { type FileHandle, lstat, mkdir, open, realpath, rmdir, unlink } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { codeOf } from "../../config/operator-error.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { FileFacts, StoredFile } from "./queries.ts";

const { O_CREAT, O_DIRECTORY, O_EXCL, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
const NOTHING = { size: 0, digest: "", content: Buffer.alloc(0), stamp: "", changedAt: 0 };

/** What is at a path. A `large` file is not read. `other` is a link, a device or something unreadable. */
export type Found = Omit<StoredFile, "kind"> & { stamp: string; changedAt: number } & (
    | { kind: FileFacts["kind"] }
    | { kind: "large" | "other" }
  );
type Comparable = Pick<Found, "kind" | "size" | "digest">;

export const ABSENT = { ...NOTHING, kind: "absent" } as const;

export function isSame(a: Comparable | undefined, b: Comparable | undefined): boolean {
  return a?.kind === b?.kind && a?.size === b?.size && a?.digest === b?.digest;
}

export function isFile({ kind }: Comparable): boolean {
  return kind === "file" || kind === "executable";
}

export function isMissing(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR", "ELOOP"].includes(codeOf(error));
}

export async function digestOf(content: Buffer): Promise<string> {
  return Buffer.from(await subtle.digest("SHA-256", content)).toString("hex");
}

/** It changes when a file does. A program can set a file's date, but not its `ctime`. */
export function stampOf(stats: BigIntStats): string {
  return [stats.ino, stats.mode, ...(stats.isDirectory() ? [] : [stats.size, stats.ctimeNs])].join();
}

export function statOf(path: string): Promise<BigIntStats | undefined> {
  return lstat(path, { bigint: true }).catch((error: unknown) => {
    if (!isMissing(error)) throw error;
    return undefined;
  });
}

/** `root` has no link in it. Only the operator's own files may be `hardLinked`: such a file is also elsewhere. */
export async function read(root: string, path: string, hardLinked = false): Promise<Found> {
  try {
    return await inParent(root, path, async (at) => {
      const stats = await lstat(at, { bigint: true });
      const facts = { ...NOTHING, stamp: stampOf(stats), changedAt: Number(stats.ctimeMs) };
      if (stats.isDirectory()) return { ...facts, kind: "folder" };
      if (!stats.isFile() || (stats.nlink > 1 && !hardLinked)) return { ...facts, kind: "other" };
      const size = Number(stats.size);
      if (size > FILE_LIMITS.fileBytes)
        return { ...facts, kind: "large", size, digest: String(dateOf(stats)) };
      return using(at, O_RDONLY, async (handle) => {
        if ((await handle.stat({ bigint: true })).ino !== stats.ino) return read(root, path, hardLinked);
        const { buffer, bytesRead } = await handle.read(Buffer.alloc(size), 0, size, 0);
        const content = buffer.subarray(0, bytesRead);
        const kind = stats.mode & 0o100n ? "executable" : "file";
        return { ...facts, kind, content, size: bytesRead, digest: await digestOf(content) };
      });
    });
  } catch (error) {
    if (isMissing(error)) return ABSENT;
    if (["EACCES", "ENAMETOOLONG"].includes(codeOf(error))) return { ...NOTHING, kind: "other" };
    throw error;
  }
}

/** When it was last written, to the millisecond, which a copy of it keeps. */
export function dateOf({ mtimeNs }: BigIntStats): number {
  return Number((mtimeNs + 500_000n) / 1_000_000n);
}

/** Puts `file` in the place of what was `found`. False, with nothing written, if that has changed since. */
export async function write(root: string, path: string, file: StoredFile, found: Found): Promise<boolean> {
  if (file.kind !== "absent") await makeFolder(root, dirname(path));
  return inParent(root, path, async (at) => {
    const stats = await statOf(at);
    if ((stats ? stampOf(stats) : "") !== found.stamp) return false;
    // In place where it can be, or a program that has the file open would go on writing to one that is gone.
    const inPlace = stats && found.kind === file.kind && (stats.mode & 0o200n) !== 0n;
    if (stats && !inPlace) await (stats.isDirectory() ? rmdir(at) : unlink(at));
    if (file.kind === "folder") await mkdir(at, { recursive: true });
    if (!isFile(file)) return true;
    return using(at, O_WRONLY | (inPlace ? 0 : O_CREAT | O_EXCL), async (handle) => {
      const { ino, mode } = await handle.stat({ bigint: true });
      if (inPlace && ino !== stats.ino) return false;
      if (file.kind === "executable") await handle.chmod(Number(mode) | 0o100);
      await handle.writeFile(file.content);
      await handle.truncate(file.size);
      return true;
    });
  });
}

async function makeFolder(root: string, path: string): Promise<void> {
  if (path === ".") return;
  await makeFolder(root, dirname(path));
  await inParent(root, path, async (at) => (await statOf(at)) ?? mkdir(at));
}

/** On Linux, `act` gets a path through the open folder, which stays that folder whatever is renamed meanwhile. */
function inParent<Result>(root: string, path: string, act: (at: string) => Promise<Result>): Promise<Result> {
  const parent = resolve(root, dirname(path));
  return using(parent, O_RDONLY | O_DIRECTORY, async ({ fd }) => {
    const anchor = process.platform === "linux" ? `/proc/self/fd/${fd}` : parent;
    if ((await realpath(anchor)) !== parent)
      throw Object.assign(new Error(`A link leads to ${path}`), { code: "ELOOP" });
    return act(join(anchor, basename(path)));
  });
}

async function using<Result>(
  path: string,
  flags: number,
  act: (handle: FileHandle) => Promise<Result>,
): Promise<Result> {
  const handle = await open(path, flags | O_NOFOLLOW | O_NONBLOCK);
  try {
    return await act(handle);
  } finally {
    await handle.close();
  }
}
