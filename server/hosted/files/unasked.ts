// Where a restart throws the project's folder away and the database lasts, all that a program writes is kept unasked.
import { lasts } from "../../config/platform.ts";
import { readSettings } from "../../config/settings.ts";
import type { HostingParts } from "../launch.ts";
import type { ProgramSpec } from "../spec.ts";

export function isWiped({ folder }: ProgramSpec, env: NodeJS.ProcessEnv): boolean {
  return !lasts(folder, readSettings(env, 1).platform);
}

/** Gives the patterns of a program's shared files. */
export function sharedPatternsOf(
  spec: ProgramSpec,
  { env, store }: Pick<HostingParts, "env" | "store">,
): string[] {
  if (spec.ownFiles || spec.keepFiles.length > 0) return spec.keepFiles;
  return store && !store.wiped && isWiped(spec, env) ? ["**"] : [];
}
