// The limits on a hosted program's lasting files, and which changes fit within them.
import type { Clock } from "../../runtime/clock.ts";
import { FILE_LIMITS, MB } from "../limits.ts";
import type { Facts, Storable } from "./versions.ts";

/** Adding up every player's files is not free, so what other servers store is noticed this late. */
const RECOUNT_MS = 60_000;
/** What a row costs beside its content, so that empty files cannot fill the database. */
export const ROW_BYTES = 1024;

export const PAST_LIMIT = {
  file: (path: string) => `${path} is not being kept: it is larger than ${FILE_LIMITS.fileBytes / MB} MB.`,
  plain: (path: string) => `${path} is not being kept: it is not a plain file.`,
  path: () => `A file is not being kept: its path is longer than ${FILE_LIMITS.pathBytes} bytes.`,
  folderBytes: () =>
    `Some changes are not being kept: the files are past ${FILE_LIMITS.folderBytes / MB} MB.`,
  entries: () => `Some changes are not being kept: there are more than ${FILE_LIMITS.entries} files.`,
  program: () => "Some changes are not being kept: this program's storage is full.",
};

/** This has the new row for each path. Undefined takes a row away. */
export type Changes = Map<string, Storable | undefined>;

interface Usage {
  entries: number;
  bytes: number;
}

export function withChanges<File extends Facts>(
  stored: Map<string, File>,
  changes: Changes,
): Map<string, File | Storable> {
  const after = new Map<string, File | Storable>(stored);
  for (const [path, file] of changes) {
    if (file) after.set(path, file);
    else after.delete(path);
  }
  return after;
}

function usageOf(stored: Map<string, Facts>): Usage {
  return { entries: stored.size, bytes: [...stored.values()].reduce((sum, { size }) => sum + size, 0) };
}

/** Gives what a folder counts towards its program's limit. */
export function weightOf(stored: Map<string, Facts>): number {
  const { entries, bytes } = usageOf(stored);
  return bytes + entries * ROW_BYTES;
}

/**
 * Gives all the changes, if they fit and nothing was `refused` before. Otherwise it gives the writes that fit, smallest
 * first, and no deletion: the file that does not fit may be the deleted one under a new name. `room` is how many more
 * bytes the program may store.
 */
export function whatFits(
  stored: Map<string, Facts>,
  changes: Changes,
  room: number,
  refused: string | undefined,
): { fitting: Changes; refusal: string | undefined } {
  const before = usageOf(stored);
  function objection({ entries, bytes }: Usage): string | undefined {
    if (entries > Math.max(FILE_LIMITS.entries, before.entries)) return PAST_LIMIT.entries();
    if (bytes > Math.max(FILE_LIMITS.folderBytes, before.bytes)) return PAST_LIMIT.folderBytes();
    const growth = bytes - before.bytes + (entries - before.entries) * ROW_BYTES;
    return growth > Math.max(room, 0) ? PAST_LIMIT.program() : undefined;
  }
  const refusal = refused ?? objection(usageOf(withChanges(stored, changes)));
  if (!refusal) return { fitting: changes, refusal };

  const writes = [...changes].flatMap(([path, file]) =>
    file && file.kind !== "absent" ? [{ path, file, growth: file.size - (stored.get(path)?.size ?? 0) }] : [],
  );
  const fitting: Changes = new Map();
  let usage = before;
  for (const { path, file, growth } of writes.sort((a, b) => a.growth - b.growth)) {
    const next = { entries: usage.entries + (stored.has(path) ? 0 : 1), bytes: usage.bytes + growth };
    if (objection(next)) continue;
    usage = next;
    fitting.set(path, file);
  }
  return { fitting, refusal };
}

/** Knows how much more one program may store, for all its players together. */
export class StorageQuota {
  private used = 0;
  private countedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly count: () => Promise<number>,
    private readonly clock: Clock,
  ) {}

  async left(): Promise<number> {
    if (this.clock.now() - this.countedAt > RECOUNT_MS) {
      this.used = await this.count();
      this.countedAt = this.clock.now();
    }
    return FILE_LIMITS.programBytes - this.used;
  }

  use(bytes: number): void {
    this.used += bytes;
  }
}
