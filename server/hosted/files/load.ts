// Brings a folder up to date with the store: at first everything, and later what others have changed.
import { codeOf } from "../../config/operator-error.ts";
import { ABSENT, digestOf, type Found, isFile, isSame, read, write } from "./disk.ts";
import type { FileFacts, StoredFile } from "./queries.ts";
import { withChanges } from "./quota.ts";
import type { Ledger } from "./sync-state.ts";

/** Something else stands where the file belongs, as when a deploy has put a folder there. */
const IN_THE_WAY = ["ENOTEMPTY", "ENOTDIR", "ELOOP", "ENAMETOOLONG"];
const KINDS = ["file", "executable", "folder", "absent"];
const NEWLINE = 10;
/** A change from then is stored without more waiting, so the two sides of a conflict are stored together. */
const LONG_AGO = 0;

/** False if the program changed a file meanwhile, so that it must be done again. */
export async function load(ledger: Ledger): Promise<boolean> {
  const { scope, around, agreed } = ledger;
  if (ledger.version !== undefined && ledger.version === (await around.files.versionOf(scope.owner)))
    return true;
  const { version, entries } = await around.files.list(scope.owner);
  const stored = new Map(
    entries.filter(({ path }) => scope.covers(path)).map((entry) => [entry.path, entry]),
  );
  const differing = [...new Set([...agreed.keys(), ...stored.keys()])]
    .filter((path) => !isSame(agreed.get(path), stored.get(path)))
    .sort();
  // A folder is emptied before it is removed, and made before it is filled.
  const isGone = (path: string): boolean => (stored.get(path)?.kind ?? "absent") === "absent";
  for (const path of [...differing.filter(isGone).reverse(), ...differing.filter((path) => !isGone(path))]) {
    const row = await around.files.read(scope.owner, path);
    around.folder.expect(path);
    if (!(await receive(ledger, path, row))) return false;
    ledger.agreed = withChanges(ledger.agreed, new Map([[path, row]]));
  }
  ledger.version = version;
  return true;
}

async function receive(ledger: Ledger, path: string, row: StoredFile | undefined): Promise<boolean> {
  const { scope, around, unconfirmed } = ledger;
  if (unconfirmed.has(path) && isSame(unconfirmed.get(path), row)) return true;
  if (row && !(await isIntact(row))) {
    ledger.putAside(path, "is damaged in the database");
    return true;
  }
  const original = await scope.original?.(path);
  const theirs = row ?? original ?? ABSENT;
  const mine = await read(around.folder.root, path);
  if (isSame(mine, theirs) || theirs.kind === "large" || theirs.kind === "other") return true;
  const before = ledger.agreed.get(path) ?? original;
  const untouched =
    ledger.version === undefined ||
    (before ? isSame(mine, before) : !ledger.pending.has(path) && !ledger.held.has(path));
  try {
    const file = { ...theirs, kind: theirs.kind };
    // A change counts for more than a deletion, whichever side it is on.
    if (untouched || mine.kind === "absent") return await write(around.folder.root, path, file, mine);
    ledger.touch(path, LONG_AGO);
    return !isFile(theirs) || (await settle(ledger, path, before, mine, file));
  } catch (error) {
    if (!IN_THE_WAY.includes(codeOf(error))) throw error;
    if (theirs.kind !== "absent") ledger.putAside(path, "was stored, but cannot be put back", error);
    return true;
  }
}

async function isIntact(row: StoredFile): Promise<boolean> {
  if (!isFile(row)) return KINDS.includes(row.kind);
  return row.size === row.content.length && row.digest === (await digestOf(row.content));
}

/** Both sides have changed a file. Added lines are joined. Otherwise this side, being the later, keeps the name. */
async function settle(
  ledger: Ledger,
  path: string,
  before: Pick<FileFacts, "size" | "digest"> | undefined,
  mine: Found,
  theirs: StoredFile,
): Promise<boolean> {
  const { scope, around } = ledger;
  if (before && (await addsLines(mine.content, before)) && (await addsLines(theirs.content, before))) {
    const content = Buffer.concat([theirs.content, mine.content.subarray(before.size)]);
    return write(around.folder.root, path, { ...theirs, content, size: content.length }, mine);
  }
  if (scope.owner.player === "") {
    around.log.warn(
      { ...scope.owner, path },
      "Two visitors changed a shared file at once. The later one stands",
    );
    around.tell(`Someone else changed ${path} at the same moment. Your version has replaced theirs.`);
    return true;
  }
  const beside = `${path}.conflict-${theirs.digest.slice(0, 6)}`;
  if (!(await write(around.folder.root, beside, theirs, await read(around.folder.root, beside))))
    return false;
  around.tell(`${path} was also changed in another tab or device. That version is kept as ${beside}.`);
  ledger.touch(beside, LONG_AGO);
  return true;
}

async function addsLines(content: Buffer, before: Pick<FileFacts, "size" | "digest">): Promise<boolean> {
  const start = content.subarray(0, before.size);
  return start.at(-1) === NEWLINE && content.at(-1) === NEWLINE && (await digestOf(start)) === before.digest;
}
