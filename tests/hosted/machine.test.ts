import { describe, expect, test } from "vitest";
import { allowanceOf } from "../../server/hosted/capacity/allowance.ts";
import { Machine } from "../../server/hosted/capacity/machine.ts";
import { HOSTED_LIMITS, MB } from "../../server/hosted/limits.ts";
import { tempFolder } from "../support/system.ts";

const NOTHING = { memory: 0, tasks: 0 };
const MEMINFO = { "proc/meminfo": "MemTotal: 2097152 kB\nMemFree: 1024 kB\nMemAvailable: 1048576 kB\n" };
const machineOf = (files, env = {}) => new Machine(env, tempFolder({ ...MEMINFO, ...files }));
const under = (folder, files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`sys/fs/cgroup/${folder}/${name}`, `${text}\n`]),
  );

describe("the room for programs", () => {
  test("on a bare machine is its available memory, less some headroom", () => {
    const machine = machineOf({});
    expect(machine.spare(NOTHING)).toEqual({ memory: (1024 - 48) * MB, tasks: Infinity });
    expect(allowanceOf({}, machine.total)).toMatchObject({ memory: 1024 * MB, tasks: 512 });
  });

  test.each([
    [
      "version 2, where the limit is on a group above",
      {
        "proc/self/cgroup": "0::/pod/web\n",
        ...under("pod/web", { "memory.max": "max", "pids.max": "max" }),
        ...under("pod", {
          "memory.max": 600 * MB,
          "memory.current": 500 * MB,
          "memory.stat": `file_mapped ${50 * MB}\ninactive_file ${200 * MB}\nactive_file ${50 * MB}`,
          "pids.max": 400,
          "pids.current": 100,
        }),
      },
    ],
    [
      "version 1, where a container sees its own group as the topmost",
      {
        "proc/self/cgroup": "8:pids:/docker/abc\n4:memory:/docker/abc\n1:cpu,cpuacct:/docker/abc\n",
        ...under("memory", {
          "memory.limit_in_bytes": 600 * MB,
          "memory.usage_in_bytes": 500 * MB,
          "memory.stat": `inactive_file 0\ntotal_mapped_file ${50 * MB}\ntotal_inactive_file ${250 * MB}`,
        }),
        ...under("pids", { "pids.max": 400, "pids.current": 100 }),
      },
    ],
  ])("in a control group of %s, counts cached files as free", (_, files) => {
    const machine = machineOf(files);
    expect(machine.spare(NOTHING)).toEqual({ memory: (600 - 300 - 48) * MB, tasks: 400 - 100 - 50 });
    expect(allowanceOf({}, machine.total)).toMatchObject({ memory: 300 * MB, tasks: 100 });
  });

  test("ignores a control group without a limit", () => {
    const files = {
      "proc/self/cgroup": "4:memory:/\n",
      ...under("memory", { "memory.limit_in_bytes": "9223372036854771712" }),
    };
    expect(machineOf(files).total.memory).toBe(2048 * MB);
  });

  test("on a dyno that shows no limits is 512 MB and 256 tasks, unless it is a larger one", () => {
    const small = machineOf({}, { DYNO: "web.1" });
    expect(small.total).toEqual({ memory: 512 * MB, tasks: 256 });
    expect(small.spare({ memory: 464 * MB, tasks: 0 }).memory).toBeLessThan(0);
    expect(small.spare({ memory: 0, tasks: 225 }).tasks).toBeLessThan(0);
    expect(machineOf({}, { DYNO: "web.1", MEMORY_AVAILABLE: "1024" }).total).toEqual({
      memory: 1024 * MB,
      tasks: 512,
    });
  });

  test("on a dyno that shows its limit is that, whatever the buildpack has guessed", () => {
    const files = { "proc/self/cgroup": "0::/web\n", ...under("web", { "memory.max": 1024 * MB }) };
    expect(machineOf(files, { DYNO: "web.1", MEMORY_AVAILABLE: "512" }).total.memory).toBe(1024 * MB);
  });

  test("is a fixed number only where nothing can be measured", () => {
    expect(new Machine({}, tempFolder()).mostRuns).toBe(HOSTED_LIMITS.runsWhereUnmeasured);
    expect(machineOf({}).mostRuns).toBe(Infinity);
  });
});
