// Which site, and which hosted program, a command means.
import { existsSync, readFileSync } from "node:fs";
import { CommanderError } from "commander";
import { split } from "shlex";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import { decodeText } from "../config/text-file.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import type { Site } from "../site/site.ts";
import { readSite, SITE_FILE } from "../site/site-file.ts";
import { HOSTED_ID, siteOfHost } from "./host.ts";

export type ProgramChoice = { config?: string; program?: string };

/** With no termcade.toml, the program is the one that the Procfile hosts, or else `python3 run.py`. */
export async function siteHere(config: string | undefined): Promise<Site> {
  if (config !== undefined || existsSync(SITE_FILE) || existsSync(`${SITE_FILE}.txt`))
    return readSite(config);
  const procfile = existsSync("Procfile") ? decodeText(readFileSync("Procfile"), "The Procfile") : "";
  const options = /^\s*web\s*:.*?termcade\S*\s+host\b(.*)$/m.exec(procfile)?.[1] ?? "";
  try {
    return siteOfHost(split(options));
  } catch (error) {
    const cause = error instanceof CommanderError ? error.message.replace("error: ", "") : messageOf(error);
    throw new OperatorError(`The Procfile's web: line cannot be used: ${cause.split("\n")[0]}`);
  }
}

/** With no site, it is the program of `termcade host`. A message offers the programs that are `likely`, if any are. */
export async function programOf(
  { config, program }: ProgramChoice,
  likely: (spec: ProgramSpec) => boolean,
): Promise<string> {
  const specs = (await readSite(config)).programs.map(({ spec }) => spec);
  if (program === HOSTED_ID || specs.some(({ id }) => id === program)) return program ?? HOSTED_ID;
  if (program === undefined && specs.length === 0) return HOSTED_ID;
  if (specs.length === 0)
    throw new OperatorError(
      "--program names a program of a site, and there is no termcade.toml here that has any.",
    );
  const ids = (specs.some(likely) ? specs.filter(likely) : specs).map(({ id }) => id);
  throw new OperatorError(`Say which program, with --program and one of: ${ids.join(", ")}.`);
}
