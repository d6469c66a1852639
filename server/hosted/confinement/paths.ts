// Paths as confinement needs them: real, and with the links that lead there.
import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Link {
  path: string;
  target: string;
}

/** Linux follows this many links in one path. */
const MOST_LINKS = 40;

/** Returns where an absolute path really leads and every link on the way, or undefined if it leads nowhere. */
export function trace(path: string): { real: string; links: Link[] } | undefined {
  const links: Link[] = [];
  const steps = path.split("/");
  let real = "/";
  try {
    while (steps.length > 0 && links.length <= MOST_LINKS) {
      real = join(real, steps.shift() ?? "");
      if (!lstatSync(real).isSymbolicLink()) continue;
      const target = readlinkSync(real);
      links.push({ path: real, target });
      steps.unshift(...target.split("/"));
      real = target.startsWith("/") ? "/" : dirname(real);
    }
  } catch {
    return undefined;
  }
  return links.length <= MOST_LINKS ? { real, links } : undefined;
}

/** Lists where these paths really lead, once each. */
export function realPaths(paths: string[]): string[] {
  return [...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync.native(path)))];
}
