// One hosted program on this server: what all its runs share, and how each is readied.
import type { Launcher } from "../runtime/program.ts";
import { schedule } from "../runtime/scheduler.ts";
import { allowanceOf } from "./capacity/allowance.ts";
import { openSandbox } from "./confinement/sandbox.ts";
import { HostedProgram } from "./hosted-program.ts";
import type { HostingParts } from "./launch.ts";
import type { Host } from "./launch-attempt.ts";
import { neighbourhoodOf } from "./neighbourhood.ts";
import { openPlugins } from "./plugins.ts";
import { programEnvironment } from "./process/environment.ts";
import { type Starter, startProcess } from "./process/start.ts";
import type { ProgramSpec } from "./spec.ts";
import { openWarm } from "./warm/plugin.ts";

export interface Hosting {
  launch: Launcher;
  /** At shutdown, after every session has ended. */
  close(): Promise<void>;
}

/** Rejects with an `OperatorError` if the program cannot be hosted as its options say. */
export async function openHosting(spec: ProgramSpec, parts: HostingParts): Promise<Hosting> {
  const { env, log } = parts;
  const { machine, occupancy, line } = await neighbourhoodOf(parts);
  const plain: Starter = (launch, terminal) => startProcess(launch, terminal, machine.userTasks);
  // The sandbox is tried first, since it holds nothing that a refusal would leave open.
  const cold = spec.sandbox ? await openSandbox(spec, parts, plain) : plain;
  const plugins = await openPlugins(spec, parts);
  const warm = spec.warm && openWarm(spec, parts, machine, occupancy, cold);
  const host: Host = {
    spec,
    log,
    line,
    limits: {
      allowed: allowanceOf(spec, machine.total),
      measured: () => schedule(occupancy.relieveMemory),
    },
    plugins,
    newLaunch: () => ({
      command: spec.command,
      folder: spec.folder,
      env: programEnvironment(env, spec),
      reaches: [],
    }),
    start: warm?.start ?? cold,
  };
  return {
    launch: (visitor, port) => new HostedProgram(host, visitor, port),
    async close() {
      await Promise.all([...plugins, warm].map(async (each) => each?.close?.()));
    },
  };
}
