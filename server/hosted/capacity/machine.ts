// How much memory and how many tasks there are for hosted programs, in all and just now.

import { totalmem } from "node:os";
import { join } from "node:path";
import { HOSTED_LIMITS, KB, MB } from "../limits.ts";
import { field, processIds, readText, statOf, sum } from "../process/proc.ts";
import type { Amounts } from "./meter.ts";

/** A ceiling caps the memory or the tasks. It comes from the machine, a container, a dyno or a user's limit. */
interface Ceiling {
  of: keyof Amounts;
  most: number;
  /** `ours` is what the server and its programs take. */
  used: (ours: Amounts) => number;
}

/** These are the files' names in versions 1 and 2 of control groups. */
const CGROUP_MEMORY = [
  {
    most: "memory.limit_in_bytes",
    used: "memory.usage_in_bytes",
    prefix: "total_",
    mapped: "total_mapped_file",
  },
  { most: "memory.max", used: "memory.current", prefix: "", mapped: "file_mapped" },
];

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
    const container = [...containerMemory(root), ...containerTasks(root)];
    this.ceilings = [...machineMemory(root), ...container, ...dyno(env, container)];
    const limit = userTaskLimit(root);
    if (limit !== undefined) this.ceilings.push(userCeiling(limit));
    const { memory, tasks } = this.lowest(({ most }) => most);
    this.total = { memory: Math.min(memory, totalmem()), tasks };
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

/** Returns what `ulimit -u` or `prlimit --nproc` set. It does not bind root. */
function userTaskLimit(root: string): number | undefined {
  if (process.getuid?.() === 0) return undefined;
  return field(readText(join(root, "proc/self/limits")), "Max processes");
}

function machineMemory(root: string): Ceiling[] {
  const bytes = (name: string): number => (field(readText(join(root, "proc/meminfo")), name) ?? 0) * KB;
  const most = bytes("MemTotal");
  return most > 0 ? [{ of: "memory", most, used: () => most - bytes("MemAvailable") }] : [];
}

function containerMemory(root: string): Ceiling[] {
  return groupFolders(root, "memory").flatMap((folder) =>
    CGROUP_MEMORY.flatMap((names): Ceiling[] => {
      const most = numberIn(folder, names.most);
      function used(): number {
        const stat = readText(join(folder, "memory.stat"));
        const bytes = (name: string): number => field(stat, name) ?? 0;
        const cached = bytes(`${names.prefix}active_file`) + bytes(`${names.prefix}inactive_file`);
        // The kernel gives up cached files when it must, apart from those that programs run from.
        return numberIn(folder, names.used) - Math.max(0, cached - bytes(names.mapped));
      }
      return most > 0 && most < totalmem() ? [{ of: "memory", most, used }] : [];
    }),
  );
}

function containerTasks(root: string): Ceiling[] {
  return groupFolders(root, "pids").flatMap((folder): Ceiling[] => {
    const most = numberIn(folder, "pids.max");
    return most > 0 ? [{ of: "tasks", most, used: () => numberIn(folder, "pids.current") }] : [];
  });
}

/** Lists this process's control group and all above it. A container often shows its own as the topmost. */
function groupFolders(root: string, controller: string): string[] {
  return readText(join(root, "proc/self/cgroup"))
    .split("\n")
    .flatMap((line) => {
      const [, controllers, path] = /^\d+:([^:]*):(.*)$/.exec(line) ?? [];
      if (!path || (controllers && !controllers.split(",").includes(controller))) return [];
      const steps = [controllers ?? "", ...path.split("/").filter(Boolean)];
      return steps.map((_, index) => join(root, "sys/fs/cgroup", ...steps.slice(0, index + 1)));
    });
}

/** Returns zero if there is no such file, or it says "max". */
function numberIn(folder: string, file: string): number {
  return Number(readText(join(folder, file))) || 0;
}

/** A dyno need not show its limits. Heroku's Node.js buildpack sets MEMORY_AVAILABLE, in MB, and guesses 512 if it cannot tell. */
function dyno(env: NodeJS.ProcessEnv, container: Ceiling[]): Ceiling[] {
  if (!env.DYNO) return [];
  const shown = container.find(({ of }) => of === "memory")?.most;
  const memory = shown || Number(env.MEMORY_AVAILABLE) * MB || HOSTED_LIMITS.dynos[0].memory;
  const tasks = HOSTED_LIMITS.dynos.find((size) => memory <= size.memory)?.tasks;
  const ceilings: Ceiling[] = [{ of: "memory", most: memory, used: (ours) => ours.memory }];
  if (tasks) ceilings.push({ of: "tasks", most: tasks, used: (ours) => ours.tasks });
  return ceilings;
}

function userCeiling(most: number): Ceiling {
  function used(): number {
    // Counting is slow, and needless while the whole machine's tasks are far below the limit.
    const everyones = Number(/\/(\d+)/.exec(readText("/proc/loadavg"))?.[1]);
    if (everyones > 0 && everyones < most / 4) return everyones;
    const own = processIds().filter(
      (pid) => field(readText(`/proc/${pid}/status`), "Uid") === process.getuid?.(),
    );
    return sum(own.map((pid) => statOf(pid)?.threads ?? 0));
  }
  return { of: "tasks", most, used };
}
