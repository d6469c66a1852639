// The user's project folder, for reading only.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { codeOf, OperatorError } from "../config/operator-error.ts";
import { decodeText } from "../config/text-file.ts";

export class Project {
  constructor(readonly root: string) {}

  path(file: string): string {
    return join(this.root, file);
  }

  has(file: string): boolean {
    return existsSync(this.path(file));
  }

  /** Returns the names in a folder, or none if there is no such folder. */
  list(folder: string): string[] {
    const isFolder = this.has(folder) && statSync(this.path(folder)).isDirectory();
    return isFolder ? readdirSync(this.path(folder)).sort() : [];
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
    return realpathSync(this.path(found)).startsWith(realpathSync(this.root) + sep) ? found : undefined;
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
    return this.has(file) ? decodeText(this.bytes(file), file) : undefined;
  }
}
