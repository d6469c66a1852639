// Puts a process behind the server, both for the processor and when the kernel runs out of memory.

import { writeFileSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { codeOf } from "../../config/operator-error.ts";
import { HOSTED_LIMITS } from "../limits.ts";

const NICEST = 19;
const KILL_FIRST = "1000";
/** Without privileges, the kernel takes one change to any session's priority in this time. */
const GROUP_CHANGE_MS = 100;

const niceness = (): number => Math.min(NICEST, getPriority() + HOSTED_LIMITS.niceSteps);
/** Sessions whose change the kernel has not yet taken, oldest first. */
const sessions: number[] = [];

/** `leader` leads a session of its own. */
export function lowerPriority(leader: number): void {
  attempt(() => setPriority(leader, niceness()));
  attempt(() => writeFileSync(`/proc/${leader}/oom_score_adj`, KILL_FIRST));
  if (sessions.push(leader) === 1) lowerSessions();
}

/** Linux may share the processor between sessions first, and `nice` then counts only within one. */
function lowerSessions(): void {
  while (sessions.length > 0) {
    const failure = attempt(() => writeFileSync(`/proc/${sessions[0]}/autogroup`, String(niceness())));
    if (failure === "EAGAIN") return void setTimeout(lowerSessions, GROUP_CHANGE_MS).unref();
    sessions.shift();
  }
}

/** Gives the code of a failure: the process may have gone, or the system may have no such setting. */
function attempt(change: () => void): string | undefined {
  try {
    change();
    return undefined;
  } catch (error) {
    return codeOf(error);
  }
}
