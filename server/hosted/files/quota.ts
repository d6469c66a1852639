// The limits on a hosted program's lasting files, and which changes fit within them.
import { FILE_LIMITS, MB } from "../limits.ts";
import type { FileFacts } from "./queries.ts";

/** What a row costs beside its content, so that empty files cannot fill the database. */
const ROW_BYTES = 1024;

export const PAST_LIMIT = {
  file: (path: string) => `${path} is not being kept: it is larger than ${FILE_LIMITS.fileBytes / MB} MB.`,
  path: () => `A file is not being kept: its path is longer than ${FILE_LIMITS.pathBytes} bytes.`,
  folderBytes: () =>
    `Some changes are not being kept: the files are past ${FILE_LIMITS.folderBytes / MB} MB.`,
  entries: () => `Some changes are not being kept: there are more than ${FILE_LIMITS.entries} files.`,
  program: () => "Some changes are not being kept: this program's storage is full.",
};

/** By path. Undefined takes a row away. */
export type Changes<File = FileFacts> = Map<string, File | undefined>;

interface Usage {
  entries: number;
  bytes: number;
}

export function withChanges(stored: Map<string, FileFacts>, changes: Changes): Map<string, FileFacts> {
  const after = new Map(stored);
  for (const [path, file] of changes) {
    after.delete(path);
    if (file) after.set(path, { kind: file.kind, size: file.size, digest: file.digest });
  }
  return after;
}

function usageOf(stored: Map<string, FileFacts>): Usage {
  return { entries: stored.size, bytes: [...stored.values()].reduce((sum, { size }) => sum + size, 0) };
}

/** What a folder counts towards its program's limit. */
export function weightOf(stored: Map<string, FileFacts>): number {
  const { entries, bytes } = usageOf(stored);
  return bytes + entries * ROW_BYTES;
}

/**
 * All the changes, if they fit and nothing was `refused` before. Otherwise the writes that fit, smallest first,
 * and no deletion: the file that does not fit may be the deleted one under a new name. `room` is the program's.
 */
export function whatFits<File extends FileFacts>(
  stored: Map<string, FileFacts>,
  changes: Changes<File>,
  room: number,
  refused: string | undefined,
): { fitting: Changes<File>; refusal: string | undefined } {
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
  const fitting: Changes<File> = new Map();
  let usage = before;
  for (const { path, file, growth } of writes.sort((a, b) => a.growth - b.growth)) {
    const next = { entries: usage.entries + (stored.has(path) ? 0 : 1), bytes: usage.bytes + growth };
    if (objection(next)) continue;
    usage = next;
    fitting.set(path, file);
  }
  return { fitting, refusal };
}
