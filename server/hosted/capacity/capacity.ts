// Who has a seat to run a program, and whether the machine has room for one more.
import { HOSTED_LIMITS } from "../limits.ts";
import { sum } from "../process/proc.ts";
import type { ProgramSpec } from "../spec.ts";
import { type Excess, SERVER_FULL } from "./allowance.ts";
import type { Machine } from "./machine.ts";
import type { Amounts, Meter } from "./meter.ts";

/** One visitor's copy of a program. */
export interface Occupant {
  readonly spec: ProgramSpec;
  /** When its visitor went away, by `performance.now()`. Undefined while they are there. */
  readonly goneSince: number | undefined;
  /** Undefined until its process has started. */
  readonly run: { meter: Meter; ending: boolean; endFor(excess: Excess): void } | undefined;
  /** Ends its whole session. */
  evict(): void;
}

/** `starting` is a shortage that may pass once the programs which are starting have been measured. */
export type Obstacle = "seats" | "machine" | "starting";

/** How long a reading of the machine serves a crowd that arrives at once. */
const READING_MS = 200;

export class Occupancy {
  readonly seated = new Set<Occupant>();
  /** The parent processes of warm programs, which take room but no seat. */
  readonly warmParents = new Set<Meter>();
  /** What each program took when copies of it last ran. */
  private readonly typical = new Map<ProgramSpec, Amounts>();
  private reading: { at: number; spare: Amounts; starting: Amounts } | undefined;

  constructor(private readonly machine: Machine) {}

  obstacleTo({ spec }: Occupant): Obstacle | undefined {
    if (spec.seats !== undefined && this.copiesOf(spec).length >= spec.seats) return "seats";
    if (this.seated.size >= this.machine.mostPrograms) return "machine";
    const { spare, starting } = this.read();
    const needs = this.needsOf(spec, HOSTED_LIMITS.unmeasuredRun);
    // With no program running, waiting would free no memory.
    const kinds: (keyof Amounts)[] = this.seated.size === 0 ? ["tasks"] : ["memory", "tasks"];
    if (kinds.some((kind) => needs[kind] > spare[kind])) return "machine";
    return kinds.some((kind) => needs[kind] + starting[kind] > spare[kind]) ? "starting" : undefined;
  }

  add(occupant: Occupant): void {
    const reading = this.read();
    reading.starting = total([reading.starting, this.needsOf(occupant.spec, HOSTED_LIMITS.unmeasuredStart)]);
    this.seated.add(occupant);
  }

  remove(occupant: Occupant): void {
    if (this.seated.delete(occupant)) this.reading = undefined;
  }

  copiesOf(spec: ProgramSpec): Occupant[] {
    return [...this.seated].filter((each) => each.spec === spec);
  }

  /** Programs that are each within their allowance can still be too much together. It looks at them all, so let it take a turn. */
  readonly relieveMemory = (): void => {
    const runs = [...this.seated].flatMap(({ run }) => (run && !run.ending ? [run] : []));
    const meters = [...runs.map(({ meter }) => meter), ...this.warmParents];
    const used = sum(meters.map(({ usage }) => usage.memory)) + process.memoryUsage.rss();
    if (runs.length < 2 || used <= this.machine.total.memory) return;
    runs.sort((a, b) => b.meter.usage.memory - a.meter.usage.memory)[0]?.endFor(SERVER_FULL);
  };

  /** A program that is still starting counts as a whole one on top of what it has already taken. */
  private read(): { spare: Amounts; starting: Amounts } {
    if (this.reading && performance.now() - this.reading.at < READING_MS) return this.reading;
    const seated = [...this.seated];
    for (const spec of new Set(seated.map((each) => each.spec))) this.learn(spec);
    const meters = [...seated.flatMap(({ run }) => run?.meter ?? []), ...this.warmParents];
    this.reading = {
      at: performance.now(),
      spare: this.machine.spare(total(meters.map(({ usage }) => usage))),
      starting: total(
        seated
          .filter(({ run }) => !run?.meter.settled)
          .map(({ spec }) => this.needsOf(spec, HOSTED_LIMITS.unmeasuredStart)),
      ),
    };
    return this.reading;
  }

  /** The lower median, so that one runaway copy does not keep everyone out. */
  private learn(spec: ProgramSpec): void {
    const usages = this.copiesOf(spec).flatMap(({ run }) =>
      run?.meter.settled && !run.ending ? [run.meter.usage] : [],
    );
    const median = (kind: keyof Amounts): number =>
      usages.map((usage) => usage[kind]).sort((a, b) => a - b)[(usages.length - 1) >> 1] ?? 0;
    if (usages.length > 0) this.typical.set(spec, { memory: median("memory"), tasks: median("tasks") });
  }

  private needsOf(spec: ProgramSpec, guess: Amounts): Amounts {
    return (this.seated.size > 0 && this.typical.get(spec)) || guess;
  }
}

function total(amounts: Amounts[]): Amounts {
  return { memory: sum(amounts.map((each) => each.memory)), tasks: sum(amounts.map((each) => each.tasks)) };
}
