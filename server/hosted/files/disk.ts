// Reads and replaces whole files beside running programs. Each call is synchronous, because a program that opens the
// file meanwhile has to wait.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "../../config/operator-error.ts";
import { newToken } from "../../runtime/tokens.ts";
import { FILE_LIMITS } from "../limits.ts";
import { inParent, isMissing, makeFolder, statsAt, unlessMissing, withOpen } from "./anchored.ts";
import { withLease } from "./locks.ts";
import { OWN_PREFIX } from "./names.ts";
import { COMPANIONS, databaseNameOf, folded, isDatabase, WAL_HEADER } from "./sqlite-file.ts";
import { ABSENT, fileOf, isFile, isSame, type Storable, type Version } from "./versions.ts";

const { O_RDONLY, O_RDWR } = fs.constants;
/** Where there are no leases, a file counts as open for this long after it has changed. */
const PAUSE_MS = 50;
/** How often a database is read again, when it changed while it was being read. */
const DATABASE_TRIES = 5;

export interface Found extends Version {
  /** This is by the system's clock. A program can set a file's date, but not this. */
  changedAt: number;
  /** Some process has it open for writing. */
  open: boolean;
  /** It is not open, or it is an SQLite database, which is read as its last commit left it. */
  whole: boolean;
}

export interface ReadOptions {
  /** Only the operator's own files may be hard-linked, since such a file is also somewhere else. */
  hardLinked?: boolean;
  limit?: number;
  /** No run is in the folder, so the file is taken to be closed if the system cannot say. */
  idle?: boolean;
}

const CLOSED = { changedAt: 0, open: false, whole: true };

/** An SQLite database is read together with its journal, and the journal by itself reads as absent. */
export function read(root: string, path: string, options: ReadOptions = {}): Found {
  try {
    return inParent(root, path, (at) => {
      if (!statsAt(at)?.isFile() || isCompanion(at)) return { ...CLOSED, ...withoutContent(at) };
      return withOpen(at, O_RDONLY, (descriptor) =>
        withLease(descriptor, "writers", (lease) => {
          const { version, consistent } = readOpen(at, descriptor, options);
          const changedAt = fs.fstatSync(descriptor).ctimeMs;
          const fresh = !options.idle && Date.now() - changedAt < PAUSE_MS;
          const open = lease === "unavailable" ? fresh : lease === "refused";
          return { ...version, changedAt, open, whole: consistent ?? !open };
        }),
      );
    });
  } catch (error) {
    if (isMissing(error)) return { ...CLOSED, ...ABSENT };
    // Another server on this folder holds a lease.
    if (codeOf(error) === "EAGAIN") return { ...ABSENT, changedAt: Date.now(), open: true, whole: false };
    if (["EACCES", "ENAMETOOLONG"].includes(codeOf(error))) return { ...CLOSED, ...ABSENT, kind: "other" };
    throw error;
  }
}

/**
 * Puts `version` in the place of `expected`, unless that has changed or some process has it open. Where there are no
 * leases, a file counts as open unless the folder is `idle`, with no run in it.
 */
export function put(
  root: string,
  path: string,
  version: Storable,
  { expected, idle }: { expected: Version; idle: boolean },
): "done" | "open" | "changed" {
  if (version.kind !== "absent") makeFolder(root, dirname(path));
  else if (isSame(read(root, path), ABSENT)) return "done";
  try {
    return inParent(root, path, (at) => {
      const stats = statsAt(at);
      if (!stats?.isFile()) return isSame(withoutContent(at), expected) ? replace(at, version) : "changed";
      const inPlace = isFile(version) && (stats.mode & 0o200n) !== 0n;
      return withOpen(at, inPlace ? O_RDWR : O_RDONLY, (descriptor) =>
        withLease(descriptor, "everyone", (lease) => {
          if (lease === "refused" || (lease === "unavailable" && !idle)) return "open";
          const present = readOpen(at, descriptor, {}).version;
          if (!isSame(present, expected)) return "changed";
          if (isDatabase(present.content) || isDatabase(version.content))
            for (const ending of COMPANIONS) fs.rmSync(at + ending, { force: true });
          return inPlace ? overwrite(descriptor, version) : replace(at, version);
        }),
      );
    });
  } catch (error) {
    if (["EAGAIN", "ETXTBSY"].includes(codeOf(error))) return "open";
    throw error;
  }
}

/** Tells whether `at` is the journal of an SQLite database, and not just a file with such a name. */
export function isCompanion(at: string): boolean {
  const database = databaseNameOf(at);
  if (!database || !statsAt(database)?.isFile()) return false;
  const start = startOf(database, WAL_HEADER);
  return start.length === 0 || isDatabase(start);
}

/** Gives when a file was last written, to the millisecond, which a copy of it keeps. */
export function dateOf({ mtimeNs }: fs.BigIntStats): number {
  return Number((mtimeNs + 500_000n) / 1_000_000n);
}

/** Gives a name beside `at` that is never kept. */
export function temporaryBeside(at: string): string {
  return join(dirname(at), `${OWN_PREFIX}-${newToken()}`);
}

function withoutContent(at: string): Version {
  const stats = statsAt(at);
  if (!stats || stats.isFile()) return ABSENT;
  return { ...ABSENT, kind: stats.isDirectory() ? "folder" : "other" };
}

/** Reads an open file. For a database, `consistent` says whether it and its journal were read as of one moment. */
function readOpen(
  at: string,
  descriptor: number,
  { hardLinked = false, limit = FILE_LIMITS.fileBytes }: ReadOptions,
): { version: Version; consistent?: boolean } {
  const stats = fs.fstatSync(descriptor, { bigint: true });
  if (!stats.isFile() || (stats.nlink > 1 && !hardLinked)) return { version: { ...ABSENT, kind: "other" } };
  const large: Version = { ...ABSENT, kind: "large", size: Number(stats.size), digest: `${dateOf(stats)}` };
  const kind = stats.mode & 0o100n ? "executable" : "file";
  if (stats.size > limit) return { version: large };
  let content = readStart(descriptor, limit + 1);
  if (!isDatabase(content)) return { version: content.length > limit ? large : fileOf(content, kind) };
  for (let tries = 1; ; tries++) {
    const journal = startOf(`${at}-journal`, FILE_LIMITS.journalBytes);
    const wal = startOf(`${at}-wal`, FILE_LIMITS.journalBytes);
    // If the database did not change and its log was not begun again meanwhile, the three are of one moment.
    const sameLog = startOf(`${at}-wal`, WAL_HEADER).equals(wal.subarray(0, WAL_HEADER));
    const before = content;
    content = readStart(descriptor, limit + 1);
    const consistent = sameLog && content.equals(before);
    if (!consistent && tries < DATABASE_TRIES) continue;
    const tooLarge =
      content.length > limit || Math.max(journal.length, wal.length) >= FILE_LIMITS.journalBytes;
    const whole = tooLarge ? undefined : folded(content, journal, wal, limit);
    return { version: whole ? fileOf(whole, kind) : large, consistent };
  }
}

function startOf(at: string, most: number): Buffer {
  const readPlain = (descriptor: number): Buffer | undefined => {
    const stats = fs.fstatSync(descriptor);
    return stats.isFile() && stats.nlink <= 1 ? readStart(descriptor, most) : undefined;
  };
  return unlessMissing(() => withOpen(at, O_RDONLY, readPlain)) ?? ABSENT.content;
}

function readStart(descriptor: number, most: number): Buffer {
  const bytes = Buffer.alloc(Math.min(most, fs.fstatSync(descriptor).size));
  return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, 0));
}

/** A rename would not do under a lease: a run that was waiting to open the file would get the one that has gone. */
function overwrite(descriptor: number, { kind, content }: Storable): "done" {
  const { size, mode } = fs.fstatSync(descriptor);
  const write = (start: number, end: number): void => {
    for (let at = start; at < end; ) at += fs.writeSync(descriptor, content, at, end - at, at);
  };
  try {
    // The growth comes first, so that a full disk leaves the file as it was.
    write(size, content.length);
  } catch (error) {
    fs.ftruncateSync(descriptor, size);
    throw error;
  }
  write(0, Math.min(size, content.length));
  fs.ftruncateSync(descriptor, content.length);
  if ((kind === "executable") !== ((mode & 0o100) !== 0)) fs.fchmodSync(descriptor, mode ^ 0o100);
  return "done";
}

function replace(at: string, version: Storable): "done" | "changed" {
  const stats = statsAt(at);
  if (stats?.isDirectory()) fs.rmdirSync(at);
  else if (stats) fs.unlinkSync(at);
  if (version.kind === "folder") fs.mkdirSync(at, { recursive: true });
  if (!isFile(version)) return "done";
  const temporary = temporaryBeside(at);
  try {
    fs.writeFileSync(temporary, version.content, {
      flag: "wx",
      mode: version.kind === "file" ? 0o666 : 0o766,
    });
    if (statsAt(at)) return "changed";
    fs.renameSync(temporary, at);
    return "done";
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
