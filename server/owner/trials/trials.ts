// Runs programs as the server would, but on throwaway copies of their folders and their data.

import { join } from "node:path";
import { realPathOf } from "../../config/real-path.ts";
import { readDatabaseSetting } from "../../config/settings.ts";
import { isWiped } from "../../hosted/files/unasked.ts";
import { startHosting } from "../../hosted/host.ts";
import type { HostingParts, LaunchPlugin } from "../../hosted/launch.ts";
import { newScratchFolder, removeFolder } from "../../hosted/process/scratch.ts";
import { refuseUnfitSystem } from "../../hosted/process/system.ts";
import { needsStore, type ProgramSpec } from "../../hosted/spec.ts";
import { Bus } from "../../runtime/bus.ts";
import { SYSTEM_CLOCK } from "../../runtime/clock.ts";
import { createLog } from "../../runtime/log.ts";
import type { SessionInfo } from "../../runtime/program.ts";
import { Scope } from "../../runtime/scope.ts";
import { built } from "../../setup/install/build.ts";
import { checkFiles } from "../../site/open-programs.ts";
import { usesStore } from "../../site/open-store.ts";
import type { Site } from "../../site/site.ts";
import { Store } from "../../store/store.ts";
import { copyData } from "./data-copy.ts";
import { copyFolder } from "./folder-copy.ts";
import { Trial, type TrialOptions } from "./trial.ts";

/** Starts one program, and ends it when `work` is done. Rejects with an `OperatorError` if it is unavailable. */
export type TryProgram = <Result>(
  spec: ProgramSpec,
  options: TrialOptions,
  work: (trial: Trial) => Promise<Result>,
) => Promise<Result>;

/** Says whether a program may have files, sheets or scores in the store. */
export function hasStoredData(spec: ProgramSpec, env: NodeJS.ProcessEnv): boolean {
  return needsStore({ ...spec, record: false }) || isWiped(spec, env);
}

/**
 * Lets `work` try the site's programs, each of them once. Those in `withData` find a copy of what they have stored, and
 * the others find nothing. Nothing of the trials is left afterwards.
 */
export async function withTrials<Result>(
  site: Site,
  withData: ProgramSpec[],
  env: NodeJS.ProcessEnv,
  work: (tryProgram: TryProgram) => Promise<Result>,
): Promise<Result> {
  refuseUnfitSystem();
  const runtime = { bus: new Bus(), clock: SYSTEM_CLOCK, log: createLog({ write() {} }) };
  const errors: unknown[] = [];
  const scope = new Scope(runtime, (error) => errors.push(error));
  const scratch = await newScratchFolder();
  let store: Store | undefined;
  try {
    const ids = withData.filter((spec) => hasStoredData(spec, env)).map(({ id }) => id);
    // A program that uses no store is still kept from the database's file and address, if the server has one.
    if (usesStore(site, env)) {
      const throwaway = readDatabaseSetting({ DATABASE_URL: `file:${join(scratch, "trial.db")}` });
      store = await Store.open(throwaway, runtime);
      await copyData(ids, readDatabaseSetting(env), store);
    }
    const folders = site.programs.map(({ spec }) => spec.folder);
    const parts = { ...runtime, env, scope, store, site: { file: site.file, folders } };
    const result = await work(await hostTrials({ ...parts, filePlugins: new Map() }));
    if (errors.length > 0) throw errors[0];
    return result;
  } finally {
    scope.close();
    await store?.close();
    await removeFolder(scratch);
  }
}

async function hostTrials(parts: HostingParts): Promise<TryProgram> {
  const trials = new WeakMap<SessionInfo, Trial>();
  const plugin: LaunchPlugin = {
    async prepare(launch, request) {
      trials.get(request.session)?.prepare(launch, request);
      return async () => {};
    },
  };
  const openHosting = await startHosting({ ...parts, trial: plugin });
  const folders = parts.site.folders.map(realPathOf);

  return async (described, options, work) => {
    options.signal?.throwIfAborted();
    const { spec: real } = await built(described, parts.env);
    checkFiles(real, parts.env);
    const scratch = await newScratchFolder();
    try {
      const { spec, linked } = await copyFolder(real, scratch, folders);
      const hosting = await openHosting(spec);
      const trial = new Trial(hosting.launch, options, linked, parts.clock);
      trials.set(trial.session, trial);
      try {
        trial.program.start();
        return await work(trial);
      } finally {
        await trial.program.stop();
        await hosting.close();
      }
    } finally {
      await removeFolder(scratch);
    }
  };
}
