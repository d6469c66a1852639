// One hosted program on this server: what all its runs share, and how each is readied.
import type { Launcher } from "../runtime/program.ts";
import { schedule } from "../runtime/scheduler.ts";
import { allowanceOf } from "./capacity/allowance.ts";
import { openSandbox } from "./confinement/sandbox.ts";
import { writeCreds } from "./credentials/plugin.ts";
import { HostedProgram } from "./hosted-program.ts";
import type { Guest, HostingParts, Launch, Provision } from "./launch.ts";
import type { Host } from "./launch-attempt.ts";
import { neighbourhoodOf } from "./neighbourhood.ts";
import { dataProvisions } from "./plugins.ts";
import { programEnvironment } from "./process/environment.ts";
import type { ProgramSpec } from "./spec.ts";
import { warmProvision } from "./warm/plugin.ts";

export interface Hosting {
  launch: Launcher;
  /** At shutdown, after every session has ended. */
  close(): Promise<void>;
}

/** Rejects with an `OperatorError` if the program cannot be hosted as its options say. */
export async function openHosting(spec: ProgramSpec, parts: HostingParts): Promise<Hosting> {
  const { env, log } = parts;
  const { machine, occupancy, line } = await neighbourhoodOf(parts);
  const creds = writeCreds(spec, env);
  // Tried first, since it holds nothing that a refusal would leave open. It is applied last.
  const sandbox = spec.sandbox ? [await openSandbox(spec, parts)] : [];
  const provisions = [...creds, ...(await dataProvisions(spec, parts)), ...sandbox];
  if (spec.warm) provisions.push(warmProvision(spec, parts, machine, occupancy));
  const host: Host = {
    spec,
    log,
    line,
    limits: {
      allowed: allowanceOf(spec, machine.total),
      userTasks: machine.userTasks,
      measured: () => schedule(occupancy.relieveMemory),
    },
    prepare: (guest) => ready(spec, env, provisions, guest),
  };
  return {
    launch: (visitor, port) => new HostedProgram(host, visitor, port),
    async close() {
      for (const provision of provisions) await provision.close();
    },
  };
}

async function ready(
  spec: ProgramSpec,
  serverEnv: NodeJS.ProcessEnv,
  provisions: Provision[],
  guest: Guest,
): Promise<{ launch: Launch; release: () => Promise<void> }> {
  const launch: Launch = {
    command: spec.command,
    folder: spec.folder,
    env: programEnvironment(serverEnv, spec),
    reaches: [],
  };
  const releases: (() => Promise<void>)[] = [];
  /** Last first, and all of them even if one fails. */
  async function release(): Promise<void> {
    const last = releases.pop();
    if (last) await last().finally(release);
  }
  try {
    for (const provision of provisions) releases.push(await provision.supply(launch, guest));
  } catch (error) {
    await release();
    throw error;
  }
  return { launch, release };
}
