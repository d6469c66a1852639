// The versions of a file, and the rules that compare and join them. Nothing here touches a disk or the store.

import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { basename } from "node:path";
import { orUndefined } from "../../config/operator-error.ts";
import type { FileRow } from "./tables.ts";

/** What is at a path. A `large` file is not read, and `other` is a link, a device or something unreadable. */
export interface Version {
  kind: FileRow["kind"] | "large" | "other";
  size: number;
  digest: string;
  content: Buffer;
}

export type Storable = Version & { kind: FileRow["kind"] };
export type Facts = Omit<Version, "content">;

export const ABSENT: Storable = { kind: "absent", size: 0, digest: "", content: Buffer.alloc(0) };
const NEWLINE = 10;
/** A file with such a name is a list of lines, even while it has only one. */
const LOG_NAME = /log|\.(?:csv|tsv|jsonl|ndjson)$/i;

export function fileOf(content: Buffer, kind: "file" | "executable" = "file"): Storable {
  return { kind, size: content.length, digest: createHash("sha256").update(content).digest("hex"), content };
}

export function isSame(a: Facts | undefined, b: Facts | undefined): boolean {
  return a?.kind === b?.kind && a?.size === b?.size && a?.digest === b?.digest;
}

export function isFile(version: Version): version is Version & { kind: "file" | "executable" } {
  return version.kind === "file" || version.kind === "executable";
}

export function isStorable(version: Version): version is Storable {
  return version.kind !== "large" && version.kind !== "other";
}

/** Tells whether `later` is a file that has all of `earlier` at its start. */
export function continues(later: Version, earlier: Version): boolean {
  const comparable = isFile(later) && (isFile(earlier) || earlier.kind === "absent");
  return comparable && later.content.subarray(0, earlier.size).equals(earlier.content);
}

/**
 * Gives what to store when a folder has changed a file from `base` to `mine`, and the store has `theirs`. Gives
 * undefined for a conflict, which `mine` loses. A change counts for more than a deletion, on either side.
 */
export function merged(path: string, base: Version, mine: Storable, theirs: Version): Version | undefined {
  if (isSame(theirs, base)) return mine;
  const lines = joined(path, base, mine, theirs);
  if (lines) return lines;
  if (theirs.kind === "absent") return mine;
  return isSame(mine, theirs) || !isFile(mine) ? theirs : undefined;
}

/** If `mine` only adds lines to `base`, this gives `theirs` with those lines at its end. */
export function joined(path: string, base: Version, mine: Version, theirs: Version): Storable | undefined {
  if (!isFile(mine) || !continues(mine, base) || !(isFile(theirs) || theirs.kind === "absent")) return;
  let added = mine.content.subarray(base.size);
  if (!isText(mine) || !isText(theirs) || added.length === 0) return;
  // Some programs write the line break before each line, and not after it.
  const breakFirst = base.size > 0 && /^\r?\n/.test(added.toString("latin1", 0, 2));
  if (!breakFirst && ![base, mine, theirs].every(endsLine)) return;
  if (base.size === 0 && theirs.size > 0) {
    // Each side has made the file. A score or a JSON document is one value, and two of them are no longer one.
    if (!LOG_NAME.test(basename(path)) && [mine, theirs].every((each) => jsonOf(each) !== undefined)) return;
    const header = added.subarray(0, added.indexOf(NEWLINE) + 1);
    if (/\.[ct]sv$/i.test(path) && theirs.content.indexOf(header) === 0)
      added = added.subarray(header.length);
  }
  return fileOf(Buffer.concat([theirs.content, added]), mine.kind);
}

/** Of a file that a run is still writing, this gives the part that is whole: `last`, and the lines added to it. */
export function wholeLines(path: string, last: Version, open: Version): Storable | undefined {
  if (!isFile(open) || !continues(open, last) || (last.size === 0 && isJsonName(path))) return;
  const lines = fileOf(open.content.subarray(0, open.content.lastIndexOf(NEWLINE) + 1), open.kind);
  return lines.size > last.size && isText(lines) ? lines : undefined;
}

/** Tells whether a file shows that its writing stopped early: it was emptied, or it is no longer JSON. */
export function looksBroken(last: Version, now: Version): boolean {
  if (!isFile(now) || last.size === 0 || continues(now, last)) return false;
  return now.size === 0 || (isDocument(last) && !isDocument(now));
}

/** Tells whether anything shows a file to be whole, which a run was rewriting when it was cut off. */
export function looksWhole(path: string, last: Version, now: Version): boolean {
  if (!isFile(now) || isDocument(now)) return true;
  return now.size > 0 && continues(now, last) && !(last.size === 0 && isJsonName(path));
}

function endsLine({ size, content }: Version): boolean {
  return size === 0 || content.at(-1) === NEWLINE;
}

function isText({ content }: Version): boolean {
  return !content.includes(0) && isUtf8(content);
}

function isJsonName(path: string): boolean {
  return /\.json$/i.test(path);
}

/** The start of a number is a number too, so only an object or an array is known to be whole. */
function isDocument(version: Version): boolean {
  return typeof jsonOf(version) === "object";
}

function jsonOf({ content }: Version): unknown {
  return orUndefined(() => JSON.parse(content.toString()));
}
