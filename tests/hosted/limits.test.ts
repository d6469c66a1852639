// Every hog here stops by itself at a small size, and exits within two minutes.

import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, statSync } from "node:fs";
import { getPriority } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HOSTED_LIMITS, MB } from "../../server/hosted/limits.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { hostPython, launch, MAIN } from "../support/servers.ts";
import { programs, tempFolder } from "../support/system.ts";
import { runPython } from "./programs.ts";
import { answer, dyno, siteOf } from "./sites.ts";

const HOGS = `import os, signal, sys, threading, time
signal.alarm(120)
held = []
def hold(mb): held.append(b"x" * (int(mb) << 20))
def children(count, mb):
    for _ in range(int(count)):
        if os.fork() == 0:
            os.setsid()
            if os.fork() == 0: hold(mb); time.sleep(60)
            os._exit(0)
        os.wait()
def threads(count):
    try:
        for _ in range(int(count)): threading.Thread(target=time.sleep, args=[60], daemon=True).start()
    except RuntimeError: print("refused")
def files(count, mb):
    for name in range(int(count)):
        with open(f"out{name}", "wb") as file: file.write(b"x" * (int(mb) << 20))
def far():
    with open("sparse", "wb", buffering=0) as file: file.seek(300 << 20); file.write(b"x")
def spin():
    print("spinning"); end = time.time() + 1
    while time.time() < end: pass
def loop():
    while True: pass
def talk():
    while time.process_time() < 0.9: print(end="."); sum(range(100_000))
def say(word): print(word.upper())
def run(*words): os.system(" ".join(words))
while True:
    name, *words = input("> ").split()
    globals()[name](*words)`;

const LINUX = programs.python3 && existsSync("/proc/self");

describe.skipIf(!LINUX)(
  "a program that takes too much is ended and its visitor told why, and the others go on",
  () => {
    test.each([
      ["memory", "hold 80", "plain", "it used more than 50 MB of memory"],
      ["memory", "children 3 25", "plain", "it used more than 50 MB of memory"],
      ["memory", "children 3 25", "warm", "it used more than 50 MB of memory"],
      ["tasks", "threads 60", "plain", "it had more than 40 processes and threads"],
      ["written", "files 12 1", "plain", "it wrote more than 8 MB to files"],
      ["spinMs", "loop", "plain", "it worked for 0.5 seconds with no input or output"],
      [
        "spinMs",
        "run sh -c 'while :; do expr 1; done >/dev/null'",
        "warm",
        "it worked for 0.5 seconds with no input or output",
      ],
    ])("%s: %s, in a %s start", async (limit, hog, start, reason) => {
      withLimits({ writtenBytes: 8 * MB, tasks: { ...HOSTED_LIMITS.tasks, atMost: 40 } }, HOSTED_LIMITS);
      if (limit === "spinMs") withLimits({ spinMs: 500 }, HOSTED_LIMITS);
      const site = await siteOf({ hogs: { source: HOGS, memory: 50, warm: start === "warm" } });
      const [greedy, other] = await Promise.all(times(2, () => site.visit("hogs")));
      await answer(greedy, hog, `The program was ended because ${reason}.`);
      await answer(other, "say alive", "ALIVE");
      await (await greedy.reconnect()).see(reason);
      expect(site.logs).toContainEqual(expect.objectContaining({ level: "warn", program: "hogs", limit }));
    });

    test("work between output, and waiting, are not spinning", async () => {
      withLimits({ spinMs: 500 }, HOSTED_LIMITS);
      const site = await siteOf({ hogs: { source: HOGS } });
      const player = await site.visit("hogs");
      await answer(player, "talk\rsay alive", "ALIVE");
      site.clock.skip(10 * HOSTED_LIMITS.spinMs);
      expect(await answer(player, "say still", "STILL")).not.toContain("was ended");
    });

    test("memory that its processes share counts once", async () => {
      const site = await siteOf({ hogs: { source: HOGS, memory: 70 } });
      const player = await site.visit("hogs");
      await answer(player, "hold 30\rchildren 4 0\rrun sleep 0.4\rsay alive", "ALIVE");
      expect(player.text).not.toContain("was ended");
      await answer(player, "hold 50", "more than 70 MB");
    });

    test("no file grows past the limit, whatever the language", async () => {
      withLimits({ writtenBytes: MB }, HOSTED_LIMITS);
      const command = ["dd", "if=/dev/zero", "of=big", "bs=1M", "count=3"];
      const site = await siteOf({ dd: { command } });
      await (await site.visit("dd")).see("it wrote more than 1 MB to files");
      expect(statSync(join(site.folder, "dd/big")).size).toBe(MB);
    });

    test("on a dyno the default is half of its memory, and of programs that are too much together the largest goes", async () => {
      const server = await hostPython(HOGS, [], dyno(240));
      const [first, large, small] = await Promise.all(times(3, () => arrive(server)));
      await Promise.all([large, small].map((player) => player.see(/>$/)));
      await answer(first, "hold 125", "it used more than 120 MB of memory");
      await answer(large, "hold 90\rsay held", "HELD");
      small.type("hold 70\r");
      await large.see("the server ran out of memory, and this program was using the most");
      await answer(small, "say alive", "ALIVE");
    });
  },
);

describe.skipIf(!LINUX)("a run", () => {
  test("is behind the server for the processor and for memory, and leaves no core dump", async () => {
    const run = await runPython(
      'import os, resource\nprint(os.nice(0), open("/proc/self/oom_score_adj").read().strip(), resource.getrlimit(resource.RLIMIT_CORE))',
    );
    expect(await run.ended()).toBe(`${Math.min(19, getPriority() + 5)} 1000 (0, 0)`);
  });
});

/** Only root can become a user who has no other processes, and the limit does not bind root itself. */
describe.skipIf(!LINUX || process.getuid() !== 0)("under prlimit --nproc", () => {
  let users = 0;
  async function limitedServer(tasks, program = ["python3", "run.py"]) {
    const user = 3_000_000 + (process.pid % 100_000) * 10 + users++;
    const folder = tempFolder({ "run.py": HOGS });
    chmodSync(folder, 0o777);
    // It may read everything, because Node, Python or this checkout may be in root's home.
    const reading = [
      "--inh-caps=+dac_read_search",
      "--ambient-caps=+dac_read_search",
      "--securebits=+no_setuid_fixup",
    ];
    const asUser = ["setpriv", `--reuid=${user}`, `--regid=${user}`, "--clear-groups", ...reading];
    const command = [...asUser, "prlimit", `--nproc=${tasks}`, process.execPath, MAIN, "host", "--keep", "0"];
    const server = await launch(
      [...command, "--", ...program],
      { PATH: `/usr/bin:/bin:${process.env.PATH}` },
      folder,
    );
    const limitTo = (soft) => asUser.concat("prlimit", `--pid=${server.child.pid}`, `--nproc=${soft}:`);
    return Object.assign(server, { limitTo });
  }

  test("beside a memory hog, a busy loop, a file writer and a thread spawner, a program goes on", async () => {
    const server = await limitedServer(64);
    const [other, memory, busy, writer, spawner] = await Promise.all(times(5, () => arrive(server)));
    await Promise.all([other, memory, busy, writer, spawner].map((player) => player.see(/>$/)));
    await Promise.all([
      answer(memory, "hold 100\rsay held", "HELD"),
      answer(busy, "spin", "spinning"),
      answer(writer, "far", "File too large"),
      answer(spawner, "threads 200", "it had more than 32 processes and threads"),
    ]);
    await answer(other, "say alive", "ALIVE");
    await answer(await arrive(server), "run echo new$((1+1))", "new2");
    if (!existsSync("/proc/self/autogroup")) return;
    // Each run's session is behind the server's too, though the kernel takes only ten such changes a second.
    const wait =
      "run until grep -qv 'nice 0' /proc/self/autogroup; do sleep 0.1; done; cat /proc/self/autogroup";
    for (const player of [other, memory, busy])
      expect(await answer(player, wait, /autogroup-\d+ nice \d+/)).toContain(
        `nice ${Math.min(19, getPriority() + 5)}`,
      );
  });

  test("visitors wait while no process at all can be made, or too few, and are let in as that changes", async () => {
    const server = await limitedServer(28, [
      "sh",
      "-c",
      'while printf "> "; read word; do echo "[$word]"; done',
    ]);
    const limitTo = (soft) => execFileSync("env", server.limitTo(soft));
    const first = await arrive(server);
    await first.see(/ >$/);
    limitTo(1);
    const newcomer = await arrive(server);
    await newcomer.see("The server is full just now. Keep this page open");
    await answer(first, "alive", "[alive]");
    limitTo(28);
    await answer(newcomer, "in", "[in]");

    const crowd = [first, newcomer];
    while (crowd.length < 14) crowd.push(await arrive(server));
    await crowd.at(-1).see(/The server is full just now. You are number \d+ in line/);
    for (const player of crowd) {
      await answer(player, "turn", "[turn]");
      player.socket.disconnect();
    }
    expect(server.output).not.toContain('"error"');
  });
});
