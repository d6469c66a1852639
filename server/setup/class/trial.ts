// Tries new versions of programs in copies, while the site goes on with the old ones.
import { type Checked, checkPrograms } from "../../owner/check.ts";
import type { ProgramEntry } from "../../site/site.ts";
import { buildCopy, keepBuild, runningIn, versionOf } from "../install/build.ts";
import { withInstalled } from "../install/installed.ts";
import type { Installer, Surroundings } from "../install/installer.ts";
import type { Keys, SiteText } from "./site-text.ts";

export interface Candidate {
  id: string;
  /** The keys of its entry that change. */
  keys: Keys;
  /** A folder that is as the program's own would be with the new version. */
  staged: string;
}

export interface Verdict {
  /** Why the new version does not start, if it does not. */
  fault?: string;
  /** The new version does not start, and the one that the site has does. */
  isWorse?: boolean;
  /** Makes the trial's build the one that runs, so that it need not be made again. */
  keepBuild?: () => void;
}

export async function tryVersions(
  text: SiteText,
  candidates: Candidate[],
  installer: Installer,
  surroundings: Surroundings,
): Promise<Map<string, Verdict>> {
  const { env, progress } = surroundings;
  const verdicts = new Map<string, Verdict>();
  if (candidates.length === 0) return verdicts;
  const site = await text.describe(new Map(candidates.map(({ id, keys }) => [id, keys])));
  const staged = new Map(candidates.map(({ id, staged }) => [id, staged]));
  for (const { spec } of site.programs) spec.folder = staged.get(spec.id) ?? spec.folder;
  await installer.tryLibraries(site);
  for (const entry of site.programs.filter(({ spec }) => staged.has(spec.id))) {
    progress(`Trying the new version of ${entry.spec.id}.`);
    verdicts.set(entry.spec.id, await tryBuild(entry, surroundings));
  }
  const ids = [...verdicts.keys()];
  const hasFault = (id: string): boolean => verdicts.get(id)?.fault !== undefined;
  const ofNew = await checkPrograms(site, env, { ids: ids.filter((id) => !hasFault(id)) });
  for (const { id, detail } of ofNew.filter(fails))
    verdicts.set(id, { ...verdicts.get(id), fault: `it does not start: ${detail}` });
  const ofOld = await checkPrograms(withInstalled(await text.describe()), env, { ids: ids.filter(hasFault) });
  for (const old of ofOld) verdicts.set(old.id, { ...verdicts.get(old.id), isWorse: !fails(old) });
  return verdicts;
}

/** Builds a copy of the program, if it has a build, and makes the entry run in that copy. */
async function tryBuild(entry: ProgramEntry, { env, newFolder }: Surroundings): Promise<Verdict> {
  const { spec } = entry;
  const { builtIn } = spec;
  if (!builtIn) return {};
  const [copy, version] = [newFolder(), versionOf(spec)];
  const failure = await buildCopy(spec, copy, env);
  if (failure) return { fault: `its build failed: ${failure}` };
  entry.spec = runningIn(spec, copy);
  return { keepBuild: () => keepBuild(builtIn, copy, version) };
}

/** A program that is still busy may only have a long introduction. */
function fails({ state }: Checked): boolean {
  return state === "crashed" || state === "unavailable";
}
