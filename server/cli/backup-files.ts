// Where a backup is written to and read from: a file, a pipe or a standard stream.
import { randomUUID } from "node:crypto";
import { createReadStream, rmSync } from "node:fs";
import { type FileHandle, open, realpath, rename, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import { looksLikeBackup } from "../store/backups/file-format.ts";
import { type Context, print } from "./context.ts";

export const STANDARD_STREAM = "-";

/** A backup holds the daily challenge's secret and the players' files. */
const OWNER_ONLY = 0o600;
const CHUNK_BYTES = 2 ** 16;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

type Writer<Result> = (write: (text: string) => Promise<void>) => Promise<Result>;

/** A file gets its name only once all of it is on the disk, so a failure leaves an earlier one as it was. */
export async function writingTo<Result>(
  file: string,
  context: Context,
  work: Writer<Result>,
): Promise<Result> {
  if (file === STANDARD_STREAM) return work((text) => print(context, text));
  const failed = failure(`${file} cannot be written`);
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile())
    return using(await open(file, "w").catch(failed), (pipe) =>
      work((text) => pipe.writeFile(text).catch(failed)),
    );
  if (
    existing?.size &&
    !looksLikeBackup(await using(await open(file).catch(failed), (old) => chunkAt(old, 0)))
  )
    throw new OperatorError(`${file} is there already, and is not a backup. Choose another name.`);

  const target = existing ? await realpath(file) : file;
  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  const abandon = (signal: NodeJS.Signals): void => {
    rmSync(partial, { force: true });
    // `process.exit` would wait for SQLite's thread, which may be waiting for a lock.
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    const handle = await open(partial, "wx", OWNER_ONLY).catch(failed);
    const result = await using(handle, async () => {
      const written = await work((text) => handle.writeFile(text).catch(failed));
      await handle.sync().catch(failed);
      return written;
    });
    await rename(partial, target).catch(failed);
    // Syncing the folder makes the new name outlast a power cut, on the systems that let a folder be opened.
    await open(dirname(target))
      .then((folder) => using(folder, () => folder.sync()))
      .catch(() => {});
    return result;
  } finally {
    await rm(partial).catch(() => {});
    for (const signal of SIGNALS) process.off(signal, abandon);
  }
}

/** `read` starts from the beginning each time. For that, what comes through a pipe is first put in a file. */
export async function readingFrom<Result>(
  file: string,
  { stdin }: Context,
  work: (read: () => AsyncIterable<Buffer>) => Promise<Result>,
): Promise<Result> {
  const failed = failure(`${file} cannot be read`);
  let handle: FileHandle;
  if (file === STANDARD_STREAM) handle = await spool(stdin);
  else {
    const kind = await stat(file).catch(failed);
    if (kind.isDirectory()) throw new OperatorError(`${file} is a folder.`);
    handle = kind.isFile() ? await open(file).catch(failed) : await spool(createReadStream(file));
  }
  async function* read(): AsyncGenerator<Buffer> {
    for (let position = 0; ; ) {
      const chunk = await chunkAt(handle, position).catch(failed);
      if (chunk.length === 0) return;
      position += chunk.length;
      yield chunk;
    }
  }
  return using(handle, () => work(read));
}

/** Copies what comes through a pipe into a temporary file. */
async function spool(pipe: AsyncIterable<Buffer>): Promise<FileHandle> {
  const failed = failure(`A backup from a pipe cannot be kept in ${tmpdir()}, which TMPDIR chooses`);
  const path = join(tmpdir(), `termcade-${randomUUID()}`);
  const handle = await open(path, "wx+", OWNER_ONLY).catch(failed);
  // A file with no name is deleted however the process ends.
  await rm(path);
  try {
    for await (const chunk of pipe) await handle.writeFile(chunk);
  } catch (error) {
    await handle.close();
    failed(error);
  }
  return handle;
}

async function chunkAt(handle: FileHandle, position: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read({ buffer: Buffer.alloc(CHUNK_BYTES), position });
  return buffer.subarray(0, bytesRead);
}

function using<Result>(handle: FileHandle, work: (handle: FileHandle) => Promise<Result>): Promise<Result> {
  return work(handle).finally(() => handle.close());
}

function failure(what: string): (error: unknown) => never {
  return (error) => {
    // Node ends its message with the call and the path, which may be that of a temporary file.
    throw new OperatorError(`${what}: ${messageOf(error).replace(/^E[A-Z]+: |, \w+(?: '.*)?$/g, "")}.`);
  };
}
