// What confinement adds to a start: its temporary folder, its rules, and their cost to Python as it starts.
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { siteOfHost } from "../server/cli/host.ts";
import { compileModules } from "../server/hosted/confinement/bytecode.ts";
import { Confinement } from "../server/hosted/confinement/confinement.ts";
import { reachFor } from "../server/hosted/confinement/grants.ts";
import type { LaunchRequest } from "../server/hosted/launch.ts";
import { launchOf } from "../server/hosted/process/environment.ts";
import { Processes } from "../server/hosted/process/processes.ts";
import { Pty } from "../server/hosted/process/pty.ts";
import { startProcess } from "../server/hosted/process/start.ts";
import { temporaryFolderPlugin } from "../server/hosted/process/temporary-folder.ts";
import { SYSTEM_CLOCK } from "../server/runtime/clock.ts";
import { percentile, result } from "./report.ts";
import { findPython, scratch } from "./servers.ts";

const STARTS = 100;
const TARGET_MS = 5;

export async function measureConfinement(): Promise<void> {
  if (process.platform !== "linux") return result("Confinement", "not measured: it needs Linux");
  const folder = mkdtempSync(join(scratch, "confined-"));
  writeFileSync(join(folder, "run.py"), "import json, os, random, time\n");
  const spec = { ...siteOfHost(["--", findPython(), "run.py"]).programs[0]?.spec, folder } as Parameters<
    typeof reachFor
  >[0];
  const parts = { env: process.env, store: undefined, site: { file: undefined, folders: [folder] } };
  await compileModules(spec, parts);
  const processes = new Processes(SYSTEM_CLOCK);
  const confinement = new Confinement(processes);
  const reachOf = reachFor(spec, parts);
  const pty = new Pty({ cols: 80, rows: 24 }, SYSTEM_CLOCK, console.error);

  async function time(confined: boolean): Promise<number> {
    const launch = launchOf(spec, parts);
    const start = performance.now();
    const release = confined && (await temporaryFolderPlugin.prepare(launch, {} as LaunchRequest));
    const { exited } = confined
      ? confinement.start(launch, pty.path, reachOf(launch))
      : startProcess(processes, launch, pty.path);
    if ((await exited) !== 0) throw new Error("The program failed");
    const taken = performance.now() - start;
    if (release) await release();
    return taken;
  }

  const [confined, free]: [number[], number[]] = [[], []];
  while (free.length < STARTS) {
    confined.push(await time(true));
    free.push(await time(false));
  }
  pty.close();
  const [ours, other] = [percentile(confined, 50), percentile(free, 50)];
  result(
    `Confinement at Landlock ${confinement.abi}: added to a start, median`,
    `${(ours - other).toFixed(1)} ms`,
    `${other.toFixed(1)} ms from start to exit without it`,
    `at most ${TARGET_MS} ms`,
    ours - other <= TARGET_MS,
  );
}
