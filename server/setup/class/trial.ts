// Tries new versions of programs in copies, while the site goes on with the old ones.
import { type Checked, checkPrograms } from "../../owner/check.ts";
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
  /** The version that the site has does start. */
  isWorse?: boolean;
  /** Makes the trial's build the one that runs, so that it need not be made again. */
  keepBuild?: () => void;
}

export async function tryVersions(
  text: SiteText,
  candidates: Candidate[],
  installer: Installer,
  { env, newFolder, progress }: Surroundings,
): Promise<Map<string, Verdict>> {
  const verdicts = new Map<string, Verdict>();
  if (candidates.length === 0) return verdicts;
  const site = await text.describe(new Map(candidates.map(({ id, keys }) => [id, keys])));
  for (const { spec } of site.programs)
    spec.folder = candidates.find(({ id }) => id === spec.id)?.staged ?? spec.folder;
  await installer.tryLibraries(site);
  for (const entry of site.programs) {
    const { spec } = entry;
    if (!candidates.some(({ id }) => id === spec.id)) continue;
    progress(`Trying the new version of ${spec.id}.`);
    verdicts.set(spec.id, {});
    const { builtIn } = spec;
    if (!builtIn) continue;
    const [copy, version] = [newFolder(), versionOf(spec)];
    const failure = await buildCopy(spec, copy, env);
    verdicts.set(
      spec.id,
      failure
        ? { fault: `its build failed: ${failure}` }
        : { keepBuild: () => keepBuild(builtIn, copy, version) },
    );
    entry.spec = runningIn(spec, copy);
  }
  const idsWhere = (isFaulty: boolean): string[] =>
    [...verdicts].flatMap(([id, { fault }]) => ((fault !== undefined) === isFaulty ? id : []));
  for (const { id, detail } of (await checkPrograms(site, env, { ids: idsWhere(false) })).filter(fails))
    verdicts.set(id, { ...verdicts.get(id), fault: `it does not start: ${detail}` });
  for (const earlier of await checkPrograms(withInstalled(await text.describe()), env, {
    ids: idsWhere(true),
  }))
    verdicts.set(earlier.id, { ...verdicts.get(earlier.id), isWorse: !fails(earlier) });
  return verdicts;
}

/** A program that is still busy may only have a long introduction. */
function fails({ state }: Checked): boolean {
  return state === "crashed" || state === "unavailable";
}
