// Unpacks a zip file, which anybody may have made.
import { isUtf8 } from "node:buffer";
import { createWriteStream, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { messageOf, OperatorError } from "../../config/operator-error.ts";
import { isLeftOut, sizeCounter } from "../tree.ts";

const UTF8_NAMES = 0x800;
const MODE = { type: 0o170000, link: 0o120000, runnable: 0o100 };

export async function unzip(file: string, into: string): Promise<void> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(file, { decodeStrings: false, autoClose: false });
    for (const [name, entry] of await filesOf(zip)) {
      const path = join(into, name);
      mkdirSync(dirname(path), { recursive: true });
      const mode = modeOf(entry) & MODE.runnable ? 0o755 : 0o644;
      // yauzl ends the stream with an error as soon as a file outgrows the size that the zip states.
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path, { mode }));
    }
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`it cannot be unpacked as a zip (${messageOf(error)}).`);
  } finally {
    zip?.close();
  }
}

/** The whole list is checked before anything is written. Links are left out. */
async function filesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  const count = sizeCounter();
  const files = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    if (yauzl.validateFileName(name) !== null)
      throw new OperatorError(`it would write outside its folder, to ${name}.`);
    if (name.endsWith("/") || isLeftOut(name) || (modeOf(entry) & MODE.type) === MODE.link) continue;
    if (entry.isEncrypted()) throw new OperatorError("it is locked with a password.");
    count(entry.uncompressedSize);
    files.set(name, entry);
  }
  return files;
}

/** macOS writes names in UTF-8, and does not say so. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_NAMES : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

function modeOf(entry: Entry): number {
  return entry.externalFileAttributes >>> 16;
}
