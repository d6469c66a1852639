// Measures what each running program takes: often while it works, and seldom while it waits.

import { setImmediate as nextTurn } from "node:timers/promises";
import type { Clock } from "../../runtime/clock.ts";
import type { Scope } from "../../runtime/scope.ts";
import { MB } from "../limits.ts";
import { memoryOf, type ProcessStat, sum, writtenBy } from "../process/proc.ts";
import type { Processes, ProcessTree } from "../process/processes.ts";

/** Memory is in bytes. Tasks are processes plus threads. */
export interface Amounts {
  memory: number;
  tasks: number;
}

export interface Usage extends Amounts {
  written: number;
  /** This is the processor time since the last input or output. */
  spinMs: number;
}

const TICK_MS = 100;
/** A program that has done nothing for so long is looked at only once in so many ticks. */
const RESTS = [
  { afterMs: 15_000, ticks: 20 },
  { afterMs: 1000, ticks: 5 },
];
/** A program has finished starting when it first rests after the earliest time, or else at the latest. */
const START_MS = { earliest: 300, latest: 10_000 };
const METERS_A_TURN = 10;
/** A share of common pages changes with no change in size: when a program writes to them, or others come and go. */
const SHARE_MS = 3000;

/** The meters of all the server's runs, and of the parents of warm programs, which take room but no seat. */
export class Meters {
  readonly active = new Set<Meter>();
  cameOrWentAt = 0;
  private ticking = false;

  constructor(
    private readonly scope: Scope,
    private readonly processes: Processes,
  ) {}

  get usages(): Usage[] {
    return [...this.active].map(({ usage }) => usage);
  }

  start(tree: ProcessTree, onChange: (usage: Usage) => void): Meter {
    const meter = new Meter(this, this.processes.clock, tree, onChange);
    if (!this.ticking) this.scope.after(TICK_MS, () => this.tick(1));
    this.ticking = true;
    return meter;
  }

  private async tick(count: number): Promise<void> {
    const due = [...this.active].filter((meter) => count % meter.ticksBetweenLooks === 0);
    // Starting a process is work, so a run at rest has no new ones.
    if (due.some((meter) => meter.ticksBetweenLooks === 1)) await this.processes.takeCensus();
    for (const [index, meter] of due.entries()) {
      if (index % METERS_A_TURN === METERS_A_TURN - 1) await nextTurn();
      if (this.active.has(meter)) meter.look();
    }
    this.ticking = this.active.size > 0;
    if (this.ticking) this.scope.after(TICK_MS, () => this.tick(count + 1));
  }
}

export class Meter {
  readonly usage: Usage = { memory: 0, tasks: 1, written: 0, spinMs: 0 };
  /** This is true once the run has finished starting, so that `usage` says what such a program takes. */
  settled = false;
  private readonly startedAt: number;
  private activeAt: number;
  private work = 0;
  private workedAt = 0;
  private processorMs = 0;
  private exchanged = false;
  /** This describes the processes when their memory was last measured, which costs far more than the rest. */
  private measured = { count: 0, residentBytes: 0, at: 0 };
  private measuring = false;

  constructor(
    private readonly meters: Meters,
    private readonly clock: Clock,
    private readonly tree: ProcessTree,
    private readonly onChange: (usage: Usage) => void,
  ) {
    this.startedAt = this.activeAt = meters.cameOrWentAt = clock.now();
    meters.active.add(this);
  }

  /** This is 1 while the run works. */
  get ticksBetweenLooks(): number {
    const quietMs = this.clock.now() - this.activeAt;
    return RESTS.find(({ afterMs }) => quietMs > afterMs)?.ticks ?? 1;
  }

  /** Says that the run had input or output. With `wake`, it is expected to work, and so is measured often. */
  noteExchange(wake: boolean): void {
    this.exchanged = true;
    if (wake) this.activeAt = this.clock.now();
  }

  stop(): void {
    this.meters.active.delete(this);
    this.meters.cameOrWentAt = this.clock.now();
  }

  look(): void {
    const processes = this.tree.read();
    const work = sum(processes.map((each) => each.work));
    const tasks = sum(processes.map((each) => each.threads));
    const worked = work !== this.work || tasks !== this.usage.tasks || processes.some(({ busy }) => busy);
    const age = this.clock.now() - this.startedAt;
    this.settled ||= age > (worked || this.measuring ? START_MS.latest : START_MS.earliest);
    // A write can take too little time to show as work.
    if (!worked && this.ticksBetweenLooks > 1 && !this.shareIsOld) return;
    if (worked) this.activeAt = this.workedAt = this.clock.now();
    this.work = work;
    this.usage.tasks = tasks;
    this.usage.written = Math.max(this.usage.written, sum(processes.map(writtenBy)));
    this.countSpin(sum(processes.map((each) => each.processorMs)));
    this.onChange(this.usage);
    if (!this.measuring) void this.measureMemory(processes);
  }

  private countSpin(processorMs: number): void {
    this.usage.spinMs = this.exchanged ? 0 : this.usage.spinMs + Math.max(0, processorMs - this.processorMs);
    this.processorMs = processorMs;
    this.exchanged = false;
  }

  /** Tells whether its share of the pages that it has in common with others may have changed since it was measured. */
  private get shareIsOld(): boolean {
    const { at } = this.measured;
    return at < Math.max(this.workedAt, this.meters.cameOrWentAt) && this.clock.now() - at > SHARE_MS;
  }

  private async measureMemory(processes: ProcessStat[]): Promise<void> {
    const now = { count: processes.length, residentBytes: sum(processes.map((each) => each.residentBytes)) };
    const before = this.measured;
    const sameSize = now.count === before.count && Math.abs(now.residentBytes - before.residentBytes) < MB;
    if (sameSize && !this.shareIsOld) return;
    this.measured = { ...now, at: this.clock.now() };
    this.measuring = true;
    let memory = 0;
    for (const each of processes) memory += await memoryOf(each);
    this.measuring = false;
    this.usage.memory = memory;
    if (this.meters.active.has(this)) this.onChange(this.usage);
  }
}
