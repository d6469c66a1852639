// Runs a program's `build` once for each version. It builds a copy, so nothing is written into the program's folder,
// and the program then runs in `.termcade/builds/ID`.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { z } from "zod";
import { OperatorError } from "../../config/operator-error.ts";
import { launchOf } from "../../hosted/process/environment.ts";
import type { ProgramSpec } from "../../hosted/spec.ts";
import { SETUP_LIMITS } from "../limits.ts";
import { readRecord, writeRecord } from "../records.ts";
import { withScratch } from "../scratch.ts";
import { applyVersion, copyProject, digestOf, filesIn, listingOf } from "../tree.ts";
import { runStep } from "./step.ts";

const SHOWN_LINES = 3;

const buildShape = z.object({
  /** The version that was last tried, and why it failed, if it did. */
  version: z.string(),
  failure: z.string().optional(),
  /** The files of the last good build. */
  files: z.record(z.string(), z.string()).optional(),
});

export interface Built {
  /** The program as it runs: in the folder of its build, and with nothing left to build. */
  spec: ProgramSpec;
  problems: string[];
}

/**
 * Builds the program if this version has not been tried, or with `retry` also if it has failed. After a failure the last
 * good build is run. This rejects with an `OperatorError` if there is none.
 */
export async function built(
  spec: ProgramSpec,
  env: NodeJS.ProcessEnv,
  { retry = false } = {},
): Promise<Built> {
  const { builtIn } = spec;
  if (!builtIn || !existsSync(spec.folder)) return { spec, problems: [] };
  const version = versionOf(spec);
  const earlier = lastBuild(builtIn);
  if (earlier?.version !== version || (retry && earlier.failure)) {
    await withScratch(async (newFolder) => {
      const copy = newFolder();
      const failure = await buildCopy(spec, copy, env);
      if (failure) writeRecord(`${builtIn}.json`, { version, failure, files: earlier?.files });
      else keepBuild(builtIn, copy, version);
    });
  }
  const { failure, files } = lastBuild(builtIn) ?? {};
  if (!files) throw new OperatorError(`its build failed: ${failure}`);
  const problems = failure ? [`Its new version failed to build, so the one before it runs: ${failure}`] : [];
  return { spec: runningIn(spec, builtIn), problems };
}

export function runningIn(spec: ProgramSpec, folder: string): ProgramSpec {
  const credsFolder = spec.credsFolder && resolve(spec.folder, spec.credsFolder);
  return { ...spec, folder, credsFolder, build: undefined, builtIn: undefined };
}

/** Builds a copy of the program in the empty folder `copy`. Returns the reason if that fails. */
export async function buildCopy(
  spec: ProgramSpec,
  copy: string,
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const command = spec.build ?? [];
  copyProject(spec.folder, copy);
  const launch = launchOf(spec, { env, store: undefined });
  if (command[0] === "npm") Object.assign(launch.env, await npmSettings(env));
  const { failure, output } = await runStep(
    spec,
    { ...launch, command, folder: copy },
    env,
    SETUP_LIMITS.buildMs,
  );
  if (!failure) return undefined;
  const lines = output
    .split("\n")
    .map((line) => line.trim().slice(0, 200))
    .filter(Boolean);
  const errors = lines.filter((line) => /\berror\b|undefined reference/i.test(line));
  const shown = errors.length > 0 ? errors.slice(0, SHOWN_LINES) : lines.slice(-SHOWN_LINES);
  return [`${failure}.`, ...shown].join(" ");
}

/** Makes what `buildCopy` left in `copy` the build that runs. Files that the program has written there stay. */
export function keepBuild(builtIn: string, copy: string, version: string): void {
  const files = listingOf(copy, filesIn(copy, { everything: true }));
  applyVersion(copy, builtIn, lastBuild(builtIn)?.files ?? {}, files);
  writeRecord(`${builtIn}.json`, { version, files });
}

/** A record counts for nothing once its files are gone. */
function lastBuild(builtIn: string): z.infer<typeof buildShape> | undefined {
  const record = readRecord(`${builtIn}.json`, buildShape);
  return record?.files && !existsSync(builtIn) ? undefined : record;
}

export function versionOf({ folder, build }: ProgramSpec): string {
  return digestOf(JSON.stringify([process.platform, process.arch, build, listingOf(folder)]));
}

/** Confined npm cannot read the operator's .npmrc, which may also hold tokens. */
async function npmSettings(env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
  const asked = await promisify(execFile)("npm", ["config", "get", "registry"], { env }).catch(
    () => undefined,
  );
  return { npm_config_registry: asked?.stdout.trim(), npm_config_update_notifier: "false" };
}
