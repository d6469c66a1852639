// Stores what has changed in a folder, as one transaction.

import { RowRejected } from "../../store/connection.ts";
import { FILE_LIMITS } from "../limits.ts";
import { isSame, read } from "./disk.ts";
import type { StoredFile } from "./queries.ts";
import { type Changes, PAST_LIMIT, weightOf, whatFits, withChanges } from "./quota.ts";
import type { SyncState } from "./sync-state.ts";

/** A file that has only just changed may be half written, so it waits for a pause, but not for ever. */
const PAUSE_MS = 50;
const LONGEST_WAIT_MS = 600;

/** False if someone else stored a change first, so that theirs must be loaded. With `now`, no file waits. */
export async function save(state: SyncState, now: boolean): Promise<boolean> {
  if (state.pending.size === 0) return true;
  const { pending, held, around } = state;
  const paths = [...new Set([...pending.keys(), ...held])];
  const reading = await readChanges(state, paths, now);
  if (!reading) return true;
  const { changes, tooMuch } = reading;
  const room = changes.size > 0 ? await around.quota.left() : 0;
  const { fitting, refusal } = whatFits(state.agreed, changes, room, reading.refusal);
  if (!(await commit(state, fitting))) return false;
  pending.clear();
  held.clear();
  for (const path of [...changes.keys(), ...tooMuch]) if (!fitting.has(path)) held.add(path);
  if (refusal) around.tell(`${refusal} What was stored before stays.`);
  return true;
}

interface Reading {
  changes: Changes<StoredFile>;
  /** Paths that are past a limit by themselves, or that were left unread, and why. */
  tooMuch: string[];
  refusal: string | undefined;
}

/** Undefined if it is better to wait. It reads little more than could be stored. */
async function readChanges(state: SyncState, paths: string[], now: boolean): Promise<Reading | undefined> {
  const { set, around, agreed, pending } = state;
  const reading: Reading = { changes: new Map(), tooMuch: [], refusal: undefined };
  const refuse = (path: string, why: string): void => {
    reading.tooMuch.push(path);
    reading.refusal ??= why;
  };
  const mayWait = !now && [...pending.values()].every((since) => Date.now() - since < LONGEST_WAIT_MS);
  let bytes = 0;
  // Stored files go first, so that a flood of new ones cannot keep a diary from being read.
  for (const path of paths.sort((a, b) => Number(agreed.has(b)) - Number(agreed.has(a)))) {
    if (bytes > 2 * FILE_LIMITS.folderBytes) refuse(path, PAST_LIMIT.folderBytes());
    else if (reading.changes.size > 2 * FILE_LIMITS.entries) refuse(path, PAST_LIMIT.entries());
    else {
      const found = await read(around.folder.root, path);
      if (mayWait && Date.now() - found.changedAt < PAUSE_MS) return undefined;
      if (isSame(found, agreed.get(path))) continue;
      const original = await set.original?.(path);
      if (isSame(found, original)) {
        if (agreed.has(path)) reading.changes.set(path, undefined);
      } else if (found.kind === "other") around.tell(`${path} is not being kept: it is not a plain file.`);
      else if (found.kind === "large") refuse(path, PAST_LIMIT.file(path));
      else if (Buffer.byteLength(path) > FILE_LIMITS.pathBytes) refuse(path, PAST_LIMIT.path());
      else {
        reading.changes.set(path, { ...found, kind: found.kind });
        bytes += found.size;
      }
    }
  }
  if (!set.original) forgetOldDeletions(state, reading.changes);
  return reading;
}

/** In the project's own folder any deleted file may come back with a deploy, so each deletion is a row. */
function forgetOldDeletions({ agreed }: SyncState, changes: Changes<StoredFile>): void {
  const deleted = [...withChanges(agreed, changes)].filter(([, { kind }]) => kind === "absent");
  for (const [path] of deleted.slice(0, -FILE_LIMITS.entries / 5)) changes.set(path, undefined);
}

/** If the database rejects a row, the others are stored one by one. */
async function commit(state: SyncState, changes: Changes<StoredFile>): Promise<boolean> {
  const { set, around, agreed, version, unconfirmed } = state;
  if (changes.size === 0) return true;
  if (version === undefined) throw new Error("Files cannot be stored before they are loaded");
  const after = withChanges(agreed, changes);
  for (const path of changes.keys()) unconfirmed.set(path, after.get(path));
  let next: string | undefined;
  try {
    next = await around.files.change(set.owner, version, changes, weightOf(after));
  } catch (error) {
    if (!(error instanceof RowRejected)) throw error;
    return commitEach(state, changes, error);
  }
  unconfirmed.clear();
  if (next === undefined) return false;
  around.quota.use(weightOf(after) - weightOf(agreed));
  state.version = next;
  state.agreed = after;
  return true;
}

async function commitEach(
  state: SyncState,
  changes: Changes<StoredFile>,
  error: RowRejected,
): Promise<boolean> {
  for (const change of changes) {
    if (changes.size === 1) state.putAside(change[0], "was refused by the database", error);
    else if (!(await commit(state, new Map([change])))) return false;
  }
  return true;
}
