// One hosted program on this server: what all its runs share, and how each is readied.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import type { Launcher } from "../runtime/program.ts";
import { dataProvisions } from "./data.ts";
import { programEnvironment } from "./environment.ts";
import { HostedProgram } from "./hosted-program.ts";
import type { Guest, HostingParts, Launch, Provision } from "./provision.ts";
import type { ProgramSpec } from "./spec.ts";

export interface Hosting {
  launch: Launcher;
  /** At shutdown, after every session has ended. */
  close(): Promise<void>;
}

/** Rejects with an `OperatorError` if the program cannot be hosted as its options say. */
export async function openHosting(spec: ProgramSpec, parts: HostingParts): Promise<Hosting> {
  const { env, log } = parts;
  if (env.CREDS !== undefined && (spec.inheritsEnv || spec.env.includes("CREDS")))
    writeCreds(spec.folder, env.CREDS);
  const provisions = await dataProvisions(spec, parts);
  const prepare = (guest: Guest): ReturnType<typeof ready> => ready(spec, env, provisions, guest);
  return {
    launch: (visitor, port) => new HostedProgram({ spec, log, prepare }, visitor, port),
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
  async function release(): Promise<void> {
    for (const each of releases.splice(0).reverse()) await each();
  }
  try {
    for (const provision of provisions) releases.push(await provision.supply(launch, guest));
  } catch (error) {
    await release();
    throw error;
  }
  return { launch, release };
}

/** Made anew, because a file that is already there would keep its wider permissions. */
function writeCreds(folder: string, creds: string): void {
  const path = join(folder, "creds.json");
  try {
    rmSync(path, { force: true });
    writeFileSync(path, creds, { mode: 0o600, flag: "wx" });
  } catch (error) {
    throw new OperatorError(`CREDS cannot be written to creds.json: ${messageOf(error)}`);
  }
}
