// Runs a command to its end, confined as a run is, with no terminal and no visitor. A build is run in this way.
import { open } from "node:fs/promises";
import { join } from "node:path";
import { SYSTEM_CLOCK, within } from "../../runtime/clock.ts";
import type { Launch } from "../launch.ts";
import { Processes } from "../process/processes.ts";
import { newScratchFolder, removeFolder } from "../process/scratch.ts";
import { shellStarter } from "../process/start.ts";
import type { ProgramSpec } from "../spec.ts";
import { Confinement } from "./confinement.ts";
import { reachFor } from "./grants.ts";
import type { ViewParts } from "./view.ts";

export interface Outcome {
  /** It is undefined if the command took too long, and was ended. */
  code: number | undefined;
  /** This has the standard output and the standard error together. */
  output: string;
}

/** `launch` is what `launchOf` gives for `spec`, with any command, folder, variables and further paths. */
export async function runConfined(
  spec: ProgramSpec,
  launch: Launch,
  parts: ViewParts,
  limitMs: number,
): Promise<Outcome> {
  const processes = new Processes(SYSTEM_CLOCK);
  const temporary = await newScratchFolder();
  const log = join(temporary, ".output");
  const reaches = [...launch.reaches, { path: temporary, writable: true }];
  const own = { ...launch, env: { ...launch.env, TMPDIR: temporary, TERM: "dumb" }, reaches };
  try {
    // The command could replace the file, for example by a link to a secret. The one that was made here is read.
    const output = await open(log, "w+");
    try {
      const confined = { ...spec, command: launch.command, sandbox: false };
      const { tree, exited } =
        process.platform === "linux"
          ? new Confinement(processes).start(own, log, reachFor(confined, parts)(own))
          : await shellStarter(processes)(own, log, new AbortController().signal);
      const code = await within(limitMs, exited);
      if (code === undefined) tree.kill();
      await exited;
      await tree.end();
      return { code, output: await output.readFile("utf8") };
    } finally {
      await output.close();
    }
  } finally {
    await removeFolder(temporary);
  }
}
