// How much memory and how many tasks there are for hosted programs, in all and just now.

import { totalmem } from "node:os";
import { HOSTED_LIMITS } from "../limits.ts";
import { statOf } from "../process/proc.ts";
import { type Ceiling, findCeilings, userTaskLimit } from "./ceilings.ts";
import type { Amounts } from "./meter.ts";

export class Machine {
  /** Tasks are infinite where nothing limits them. */
  readonly total: Amounts;
  /** Programs are given this process limit, which is a little below the server's own. */
  readonly userTasks: number | undefined;
  /** There may be this many runs at once, whatever they take. */
  readonly mostRuns: number;
  private readonly ceilings: Ceiling[];

  /** `root` is where /proc and /sys are found. */
  constructor(env: NodeJS.ProcessEnv, root = "/") {
    this.ceilings = findCeilings(env, root);
    const { memory, tasks } = this.lowest(({ most }) => most);
    this.total = { memory: Math.min(memory, totalmem()), tasks };
    const limit = userTaskLimit(root);
    this.userTasks = limit && Math.max(1, limit - HOSTED_LIMITS.tasksKeptForServer);
    this.mostRuns = this.ceilings.length > 0 ? Number.POSITIVE_INFINITY : HOSTED_LIMITS.runsWhereUnmeasured;
  }

  /** Returns what newcomers may take when running programs take `programs`. It may be negative. */
  spare(programs: Amounts): Amounts {
    const ours = {
      memory: programs.memory + process.memoryUsage.rss(),
      tasks: programs.tasks + (statOf(process.pid)?.threads ?? 0),
    };
    const { memory, fewestTasks, shareOfTasks } = HOSTED_LIMITS.headroom;
    return this.lowest(({ of, most, used }) => {
      const headroom = of === "memory" ? memory : Math.max(fewestTasks, Math.ceil(most * shareOfTasks));
      return most - used(ours) - headroom;
    });
  }

  private lowest(amount: (ceiling: Ceiling) => number): Amounts {
    const of = (kind: keyof Amounts): number =>
      Math.min(...this.ceilings.filter((ceiling) => ceiling.of === kind).map(amount));
    return { memory: of("memory"), tasks: of("tasks") };
  }
}
