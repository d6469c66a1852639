// `termcade serve`, which is also what `termcade` does alone.
import type { Site } from "../site/site.ts";
import { readSite } from "../site/site-file.ts";
import { readOptions } from "./options.ts";

export function siteOfServe(args: string[]): Promise<Site> {
  return readSite(readOptions({ args, options: { config: { type: "string" } } }).values.config);
}
