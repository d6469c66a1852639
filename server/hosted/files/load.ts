// Brings a folder up to date with the store: at first everything, and later what others have changed.
import { codeOf } from "../../config/operator-error.ts";
import { ABSENT, digestOf, type Found, isFile, isSame, read, write } from "./disk.ts";
import type { FileFacts, StoredFile } from "./queries.ts";
import { withChanges } from "./quota.ts";
import type { SyncState } from "./sync-state.ts";

/** Something else stands where the file belongs, as when a deploy has put a folder there. */
const IN_THE_WAY = ["ENOTEMPTY", "ENOTDIR", "ELOOP", "ENAMETOOLONG"];
const KINDS = ["file", "executable", "folder", "absent"];
const NEWLINE = 10;
/** A change from then is stored without more waiting, so the two sides of a conflict are stored together. */
const LONG_AGO = 0;

/** False if the program changed a file meanwhile, so that it must be done again. */
export async function load(state: SyncState): Promise<boolean> {
  const { set, around, agreed } = state;
  if (state.version !== undefined && state.version === (await around.files.versionOf(set.owner))) return true;
  const { version, entries } = await around.files.list(set.owner);
  const stored = new Map(entries.filter(({ path }) => set.covers(path)).map((entry) => [entry.path, entry]));
  const differing = [...new Set([...agreed.keys(), ...stored.keys()])]
    .filter((path) => !isSame(agreed.get(path), stored.get(path)))
    .sort();
  // A folder is emptied before it is removed, and made before it is filled.
  const isGone = (path: string): boolean => (stored.get(path)?.kind ?? "absent") === "absent";
  for (const path of [...differing.filter(isGone).reverse(), ...differing.filter((path) => !isGone(path))]) {
    const row = await around.files.read(set.owner, path);
    around.folder.expect(path);
    if (!(await receive(state, path, row))) return false;
    state.agreed = withChanges(state.agreed, new Map([[path, row]]));
  }
  state.version = version;
  return true;
}

async function receive(state: SyncState, path: string, row: StoredFile | undefined): Promise<boolean> {
  const { set, around, unconfirmed } = state;
  if (unconfirmed.has(path) && isSame(unconfirmed.get(path), row)) return true;
  if (row && !(await isIntact(row))) {
    state.putAside(path, "is damaged in the database");
    return true;
  }
  const original = await set.original?.(path);
  const theirs = row ?? original ?? ABSENT;
  const mine = await read(around.folder.root, path);
  if (isSame(mine, theirs) || theirs.kind === "large" || theirs.kind === "other") return true;
  const before = state.agreed.get(path) ?? original;
  const untouched =
    state.version === undefined ||
    (before ? isSame(mine, before) : !state.pending.has(path) && !state.held.has(path));
  try {
    const file = { ...theirs, kind: theirs.kind };
    // A change counts for more than a deletion, whichever side it is on.
    if (untouched || mine.kind === "absent") return await write(around.folder.root, path, file, mine);
    state.touch(path, LONG_AGO);
    return !isFile(theirs) || (await settle(state, path, before, mine, file));
  } catch (error) {
    if (!IN_THE_WAY.includes(codeOf(error))) throw error;
    if (theirs.kind !== "absent") state.putAside(path, "was stored, but cannot be put back", error);
    return true;
  }
}

async function isIntact(row: StoredFile): Promise<boolean> {
  if (!isFile(row)) return KINDS.includes(row.kind);
  return row.size === row.content.length && row.digest === (await digestOf(row.content));
}

/** Both sides have changed a file. Added lines are joined. Otherwise this side, being the later, keeps the name. */
async function settle(
  state: SyncState,
  path: string,
  before: Pick<FileFacts, "size" | "digest"> | undefined,
  mine: Found,
  theirs: StoredFile,
): Promise<boolean> {
  const { set, around } = state;
  if (before && (await addsLines(mine.content, before)) && (await addsLines(theirs.content, before))) {
    const content = Buffer.concat([theirs.content, mine.content.subarray(before.size)]);
    return write(around.folder.root, path, { ...theirs, content, size: content.length }, mine);
  }
  if (set.owner.player === "") {
    around.log.warn(
      { ...set.owner, path },
      "Two visitors changed a shared file at once. The later one stands",
    );
    around.tell(`Someone else changed ${path} at the same moment. Your version has replaced theirs.`);
    return true;
  }
  const beside = `${path}.conflict-${theirs.digest.slice(0, 6)}`;
  if (!(await write(around.folder.root, beside, theirs, await read(around.folder.root, beside))))
    return false;
  around.tell(`${path} was also changed in another tab or device. That version is kept as ${beside}.`);
  state.touch(beside, LONG_AGO);
  return true;
}

async function addsLines(content: Buffer, before: Pick<FileFacts, "size" | "digest">): Promise<boolean> {
  const start = content.subarray(0, before.size);
  return start.at(-1) === NEWLINE && content.at(-1) === NEWLINE && (await digestOf(start)) === before.digest;
}
