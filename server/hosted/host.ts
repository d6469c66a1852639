// Puts hosting together: what all the programs of a server share, and then each program.
import { access } from "node:fs/promises";
import type { Launcher } from "../runtime/program.ts";
import { Admission } from "./capacity/admission.ts";
import { allowanceOf } from "./capacity/allowance.ts";
import { Capacity } from "./capacity/capacity.ts";
import { Machine } from "./capacity/machine.ts";
import { Meters } from "./capacity/meter.ts";
import { compileModules } from "./confinement/bytecode.ts";
import { Confinement } from "./confinement/confinement.ts";
import { reachFor } from "./confinement/grants.ts";
import { openSandbox } from "./confinement/sandbox.ts";
import { logConfinement } from "./confinement/summary.ts";
import { holdsOthers } from "./confinement/view.ts";
import { writeCredentials } from "./credentials.ts";
import { HostedProgram } from "./hosted-program.ts";
import type { HostingParts } from "./launch.ts";
import { openPlugins } from "./plugins.ts";
import { launchOf } from "./process/environment.ts";
import { Processes } from "./process/processes.ts";
import { removeAbandonedFolders } from "./process/scratch.ts";
import { type Starter, shellStarter, startProcess } from "./process/start.ts";
import type { ProgramSpec } from "./spec.ts";
import { obstacleToWarmth, WarmProgram } from "./warm/warm-program.ts";
import { Warmers } from "./warm/warmer.ts";

export interface Hosting {
  launch: Launcher;
  /** This says how far runs are confined on this machine. */
  confinement: string;
  /** Says whether any session still has this version of the program. */
  inUse(): boolean;
  /** From now on, a session that starts the program again gets whatever the site has in its place. */
  retire(): void;
  /** Ends the run of each of its sessions, and has them start the site's present version. */
  restartSessions(): Promise<void>;
  /** It is called at shutdown, after every session has ended. */
  close(): Promise<void>;
}

/**
 * Opening is a step of its own, so that a program which is refused before it leaves no warm parent behind. The result's
 * `close` is called after the program's last run.
 */
type OpenStarter = () => { start: Starter; close?(): Promise<void> };

const HOLDS_OTHERS =
  "Another program lies in this one's folder. To be kept out of that one, it cannot make new files in the folders " +
  "on the way there. Give it a folder of its own.";

/** Returns the function that opens one program. That rejects with an `OperatorError` if its options cannot be met. */
export async function startHosting(parts: HostingParts): Promise<(spec: ProgramSpec) => Promise<Hosting>> {
  // Node starts its threads for files when it first needs them, and aborts if it is at the process limit then.
  await access("/");
  // A folder that cannot be removed is no reason not to start.
  void removeAbandonedFolders().catch(() => {});
  const { scope, clock } = parts;
  const machine = new Machine(parts.env);
  const processes = new Processes(clock, machine.userTasks);
  const meters = new Meters(scope, processes);
  const capacity = new Capacity(machine, meters, clock);
  const admission = new Admission(capacity, scope);
  const confinement = process.platform === "linux" ? new Confinement(processes) : undefined;
  const warmers = confinement && new Warmers({ ...parts, processes, meters, confinement });
  const summary = logConfinement(confinement, parts);

  return async (spec) => {
    const openStarter = await checkStarter(spec, parts, processes, warmers);
    writeCredentials(spec, parts.env);
    const plugins = await openPlugins(spec, parts);
    const starter = openStarter();
    const allowed = allowanceOf(spec, machine.total);
    const host = { ...parts, spec, capacity, admission, meters, allowed, plugins, start: starter.start };
    const version = { sessions: new Set<HostedProgram>(), retired: false };
    return {
      launch: (session, port) => new HostedProgram(host, session, port, version),
      confinement: summary,
      inUse: () => version.sessions.size > 0,
      retire: () => void (version.retired = true),
      async restartSessions() {
        // A player's tabs share a copy of the folder, so all of them must leave it first.
        await Promise.all([...version.sessions].map((session) => session.endRun()));
        for (const session of version.sessions) session.relaunch();
      },
      async close() {
        await Promise.all([...plugins, starter].map(async (each) => each.close?.()));
      },
    };
  };
}

/**
 * Chooses how a program's runs are started: in a sandbox, or confined, and then either plainly or warm. There are
 * `warmers` only on Linux. Rejects with an `OperatorError` if the program's options cannot be met.
 */
async function checkStarter(
  spec: ProgramSpec,
  parts: HostingParts,
  processes: Processes,
  warmers: Warmers | undefined,
): Promise<OpenStarter> {
  function plainly(start: Starter, reason: string): OpenStarter {
    if (spec.warm) parts.log.warn({ program: spec.id }, `The program starts plainly, not warm: ${reason}.`);
    return () => ({ start });
  }

  if (spec.sandbox) {
    const start = await openSandbox(spec, parts, async (launch, terminal) =>
      startProcess(processes, launch, terminal),
    );
    await compileModules(spec, parts);
    return plainly(start, "a fork cannot be put in a sandbox");
  }
  if (!warmers) return plainly(shellStarter(processes), "it needs Linux");
  const { confinement } = warmers.parts;
  const reachOf = reachFor(spec, parts);
  await compileModules(spec, parts);
  if (confinement.abi > 0 && holdsOthers(spec, parts)) parts.log.warn({ program: spec.id }, HOLDS_OTHERS);
  const cold: Starter = async (launch, terminal) => confinement.start(launch, terminal, reachOf(launch));
  const obstacle = obstacleToWarmth(spec, launchOf(spec, parts), parts);
  if (!spec.warm || obstacle) return plainly(cold, obstacle ?? "");
  return () => new WarmProgram(spec, warmers, reachOf, cold);
}
