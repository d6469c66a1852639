// `warm`: gives each run a way to start as a fork of a parent that has imported the program's libraries.

import { isDeepStrictEqual } from "node:util";
import { unlessAborted } from "../../runtime/abort.ts";
import type { Occupancy } from "../capacity/capacity.ts";
import type { Machine } from "../capacity/machine.ts";
import type { HostingParts, Launch } from "../launch.ts";
import { WARM_LIMITS } from "../limits.ts";
import { programEnvironment } from "../process/environment.ts";
import type { Started, Starter } from "../process/start.ts";
import type { ProgramSpec } from "../spec.ts";
import type { Parent } from "./parent.ts";
import { Warmer } from "./warmer.ts";

const USUAL_SIZE = { cols: 80, rows: 24 };
/** For each program that has a parent and no run, what lets that parent go. The longest unused is first. */
const unused = new Set<() => void>();

export function openWarm(
  spec: ProgramSpec,
  { env, log, clock }: HostingParts,
  machine: Machine,
  occupancy: Occupancy,
  plain: Starter,
): { start: Starter; close(): Promise<void> } {
  const said = new Set<string>();
  function warn(text: string): void {
    if (!said.has(text)) log.warn({ program: spec.id }, text);
    said.add(text);
  }
  const startsPlainly = (reason: string): void => warn(`A run starts plainly, not warm: ${reason}.`);
  const warmer = new Warmer(
    {
      launch: { command: spec.command, folder: spec.folder, env: programEnvironment(env, spec), reaches: [] },
      size: spec.size ?? USUAL_SIZE,
      userTasks: machine.userTasks,
      clock,
      counted: occupancy.warmParents,
    },
    { warn, ready: (libraries) => log.info({ program: spec.id, libraries }, "A program is warm") },
  );
  let runs = 0;
  let cancelIdle = (): void => {};

  function inUse(): void {
    cancelIdle();
    unused.delete(letGo);
  }

  function letGo(): void {
    inUse();
    warmer.letGo();
  }

  function idle(): void {
    cancelIdle = clock.after(WARM_LIMITS.idleMs, letGo);
    if (unused.add(letGo).size > WARM_LIMITS.idleParents) [...unused][0]?.();
  }

  async function fork(parent: Parent, launch: Launch, terminal: string): Promise<Started | undefined> {
    const answer = await parent.fork(launch, terminal);
    if (answer === "outdated") await warmer.replace(parent);
    if (typeof answer === "string") return undefined;
    if ("tree" in answer) return answer;
    startsPlainly(answer.refused);
    return undefined;
  }

  if (spec.sandbox) warn("The program starts plainly, not warm: a fork cannot be put in a sandbox.");
  else if (spec.warm === "at start") {
    void warmer.parent();
    idle();
  }

  return {
    async start(launch, terminal, signal) {
      if (spec.sandbox) return plain(launch, terminal, signal);
      if (!isDeepStrictEqual(launch.command.slice(1), spec.command.slice(1))) {
        startsPlainly("with own-files, the command must name its files by their paths from the folder");
        return plain(launch, terminal, signal);
      }
      runs++;
      inUse();
      const starting = unlessAborted(signal, warmer.parent()).then(
        async (parent) =>
          (parent && (await fork(parent, launch, terminal))) ?? plain(launch, terminal, signal),
      );
      const ended = (): void => {
        if (--runs === 0) idle();
      };
      void starting.then(({ exited }) => exited).then(ended, ended);
      return starting;
    },
    close() {
      inUse();
      return warmer.close();
    },
  };
}
