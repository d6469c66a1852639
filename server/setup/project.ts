// The user's project folder, for reading only.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { codeOf, OperatorError } from "../config/operator-error.ts";
import { isFolder, liesIn } from "../config/real-path.ts";
import { decodeText } from "../config/text-file.ts";
import { MB, SETUP_LIMITS } from "./limits.ts";
import { filesIn } from "./tree.ts";

export interface SourceFile {
  path: string;
  text: string;
}

export class Project {
  private listed: string[] | undefined;

  constructor(readonly root: string) {}

  path(file: string): string {
    return join(this.root, file);
  }

  has(file: string): boolean {
    return existsSync(this.path(file));
  }

  /** Returns the names in a folder, or none if there is no such folder. */
  list(folder: string): string[] {
    return isFolder(this.path(folder)) ? readdirSync(this.path(folder)).sort() : [];
  }

  /**
   * Finds the file that a link means, in whatever letter case, as Windows and macOS do. It never finds one outside
   * the project, since what it finds may be published.
   */
  find(link: string): string | undefined {
    let found = "";
    for (const part of posix.normalize(link).split("/").filter(Boolean)) {
      const names = this.list(found);
      const name = names.includes(part)
        ? part
        : names.find((each) => each.toLowerCase() === part.toLowerCase());
      if (name === undefined) return undefined;
      found = posix.join(found, name);
    }
    if (!this.has(found) || !statSync(this.path(found)).isFile()) return undefined;
    return liesIn(this.path(found), this.root) ? found : undefined;
  }

  bytes(file: string): Buffer {
    try {
      return readFileSync(this.path(file));
    } catch (error) {
      throw new OperatorError(`${file} cannot be read (${codeOf(error)}).`);
    }
  }

  /** Returns a file's text with `\n` at the end of each line, or undefined if there is no such file. */
  read(file: string): string | undefined {
    if (!this.has(file)) return undefined;
    if (this.isTooLong(file))
      throw new OperatorError(
        `${file} is larger than ${SETUP_LIMITS.textBytes / MB} MB. If it holds a picture, give that a file of its own.`,
      );
    return decodeText(this.bytes(file), file);
  }

  /** Reads what `find` finds. */
  readOwn(link: string): string | undefined {
    const file = this.find(link);
    return file && this.read(file);
  }

  /** Lists the project's own files, without installed packages and the like. */
  files(): string[] {
    this.listed ??= filesIn(this.root);
    return this.listed;
  }

  /** Reads the project's own files whose paths match, to search them. */
  sources(paths: RegExp): SourceFile[] {
    return this.files().flatMap((path) => {
      const text = paths.test(path) ? this.searchable(path) : undefined;
      return text === undefined ? [] : { path, text };
    });
  }

  /** Returns a file's text even if some of it is not UTF-8, or undefined if it is too long or no file. */
  searchable(file: string): string | undefined {
    if (!statSync(this.path(file), { throwIfNoEntry: false })?.isFile() || this.isTooLong(file))
      return undefined;
    const bytes = this.bytes(file);
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
  }

  private isTooLong(file: string): boolean {
    return statSync(this.path(file)).size > SETUP_LIMITS.textBytes;
  }
}
