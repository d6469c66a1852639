// Puts hosting together: what all the programs of a server share, and then each program.
import { access } from "node:fs/promises";
import type { Launcher } from "../runtime/program.ts";
import { Admission } from "./capacity/admission.ts";
import { allowanceOf } from "./capacity/allowance.ts";
import { Capacity } from "./capacity/capacity.ts";
import { Machine } from "./capacity/machine.ts";
import { Meters } from "./capacity/meter.ts";
import { writeCredentials } from "./credentials.ts";
import { HostedProgram } from "./hosted-program.ts";
import type { HostingParts } from "./launch.ts";
import { openPlugins } from "./plugins.ts";
import { Processes } from "./process/processes.ts";
import { removeAbandonedFolders } from "./process/scratch.ts";
import type { ProgramSpec } from "./spec.ts";
import { starters } from "./starter.ts";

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
  const { confinement, checkStarter } = starters(parts, processes, meters);

  return async (spec) => {
    const openStarter = await checkStarter(spec);
    writeCredentials(spec, parts.env);
    const plugins = await openPlugins(spec, parts);
    const starter = openStarter();
    const allowed = allowanceOf(spec, machine.total);
    const host = { ...parts, spec, capacity, admission, meters, allowed, plugins, start: starter.start };
    const version = { sessions: new Set<HostedProgram>(), retired: false };
    return {
      launch: (session, port) => new HostedProgram(host, session, port, version),
      confinement,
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
