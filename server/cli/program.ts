// Which hosted program a command about stored data means.
import { OperatorError } from "../config/operator-error.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import { readSite } from "../site/site-file.ts";
import { HOSTED_ID } from "./host.ts";

export type ProgramChoice = { config?: string; program?: string };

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
