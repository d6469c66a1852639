// Settings that work, but that would lose data or treat all visitors as one where the server runs.
import { lasts } from "../config/platform.ts";
import type { DatabaseSetting, Settings } from "../config/settings.ts";

/** `database` is the one that holds the site's data, once it has been opened. */
export function startWarnings(
  { platform, proxiesKnown }: Settings,
  database: DatabaseSetting | undefined,
): string[] {
  if (!platform) return [];
  const warnings: string[] = [];
  if (database?.engine === "sqlite" && !lasts(database.path, platform)) {
    warnings.push(
      `Scores and saved rounds will not last: ${database.path} is on a disk that ${platform.name} throws away ` +
        `at a restart or a deploy. ${platform.remedy}`,
    );
  }
  if (!proxiesKnown) {
    warnings.push(
      "TRUST_PROXY is not set, so behind a proxy all visitors share the limits of one address. Open the site, and " +
        "this log says how many proxies it saw. With no proxy, set TRUST_PROXY=0.",
    );
  }
  return warnings;
}
