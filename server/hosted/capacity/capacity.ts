// Who has a seat to run a program, and whether the machine has room for one more.
import type { Clock } from "../../runtime/clock.ts";
import type { Tab } from "../../runtime/fair-share.ts";
import type { SessionInfo } from "../../runtime/program.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import { sum } from "../process/proc.ts";
import type { ProgramSpec } from "../spec.ts";
import { type Excess, SERVER_FULL } from "./allowance.ts";
import type { Machine } from "./machine.ts";
import type { Amounts, Meter, Meters } from "./meter.ts";

/** A session that has a seat, or waits for one. */
export interface SeatHolder extends Tab {
  readonly spec: ProgramSpec;
  readonly session: SessionInfo;
  /** This is when its player went away, or undefined while they are there. */
  readonly goneSince: number | undefined;
  /** Its session or its run has ended, and the seat will soon be free. */
  readonly leaving: boolean;
  /** There is no run until its process has started. */
  readonly run: { meter: Meter; ending: boolean; endFor(excess: Excess): void } | undefined;
  /** Ends its whole session. A browser that is attached is told the `reason`. */
  evict(reason?: string): void;
}

/** `starting` is a shortage that may pass once the programs which are starting have been measured. */
export type Obstacle = "seats" | "machine" | "starting";

/** One reading of the machine serves for this long, so that a crowd which arrives at once shares it. */
const READING_MS = 200;

export class Capacity {
  readonly seated = new Set<SeatHolder>();
  /** This is what a run of each program took when it was last measured. */
  private readonly typical = new WeakMap<ProgramSpec, Amounts>();
  private reading: { at: number; spare: Amounts; starting: Amounts } | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly meters: Meters,
    private readonly clock: Clock,
  ) {}

  obstacleTo(holder: SeatHolder): Obstacle | undefined {
    const { spec } = holder;
    if (spec.seats !== undefined && this.holdersOf(spec).length >= spec.seats) return "seats";
    if (this.seated.size >= this.machine.mostRuns) return "machine";
    const { spare, starting } = this.read();
    const needs = this.needsOf(holder, HOSTED_LIMITS.unmeasuredRun);
    // With no program running, waiting would free no memory.
    const kinds: (keyof Amounts)[] = this.seated.size === 0 ? ["tasks"] : ["memory", "tasks"];
    if (kinds.some((kind) => needs[kind] > spare[kind])) return "machine";
    return kinds.some((kind) => needs[kind] + starting[kind] > spare[kind]) ? "starting" : undefined;
  }

  add(holder: SeatHolder): void {
    const reading = this.read();
    reading.starting = total([reading.starting, this.needsOf(holder, HOSTED_LIMITS.unmeasuredStart)]);
    this.seated.add(holder);
  }

  remove(holder: SeatHolder): void {
    if (this.seated.delete(holder)) this.reading = undefined;
  }

  holdersOf(spec: ProgramSpec): SeatHolder[] {
    return [...this.seated].filter((each) => each.spec.id === spec.id);
  }

  /** Runs that are each within their allowance can still be too much together. Callers `schedule` this, as it is slow. */
  readonly relieveMemory = (): void => {
    const all = [...this.seated].flatMap(({ run }) => run ?? []);
    const runs = all.filter(({ ending }) => !ending);
    const leaving = sum(all.filter(({ ending }) => ending).map(({ meter }) => meter.usage.memory));
    const used = total(this.meters.usages).memory - leaving + process.memoryUsage.rss();
    if (runs.length < 2 || used <= this.machine.total.memory) return;
    runs.sort((a, b) => b.meter.usage.memory - a.meter.usage.memory)[0]?.endFor(SERVER_FULL);
  };

  /** A program that is still starting counts as a whole one on top of what it has already taken. */
  private read(): { spare: Amounts; starting: Amounts } {
    if (this.reading && this.clock.now() - this.reading.at < READING_MS) return this.reading;
    const seated = [...this.seated];
    for (const spec of new Set(seated.map((each) => each.spec))) this.learn(spec);
    this.reading = {
      at: this.clock.now(),
      spare: this.machine.spare(total(this.meters.usages)),
      starting: total(
        seated
          .filter(({ run }) => !run?.meter.settled)
          .map((holder) => this.needsOf(holder, HOSTED_LIMITS.unmeasuredStart)),
      ),
    };
    return this.reading;
  }

  /** Notes the lower median of a program's runs, so that one runaway does not keep everyone out. */
  private learn(spec: ProgramSpec): void {
    const usages = this.holdersOf(spec).flatMap(({ run }) =>
      run?.meter.settled && !run.ending ? [run.meter.usage] : [],
    );
    const median = (kind: keyof Amounts): number =>
      usages.map((usage) => usage[kind]).sort((a, b) => a - b)[(usages.length - 1) >> 1] ?? 0;
    if (usages.length > 0) this.typical.set(spec, { memory: median("memory"), tasks: median("tasks") });
  }

  /** Gives what a run of this program is expected to take. `guess` serves until one has been measured. */
  private needsOf(holder: SeatHolder, guess: Amounts): Amounts {
    const { spec } = holder;
    const measured = this.seated.size > 0 && this.typical.get(spec);
    if (measured) return measured;
    return spec.warm && (this.holdersOf(spec)[0] ?? holder) === holder ? HOSTED_LIMITS.firstFork : guess;
  }
}

function total(amounts: Amounts[]): Amounts {
  return { memory: sum(amounts.map((each) => each.memory)), tasks: sum(amounts.map((each) => each.tasks)) };
}
