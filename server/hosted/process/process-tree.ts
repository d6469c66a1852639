// A hosted program together with everything that it started.

import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { HOSTED_LIMITS } from "../limits.ts";
import { type ProcessStat, processIds, readSlowText, statOf } from "./proc.ts";

/** A variable that every descendant inherits, even one that leaves the process group and the session. */
export const TREE_MARK = "TERMCADE_PROGRAM";

const FIRST_PAUSE_MS = 4;
/** A dying process may have forked meanwhile. */
const SWEEPS = 20;
const SWEEP_PAUSE_MS = 20;
const PROCESSES_A_TURN = 100;

const trees = new Set<ProcessTree>();
/** Every process that a census has seen, so that each is looked into once. */
const owners = new Map<number, ProcessTree | undefined>();
let lastCensus: Promise<void> = Promise.resolve();
let nextCensus: Promise<void> | undefined;

export class ProcessTree {
  readonly startedAt: number;
  /** When each member started, by its id. */
  private readonly members = new Map<number, number>();

  /** `leader` leads a session, and has `mark` as its TREE_MARK. */
  constructor(
    readonly leader: number,
    readonly mark: string,
  ) {
    trees.add(this);
    this.startedAt = statOf(leader)?.startedAt ?? 0;
    this.adopt(leader, this.startedAt);
  }

  adopt(pid: number, startedAt: number): void {
    // A census can find a warm run while it is still just a child of its parent.
    owners.get(pid)?.members.delete(pid);
    this.members.set(pid, startedAt);
    owners.set(pid, this);
  }

  /** Its processes as they are now, of those that the last census found. */
  read(): ProcessStat[] {
    return [...this.members].flatMap(([pid, startedAt]) => {
      const stat = statOf(pid);
      if (stat?.startedAt === startedAt) return [stat];
      this.members.delete(pid);
      return [];
    });
  }

  kill(): void {
    // Once it has ended, its ids may be another's.
    if (!trees.has(this)) return;
    signal(-this.leader, "SIGKILL");
    for (const { pid } of this.read()) signal(pid, "SIGKILL");
  }

  /** Hangs up on it, and kills what is left after a moment. Resolves as soon as it has all gone. */
  async end(): Promise<void> {
    signal(-this.leader, "SIGHUP");
    const deadline = performance.now() + HOSTED_LIMITS.hangUpMs;
    for (let pause = FIRST_PAUSE_MS; performance.now() < deadline && (await this.lives()); pause *= 2)
      await sleep(Math.max(0, Math.min(pause, deadline - performance.now())));
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      this.kill();
      if (!(await this.lives())) break;
      await sleep(SWEEP_PAUSE_MS);
    }
    trees.delete(this);
  }

  private async lives(): Promise<boolean> {
    // Without /proc, the process group must do.
    if (this.startedAt === 0) return signal(-this.leader, 0);
    const anyAlive = (): boolean => this.read().some(({ dead }) => !dead);
    if (anyAlive()) return true;
    await takeCensus();
    return anyAlive();
  }
}

/** Finds the trees' new processes. Callers share a census, but never one that has already begun. */
export function takeCensus(): Promise<void> {
  nextCensus ??= lastCensus.then(nextTurn).then(() => {
    nextCensus = undefined;
    lastCensus = findNewProcesses();
    return lastCensus;
  });
  return nextCensus;
}

async function findNewProcesses(): Promise<void> {
  const present = new Set(processIds());
  for (const pid of owners.keys()) if (!present.has(pid)) owners.delete(pid);
  for (const [index, pid] of [...present].filter((each) => !owners.has(each)).entries()) {
    if (index % PROCESSES_A_TURN === PROCESSES_A_TURN - 1) await nextTurn();
    const stat = statOf(pid);
    if (!stat) continue;
    const tree = await treeOf(stat);
    if (tree) tree.adopt(pid, stat.startedAt);
    else owners.set(pid, undefined);
  }
}

async function treeOf({ pid, parent, session, startedAt }: ProcessStat): Promise<ProcessTree | undefined> {
  const older = [...trees].filter((tree) => tree.startedAt <= startedAt);
  const related =
    older.find(({ leader }) => leader === session) ?? older.find((tree) => tree === owners.get(parent));
  if (related || older.length === 0 || parent === process.pid) return related;
  const variables = (await readSlowText(`/proc/${pid}/environ`)).split("\0");
  return older.find(({ mark }) => variables.includes(`${TREE_MARK}=${mark}`));
}

/** False if there is no such process. */
function signal(target: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, name);
  } catch {
    return false;
  }
}
