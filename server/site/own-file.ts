// Reads a file of a program's for its page. The program can write to its folder, and the server can read more than
// the program may, so nothing about the file is trusted.

import { closeSync, constants, fstatSync, openSync, readFileSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { codeOf, OperatorError } from "../config/operator-error.ts";
import { isWithin } from "../config/real-path.ts";

/**
 * Returns a function that gives what `make` makes of the file as it is now. The file is read again only when it has
 * changed. The function throws an `OperatorError` if the file cannot be used.
 */
export function ownFile<Made>(
  folder: string,
  path: string,
  mostBytes: number,
  make: (bytes: Buffer) => Made,
): () => Made {
  const named = resolve(folder, path);
  let last: { stamp: string; made: Made } | undefined;
  return () => {
    const descriptor = open(named, path);
    try {
      const file = fstatSync(descriptor);
      const stamp = [file.ino, file.size, file.ctimeMs].join();
      if (last?.stamp === stamp) return last.made;
      // On Linux this names the very file that was opened, however a link has changed since.
      const real = realpathSync(process.platform === "linux" ? `/proc/self/fd/${descriptor}` : named);
      if (isWithin(named, folder) && !isWithin(real, realpathSync(folder)))
        throw new OperatorError(
          `${path} is a link that leads out of the program's folder. Name the file itself.`,
        );
      if (!file.isFile()) throw new OperatorError(`there is no file ${path}.`);
      if (file.size > mostBytes) throw new OperatorError(`${path} is larger than ${mostBytes / 1000} KB.`);
      last = { stamp, made: make(readFileSync(descriptor)) };
      return last.made;
    } finally {
      closeSync(descriptor);
    }
  };
}

function open(named: string, path: string): number {
  try {
    // Opening a named pipe would otherwise wait for its writer.
    return openSync(named, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    throw new OperatorError(
      codeOf(error) === "EACCES" ? `${path} cannot be read.` : `there is no file ${path}.`,
    );
  }
}
