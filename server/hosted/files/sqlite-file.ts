// Folds an SQLite database and its journal into one file that has exactly the committed transactions.
// SQLite itself is not asked to: a journal can name any other file, which SQLite would then delete.
// The formats are those of https://www.sqlite.org/fileformat2.html.

/** SQLite keeps these beside a database, under its name and one of these endings. */
export const COMPANIONS = ["-journal", "-wal", "-shm"];
export const WAL_HEADER = 32;

const MAGIC = Buffer.from("SQLite format 3\0");
const JOURNAL_MAGIC = Buffer.from("d9d505f920a163d7", "hex");
const JOURNAL_HEADER = 28;
/** The lowest bit of this number says in which byte order the log's checksums are counted. */
const WAL_MAGIC = 0x377f0682;
const FRAME_HEADER = 24;

/** The database has `bytes`, and these pages by their numbers, which begin at 1. Later ones replace earlier ones. */
interface Patch {
  bytes: number;
  pages: [number, Buffer][];
}

export function isDatabase(start: Buffer): boolean {
  return start.subarray(0, MAGIC.length).equals(MAGIC);
}

/** If the name is that of a companion, this gives the name of its database. */
export function databaseNameOf(path: string): string | undefined {
  const ending = COMPANIONS.find((each) => path.endsWith(each));
  return ending && path.slice(0, -ending.length);
}

/** A missing companion is empty. The result is undefined if it would have more than `limit` bytes. */
export function folded(database: Buffer, journal: Buffer, wal: Buffer, limit: number): Buffer | undefined {
  const patch = committedIn(wal) ?? undoneBy(journal);
  if (!patch) return database;
  if (patch.bytes > limit) return undefined;
  const result = Buffer.alloc(patch.bytes);
  database.copy(result);
  for (const [number, page] of patch.pages)
    if (number > 0 && number * page.length <= result.length) page.copy(result, (number - 1) * page.length);
  return result;
}

/** Reads a write-ahead log as far as its last commit whose checksums hold. */
function committedIn(wal: Buffer): Patch | undefined {
  if (wal.length < WAL_HEADER || (wal.readUInt32BE(0) | 1) !== (WAL_MAGIC | 1)) return undefined;
  const pageSize = wal.readUInt32BE(8);
  if (!isPowerOfTwo(pageSize, 512)) return undefined;
  const words = new DataView(wal.buffer, wal.byteOffset, wal.length);
  const littleEndian = wal.readUInt32BE(0) === WAL_MAGIC;
  let [first, second] = [0, 0];
  function count(start: number, length: number): void {
    for (let at = start; at < start + length; at += 8) {
      first = (first + words.getInt32(at, littleEndian) + second) | 0;
      second = (second + words.getInt32(at + 4, littleEndian) + first) | 0;
    }
  }
  count(0, WAL_HEADER - 8);
  const pages: Patch["pages"] = [];
  let commit: { bytes: number; frames: number } | undefined;
  for (let at = WAL_HEADER; at + FRAME_HEADER + pageSize <= wal.length; at += FRAME_HEADER + pageSize) {
    const page = at + FRAME_HEADER;
    count(at, 8);
    count(page, pageSize);
    const sameSalt = wal.subarray(at + 8, at + 16).equals(wal.subarray(16, 24));
    if (!sameSalt || first !== wal.readInt32BE(at + 16) || second !== wal.readInt32BE(at + 20)) break;
    pages.push([wal.readUInt32BE(at), wal.subarray(page, page + pageSize)]);
    const pagesAfterCommit = wal.readUInt32BE(at + 4);
    if (pagesAfterCommit > 0) commit = { bytes: pagesAfterCommit * pageSize, frames: pages.length };
  }
  return commit && { bytes: commit.bytes, pages: pages.slice(0, commit.frames) };
}

/** Reads a rollback journal, which has the pages as they were before the transaction that is under way. */
function undoneBy(journal: Buffer): Patch | undefined {
  const hasHeader = (at: number): boolean =>
    at + JOURNAL_HEADER <= journal.length && journal.subarray(at, at + 8).equals(JOURNAL_MAGIC);
  if (!hasHeader(0)) return undefined;
  const [sector, pageSize] = [journal.readUInt32BE(20), journal.readUInt32BE(24)];
  if (!isPowerOfTwo(sector, 32) || !isPowerOfTwo(pageSize, 512)) return undefined;
  const patch: Patch = { bytes: journal.readUInt32BE(16) * pageSize, pages: [] };
  for (let at = 0; hasHeader(at); at = Math.ceil(at / sector) * sector) {
    const [records, nonce] = [journal.readUInt32BE(at + 8), journal.readUInt32BE(at + 12)];
    at += sector;
    for (let record = 0; record < records; record++, at += pageSize + 8) {
      if (at + pageSize + 8 > journal.length) return patch;
      const page = journal.subarray(at + 4, at + 4 + pageSize);
      let sum = nonce;
      for (let sample = pageSize - 200; sample > 0; sample -= 200) sum += page.readUInt8(sample);
      if (sum >>> 0 !== journal.readUInt32BE(at + 4 + pageSize)) return patch;
      patch.pages.push([journal.readUInt32BE(at), page]);
    }
  }
  return patch;
}

function isPowerOfTwo(size: number, least: number): boolean {
  return size >= least && size <= 65_536 && (size & (size - 1)) === 0;
}
