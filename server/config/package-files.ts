// Where the package's own files are, whether this runs from the source or from the bundle in `dist/`.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function rootAbove(path: string): string {
  const folder = dirname(path);
  return folder === path || existsSync(join(folder, "package.json")) ? folder : rootAbove(folder);
}

const ROOT = rootAbove(fileURLToPath(import.meta.url));

export function packagePath(relative: string): string {
  return join(ROOT, relative);
}
