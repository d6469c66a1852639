// Keeps track of which processes belong to which run, and ends a run together with everything that it started.
import { writeFileSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";
import { codeOf } from "../../config/operator-error.ts";
import { type Clock, sleep } from "../../runtime/clock.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import { call } from "./libc.ts";
import { type ProcessStat, processIds, readSlowText, statOf } from "./proc.ts";

/** Every descendant inherits this variable, even one that leaves the process group and the session. */
export const TREE_MARK = "TERMCADE_PROGRAM";

const FIRST_PAUSE_MS = 4;
/** A tree is killed up to this many times, because a dying process may have forked meanwhile. */
const SWEEPS = 20;
const SWEEP_PAUSE_MS = 20;
const PROCESSES_A_TURN = 100;
const NICEST = 19;
/** With this `oom_score_adj`, a process is the first to go when the kernel runs out of memory. */
export const KILL_FIRST = "1000";
const WNOHANG = 1;
/** Without privileges, the kernel takes one change to any session's priority in this time. */
const GROUP_CHANGE_MS = 100;

export class Processes {
  readonly trees = new Set<ProcessTree>();
  /** This has every process that a census has seen, so that each is looked into once. */
  private readonly owners = new Map<number, ProcessTree | undefined>();
  private readonly censuses = pLimit(1);
  private nextCensus: Promise<void> | undefined;
  private readonly groupChanges = pLimit(1);
  /** These functions wait for the exit codes of the server's children, by their ids. */
  private readonly children = new Map<number, (code: number) => void>();

  /** `userTasks` is how many tasks the server's user may have before a run can start no more. */
  constructor(
    readonly clock: Clock,
    readonly userTasks?: number,
  ) {}

  /** Resolves with the exit code of a child that Node does not know of. */
  exitOf(pid: number): Promise<number> {
    return new Promise((resolve) => {
      if (this.children.size === 0) process.on("SIGCHLD", this.reap);
      this.children.set(pid, resolve);
      this.reap();
    });
  }

  private readonly reap = (): void => {
    const status = Buffer.alloc(4);
    for (const [pid, resolve] of this.children) {
      if (call("waitpid", pid, status, WNOHANG) === 0) continue;
      this.children.delete(pid);
      const signal = status.readUInt8(0) & 0x7f;
      resolve(signal ? 128 + signal : status.readUInt8(1));
    }
    if (this.children.size === 0) process.off("SIGCHLD", this.reap);
  };

  /**
   * Follows a new process that leads a session and has `mark` as its TREE_MARK. The process is put behind the server,
   * both for the processor and for when the kernel runs out of memory.
   */
  follow(leader: number, mark: string): ProcessTree {
    const tree = new ProcessTree(this, leader, mark);
    this.trees.add(tree);
    this.assign(leader, tree.startedAt, tree);
    failureOf(() => setPriority(leader, niceness()));
    failureOf(() => writeFileSync(`/proc/${leader}/oom_score_adj`, KILL_FIRST));
    // Linux may share the processor between sessions first, and `nice` then counts only within one.
    void this.groupChanges(async () => {
      while (failureOf(() => writeFileSync(`/proc/${leader}/autogroup`, String(niceness()))) === "EAGAIN")
        await sleep(this.clock, GROUP_CHANGE_MS);
    });
    return tree;
  }

  /** A census goes through /proc for the trees' new processes. Callers share one, but never one that has begun. */
  takeCensus(): Promise<void> {
    this.nextCensus ??= this.censuses(async () => {
      await nextTurn();
      this.nextCensus = undefined;
      const present = new Set(processIds());
      for (const pid of this.owners.keys()) if (!present.has(pid)) this.owners.delete(pid);
      for (const [index, pid] of [...present].filter((each) => !this.owners.has(each)).entries()) {
        if (index % PROCESSES_A_TURN === PROCESSES_A_TURN - 1) await nextTurn();
        const stat = statOf(pid);
        const tree = stat && (await this.treeOf(stat));
        if (stat && !this.owners.has(pid)) this.assign(pid, stat.startedAt, tree);
      }
    });
    return this.nextCensus;
  }

  private assign(pid: number, startedAt: number, tree: ProcessTree | undefined): void {
    // A census can find a warm run while it is still just a child of its parent.
    this.owners.get(pid)?.members.delete(pid);
    this.owners.set(pid, tree);
    tree?.members.set(pid, startedAt);
  }

  private async treeOf({ pid, parent, session, startedAt }: ProcessStat): Promise<ProcessTree | undefined> {
    const older = [...this.trees].filter((tree) => tree.startedAt <= startedAt);
    const related =
      older.find(({ leader }) => leader === session) ??
      older.find((tree) => tree === this.owners.get(parent));
    if (related || older.length === 0 || parent === process.pid) return related;
    const variables = (await readSlowText(`/proc/${pid}/environ`)).split("\0");
    return older.find(({ mark }) => variables.includes(`${TREE_MARK}=${mark}`));
  }
}

/** A run's first process, with everything that it started. */
export class ProcessTree {
  readonly startedAt: number;
  /** This maps each member's id to the time at which it started. */
  readonly members = new Map<number, number>();

  constructor(
    private readonly processes: Processes,
    readonly leader: number,
    readonly mark: string,
  ) {
    this.startedAt = statOf(leader)?.startedAt ?? 0;
  }

  /** Returns the present state of the members that the last census found. */
  read(): ProcessStat[] {
    return [...this.members].flatMap(([pid, startedAt]) => {
      const stat = statOf(pid);
      if (stat?.startedAt === startedAt) return [stat];
      this.members.delete(pid);
      return [];
    });
  }

  async has(pid: number): Promise<boolean> {
    if (!this.members.has(pid)) await this.processes.takeCensus();
    return this.members.has(pid);
  }

  kill(): void {
    // Once the tree has ended, its ids may be another's.
    if (!this.processes.trees.has(this)) return;
    signal(-this.leader, "SIGKILL");
    for (const { pid } of this.read()) signal(pid, "SIGKILL");
  }

  /** Hangs up on the tree, and kills what is left of it after a moment. It resolves as soon as all has gone. */
  async end(): Promise<void> {
    const { clock, trees } = this.processes;
    signal(-this.leader, "SIGHUP");
    const deadline = clock.now() + HOSTED_LIMITS.hangUpMs;
    for (let pause = FIRST_PAUSE_MS; clock.now() < deadline && (await this.lives()); pause *= 2)
      await sleep(clock, Math.min(pause, deadline - clock.now()));
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      this.kill();
      if (!(await this.lives())) break;
      await sleep(clock, SWEEP_PAUSE_MS);
    }
    trees.delete(this);
  }

  private async lives(): Promise<boolean> {
    // Without /proc, the process group must do.
    if (this.startedAt === 0) return signal(-this.leader, 0);
    const anyAlive = (): boolean => this.read().some(({ dead }) => !dead);
    if (anyAlive()) return true;
    await this.processes.takeCensus();
    return anyAlive();
  }
}

/** Returns the `nice` value of a run. */
export function niceness(): number {
  return Math.min(NICEST, getPriority() + HOSTED_LIMITS.niceSteps);
}

/** Returns false if there is no such process. */
export function signal(target: number, name: NodeJS.Signals | 0): boolean {
  return failureOf(() => process.kill(target, name)) !== "ESRCH";
}

/** Returns the code of the error, if there is one. The process may have gone, or the system may lack the setting. */
function failureOf(act: () => void): string | undefined {
  try {
    act();
    return undefined;
  } catch (error) {
    return codeOf(error);
  }
}
