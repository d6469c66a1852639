// Where the package's own files are, whether this runs from the source or from the bundle in `dist/`.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Node lets a package import itself by its name. */
const ROOT = dirname(createRequire(import.meta.url).resolve("termcade/package.json"));

export function packagePath(relative: string): string {
  return join(ROOT, relative);
}
