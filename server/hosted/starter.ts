// Chooses how a program's runs are started: in a sandbox, or confined, and then either plainly or warm.

import type { Meters } from "./capacity/meter.ts";
import { compileModules } from "./confinement/bytecode.ts";
import { Confinement } from "./confinement/confinement.ts";
import { reachFor } from "./confinement/grants.ts";
import { openSandbox } from "./confinement/sandbox.ts";
import { logConfinement } from "./confinement/summary.ts";
import { holdsOthers } from "./confinement/view.ts";
import type { HostingParts } from "./launch.ts";
import { launchOf } from "./process/environment.ts";
import type { Processes } from "./process/processes.ts";
import { type Starter, shellStarter, startProcess } from "./process/start.ts";
import type { ProgramSpec } from "./spec.ts";
import { obstacleToWarmth, WarmProgram } from "./warm/warm-program.ts";
import { Warmers } from "./warm/warmer.ts";

/**
 * Opening is a step of its own, so that a program which is refused before it leaves no warm parent behind. The result's
 * `close` is called after the program's last run.
 */
type OpenStarter = () => { start: Starter; close?(): Promise<void> };

const HOLDS_OTHERS =
  "Another program lies in this one's folder. To be kept out of that one, it cannot make new files in the folders " +
  "on the way there. Give it a folder of its own.";

interface Starters {
  /** This says how far runs are confined on this machine. */
  confinement: string;
  /** Rejects with an `OperatorError` if the program's options cannot be met. */
  checkStarter: (spec: ProgramSpec) => Promise<OpenStarter>;
}

export function starters(parts: HostingParts, processes: Processes, meters: Meters): Starters {
  const confinement = process.platform === "linux" ? new Confinement(processes) : undefined;
  const warmers = confinement && new Warmers({ ...parts, processes, meters, confinement });
  const summary = logConfinement(confinement, parts);

  function plainly(spec: ProgramSpec, start: Starter, reason: string): OpenStarter {
    if (spec.warm) parts.log.warn({ program: spec.id }, `The program starts plainly, not warm: ${reason}.`);
    return () => ({ start });
  }

  async function checkStarter(spec: ProgramSpec): Promise<OpenStarter> {
    if (spec.sandbox) {
      const start = await openSandbox(spec, parts, async (launch, terminal) =>
        startProcess(processes, launch, terminal),
      );
      await compileModules(spec, parts);
      return plainly(spec, start, "a fork cannot be put in a sandbox");
    }
    if (!confinement || !warmers) return plainly(spec, shellStarter(processes), "it needs Linux");
    const reachOf = reachFor(spec, parts);
    await compileModules(spec, parts);
    if (confinement.abi > 0 && holdsOthers(spec, parts)) parts.log.warn({ program: spec.id }, HOLDS_OTHERS);
    const cold: Starter = async (launch, terminal) => confinement.start(launch, terminal, reachOf(launch));
    const obstacle = obstacleToWarmth(spec, launchOf(spec, parts), parts);
    if (!spec.warm || obstacle) return plainly(spec, cold, obstacle ?? "");
    return () => new WarmProgram(spec, warmers, reachOf, cold);
  }
  return { confinement: summary, checkStarter };
}
