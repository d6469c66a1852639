// Confines a process with all that this kernel offers to a user without privileges.
// docs/sandbox.md says what holds at each version of Landlock.
import { closeSync, readdirSync } from "node:fs";
import { codeOf, orUndefined } from "../../config/operator-error.ts";
import type { Launch } from "../launch.ts";
import { call, ints, longs } from "../process/libc.ts";
import { readText, statOf } from "../process/proc.ts";
import type { Processes } from "../process/processes.ts";
import { type SetupCall, spawnAfter } from "../process/spawn.ts";
import { type Started, startProcess } from "../process/start.ts";
import { numberOf } from "../process/system-calls.ts";
import { ABI, type Grant, landlockAbi, openRuleset } from "./landlock.ts";
import { filterFor, INSTRUCTION_BYTES } from "./seccomp.ts";

/** What one process may reach, beside its terminal. */
export interface Reach {
  grants: Grant[];
  /** It needs a Unix socket. */
  sockets: boolean;
}

/** What the kernel is given to hold a process to its reach. Each is undefined where the kernel lacks it. */
export interface Restrictions {
  /** This is the descriptor of a Landlock ruleset. */
  ruleset: number | undefined;
  filter: Buffer | undefined;
}

const PR_SET_DUMPABLE = 4;
const PR_SET_SECCOMP = 22;
const PR_SET_NO_NEW_PRIVS = 38;
const SECCOMP_MODE_FILTER = 2;
const CLONE_NEWUSER = 0x10000000;
const CAPABILITIES_VERSION = 0x20080522;
const CAP_DAC_OVERRIDE = 1 << 1;
const CAP_DAC_READ_SEARCH = 1 << 2;

/** This needs Linux. */
export class Confinement {
  readonly abi = landlockAbi();
  readonly hasFilters = hasSeccompFilters();
  /** Every confined process makes these calls. */
  private readonly common: SetupCall[] = [["prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0], ...dropCapabilities()];
  /** If this is true, a run can read the environment of the processes that started the server, such as npm. */
  readonly showsStarters: boolean = false;

  constructor(private readonly processes: Processes) {
    if (this.abi >= ABI.files) return;
    // Other processes of the user then cannot read the server's environment or memory.
    call("prctl", PR_SET_DUMPABLE, 0, 0, 0, 0);
    // Nor can a process look into one that has more capabilities, or that is outside its user namespace.
    if (capabilities() !== 0n) return;
    const unshare: SetupCall = ["unshare", CLONE_NEWUSER];
    if (works(unshare)) this.common.push(unshare);
    else this.showsStarters = true;
  }

  /** Starts a confined process, which makes the calls of `first` beforehand. */
  start(launch: Launch, terminal: string, reach: Reach, first: SetupCall[] = []): Started {
    return this.withRestrictions(reach, terminal, ({ ruleset, filter }) => {
      const calls = [...first, ...this.common];
      if (ruleset !== undefined) calls.push(["syscall", numberOf("landlock_restrict_self"), ruleset, 0]);
      // The kernel takes the filter's length and address. The filter is also passed, so that it is not collected.
      const program = filter && longs(filter.length / INSTRUCTION_BYTES, filter);
      if (program) calls.push(["prctl", PR_SET_SECCOMP, SECCOMP_MODE_FILTER, program, filter, 0]);
      return startProcess(
        this.processes,
        { ...launch, env: this.environmentFor(launch, reach) },
        terminal,
        calls,
      );
    });
  }

  /** python/sitecustomize.py must know if the process is refused Unix sockets. */
  environmentFor({ env }: Launch, { sockets }: Reach): NodeJS.ProcessEnv {
    return this.hasFilters && this.abi < ABI.sockets && !sockets ? { ...env, TERMCADE_NO_SOCKETS: "1" } : env;
  }

  /** The restrictions are good until `use` returns. */
  withRestrictions<Result>(
    { grants, sockets }: Reach,
    terminal: string,
    use: (restrictions: Restrictions) => Result,
  ): Result {
    const { abi } = this;
    const filter = this.hasFilters ? filterFor({ abi, sockets, serverIds }) : undefined;
    const ruleset = abi > 0 ? openRuleset([...grants, { path: terminal, access: "write" }], abi) : undefined;
    try {
      return use({ ruleset, filter });
    } finally {
      if (ruleset !== undefined) closeSync(ruleset);
    }
  }
}

/** The call names no filter. A kernel that has filters complains of that, with EFAULT. */
function hasSeccompFilters(): boolean {
  try {
    return call("prctl", PR_SET_SECCOMP, SECCOMP_MODE_FILTER, 0, 0, 0) === 0;
  } catch (error) {
    return codeOf(error) === "EFAULT";
  }
}

function works(setup: SetupCall): boolean {
  const pid = orUndefined(() => spawnAfter({ optional: [], required: [setup], commands: [], env: {} }));
  return pid !== undefined && call("waitpid", pid, 0, 0) > 0;
}

function capabilities(): bigint {
  return BigInt(`0x${/^CapPrm:\s*(\w+)/m.exec(readText("/proc/self/status"))?.[1] ?? 0}`);
}

/** Of root's powers, a program keeps only that of passing over file permissions: its folder may be another user's. */
function dropCapabilities(): SetupCall[] {
  const held = capabilities();
  if (held === 0n) return [];
  const kept = Number(held & BigInt(CAP_DAC_OVERRIDE) || held & BigInt(CAP_DAC_READ_SEARCH));
  // These are the effective, permitted and inheritable sets, for the first 32 capabilities and for the rest.
  return [["capset", ints(CAPABILITIES_VERSION, 0), ints(kept, kept, kept, 0, 0, 0)]];
}

/** Lists the process that started the server, the one that started that, and so on. */
export function startersOf(pid: number): number[] {
  const parent = statOf(pid)?.parent;
  return parent ? [parent, ...startersOf(parent)] : [];
}

/** Lists what `kill` could name to reach the server: a thread of it, a starter, a group of theirs, or everyone. */
function serverIds(): number[] {
  const family = [process.pid, ...startersOf(process.pid)];
  const groups = family.flatMap((pid) => -(statOf(pid)?.group ?? 0) || []);
  return [...new Set([-1, ...family, ...groups, ...readdirSync("/proc/self/task").map(Number)])];
}
