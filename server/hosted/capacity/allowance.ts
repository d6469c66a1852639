// What one run of a program may take, and what its player is told when it takes more.
import { HOSTED_LIMITS, MB } from "../limits.ts";
import type { ProgramSpec } from "../spec.ts";
import type { Amounts, Usage } from "./meter.ts";

export interface Excess {
  limit: keyof Usage | "server memory" | "veto";
  /** It completes the sentence "The program was ended because". */
  reason: string;
}

export const SERVER_FULL: Excess = {
  limit: "server memory",
  reason: "the server ran out of memory, and this program was using the most",
};

export function allowanceOf({ memoryMb }: ProgramSpec, total: Amounts): Usage {
  const { share, atLeast, atMost } = HOSTED_LIMITS.tasks;
  return {
    memory: (memoryMb ?? Math.floor((total.memory * HOSTED_LIMITS.memoryShare) / MB)) * MB,
    tasks: Math.min(atMost, Math.max(atLeast, Math.floor(total.tasks * share))),
    written: HOSTED_LIMITS.writtenBytes,
    spinMs: HOSTED_LIMITS.spinMs,
  };
}

export function excessOf(usage: Usage, allowed: Usage): Excess | undefined {
  if (usage.memory > allowed.memory)
    return { limit: "memory", reason: `it used more than ${allowed.memory / MB} MB of memory` };
  if (usage.tasks > allowed.tasks)
    return { limit: "tasks", reason: `it had more than ${allowed.tasks} processes and threads` };
  if (usage.spinMs > allowed.spinMs)
    return {
      limit: "spinMs",
      reason: `it worked for ${allowed.spinMs / 1000} seconds with no input or output`,
    };
  return usage.written > allowed.written ? wroteTooMuch(allowed) : undefined;
}

export function wroteTooMuch(allowed: Usage): Excess {
  return { limit: "written", reason: `it wrote more than ${allowed.written / MB} MB to files` };
}
