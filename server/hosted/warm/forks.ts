// The runs that one parent has been asked for, from the request to the exit.
import { setTimeout as sleep } from "node:timers/promises";
import { lowerPriority } from "../process/priority.ts";
import { ProcessTree } from "../process/process-tree.ts";
import type { Started } from "../process/start.ts";

export type Answer = Started | { refused: string } | "outdated" | "gone";

const ORPHAN_POLL_MS = 100;

export class Forks {
  /** By the run's mark. */
  private readonly asked = new Map<string, (answer: Answer) => void>();
  private readonly running = new Map<number, { tree: ProcessTree; exit: (code: number) => void }>();

  get count(): number {
    return this.asked.size + this.running.size;
  }

  expect(mark: string): Promise<Answer> {
    return new Promise((resolve) => this.asked.set(mark, resolve));
  }

  hear([kind, subject = "", detail = ""]: string[]): void {
    if (kind === "exited") {
      this.running.get(Number(subject))?.exit(Number(detail));
      this.running.delete(Number(subject));
      return;
    }
    const answer = this.asked.get(subject);
    this.asked.delete(subject);
    if (kind === "started") answer?.(this.adopt(Number(detail), subject));
    else answer?.(kind === "outdated" ? kind : { refused: detail });
  }

  /** The parent has gone, and its runs go on. Nobody can learn their exit codes now, so those count as 0. */
  orphan(): void {
    for (const answer of this.asked.values()) answer("gone");
    for (const { tree, exit } of this.running.values()) void leaderGone(tree).then(() => exit(0));
    this.asked.clear();
    this.running.clear();
  }

  /** The fork leads a session by now, and waits for the signal. */
  private adopt(pid: number, mark: string): Started {
    const tree = new ProcessTree(pid, mark);
    const exited = new Promise<number>((exit) => this.running.set(pid, { tree, exit }));
    lowerPriority(pid);
    try {
      process.kill(pid, "SIGCONT");
    } catch {
      // It has been killed already, which the parent reports.
    }
    return { tree, exited };
  }
}

async function leaderGone(tree: ProcessTree): Promise<void> {
  while (tree.read().some(({ pid, dead }) => pid === tree.leader && !dead))
    await sleep(ORPHAN_POLL_MS, undefined, { ref: false });
}
