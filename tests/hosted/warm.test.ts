import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { WARM_LIMITS } from "../../server/hosted/limits.ts";
import { readText } from "../../server/hosted/process/proc.ts";
import { times } from "../support/seeds.ts";
import { programs } from "../support/system.ts";
import { answer, runningIn, siteOf } from "./sites.ts";
import { CAN_WARM, hostIn, parents, project } from "./warm-hosts.ts";

const SAYS = "import witness\nprint(witness.start())";
const ASKS = `${SAYS}\nwhile True: exec(input("> "))`;
const shownBy = async (host) => (await host.run()).shown;

describe.skipIf(!CAN_WARM)("what is loaded ahead", () => {
  test("the libraries that the program and its own modules always import, and none of its own code", async () => {
    const source = `import witness, json
from game import rules
try: import csv
except ImportError: pass
if input: import wave
def later(): import decimal
if __name__ == "__main__":
    from xml.dom import minidom
    print(witness.start())`;
    const files = {
      "game/__init__.py": "import string\nopen('runs', 'a').write('x')",
      "sitecustomize.py": "open('runs', 'a').write('s')",
      "game/rules.py": "from . import words\nfrom .words import textwrap",
      "game/words.py": "import textwrap",
    };
    const host = await hostIn(project(source, files));
    await expect.poll(host.warmings).toEqual([["witness", "json", "string", "textwrap", "csv", "xml.dom"]]);
    expect(existsSync(join(host.folder, "runs"))).toBe(false);
    expect([await shownBy(host), await shownBy(host)]).toEqual(["warm", "warm"]);
    expect(readFileSync(join(host.folder, "runs"), "utf8")).toBe("sxsx");
  });

  test("nothing after a statement that could change what an import does", async () => {
    const files = {
      "env.py": 'import os\nos.environ.setdefault("MODE", "set")',
      "vendor/mode.py": 'name = "set"',
    };
    const host = await hostIn(project("", files, { mode: 'import os\nname = os.getenv("MODE")' }));
    for (const line of [
      'os.environ["MODE"] = "set"',
      'if os.path.exists("env.py"): import env',
      'sys.path.insert(0, "vendor")',
    ]) {
      const source = `import witness, os, sys\n${line}\nimport mode\nprint(witness.start(), mode.name)`;
      writeFileSync(join(host.folder, "run.py"), source);
      expect(await shownBy(host), line).toBe("warm set");
    }
  });

  test("not a library that runs could not share, and the log says why once", async () => {
    const libraries = {
      talker: "print('hello')",
      threader: "import threading, time\nthreading.Thread(target=time.sleep, args=[60], daemon=True).start()",
      opener: "file = open(__file__)",
      nosy: "try: import settings\nexcept ImportError: pass",
      failing: "raise ImportError",
    };
    const source = `import witness, talker, threader, opener, nosy, threading
try: import failing
except ImportError: print(witness.start(), threading.active_count(), opener.file.read(4), nosy.settings.name)`;
    const host = await hostIn(project(source, { "settings.py": "name = 'own'" }, libraries));
    expect([await shownBy(host), await shownBy(host)]).toEqual(times(2, () => "hello\nwarm 2 file own"));
    expect(
      host.warnings().map((text) => text.replace(/ is not loaded ahead, because|\. Each.*/g, "")),
    ).toEqual([
      "talker it prints something",
      "threader it starts a thread",
      "opener it keeps a file or a connection open",
      "nosy it imports the project's own settings",
      "failing importing it raises ImportError",
    ]);
    expect(parents()).toHaveLength(1);
  });

  test("not a library that crashes or hangs", async () => {
    const libraries = {
      crasher: "import os\nos._exit(3)",
      hanger: "import os\nos.execvp('sleep', ['sleep', '987'])",
    };
    const host = await hostIn(project("import crasher, hanger, json", {}, libraries));
    await expect
      .poll(() => runningIn(host.folder).map((pid) => readText(`/proc/${pid}/comm`)))
      .toContain("sleep\n");
    host.clock.skip(WARM_LIMITS.stepMs);
    await expect.poll(host.warmings).toEqual([["json"]]);
    expect((await host.run()).code).toBe(3);
  });

  test("an edit, a file that hides a library, and a newly installed library all count at once", async () => {
    const host = await hostIn(project(SAYS, {}, { extra: "" }));
    const write = (file, text) => writeFileSync(join(host.folder, file), text);
    expect(await shownBy(host)).toBe("warm");
    write("run.py", `${SAYS}\nprint("edited")`);
    expect(await shownBy(host)).toBe("warm\nedited");
    write(".venv/site-packages/new.py", "");
    const before = parents();
    expect(await shownBy(host)).toBe("warm\nedited");
    await expect.poll(parents).toHaveLength(1);
    expect(parents()).not.toEqual(before);
    write("witness.py", "start = lambda: 'own'");
    expect(await shownBy(host)).toBe("own\nedited");
    expect(host.warnings()).toEqual([expect.stringContaining("witness.py has the name of a library")]);
  });
});

describe.skipIf(!CAN_WARM)(
  "where warming cannot work, the log says why once and programs start plainly",
  () => {
    const RUNS = `${SAYS}\nopen("runs", "a").write("x")`;
    test.each([
      [["sh", "-c", "python3 run.py"], "its command is not python3 FILE"],
      [["python3", "-m", "run"], "its command is not python3 FILE"],
      [["./python3", "run.py"], "does not load the sitecustomize"],
    ])("%j", async (command, reason) => {
      const folder = project(RUNS);
      const deaf = `#!/bin/sh\nPYTHONPATH=.venv/site-packages exec python3 "$@"`;
      writeFileSync(join(folder, "python3"), deaf, { mode: 0o755 });
      const host = await hostIn(folder, ["--warm", "--", ...command]);
      expect([await shownBy(host), await shownBy(host)]).toEqual(["plain", "plain"]);
      expect(host.warnings()).toEqual([expect.stringContaining(reason)]);
      expect(readFileSync(join(folder, "runs"), "utf8")).toBe("xx");
    });

    test.skipIf(!programs.bubblewrap)("in a sandbox", async () => {
      const site = await siteOf({
        a: { source: "import os\nprint('pid', os.getpid() < 9)", warm: true, sandbox: true },
      });
      for (let visit = 0; visit < 2; visit++) await (await site.visit("a")).see("pid True");
      expect(site.logs.filter(({ msg }) => msg.includes("not warm"))).toMatchObject([
        { msg: expect.stringContaining("sandbox") },
      ]);
      expect(parents()).toEqual([]);
    });
  },
);

describe.skipIf(!CAN_WARM)("the parent", () => {
  test("serves a crowd that arrives while it loads, and is gone after shutdown", async () => {
    const host = await hostIn(project(ASKS));
    await Promise.all(times(12, async () => (await host.visit()).see("warm >")));
    expect(host.warmings()).toHaveLength(1);
    await host.stop();
    expect(parents()).toEqual([]);
  });

  test("can die: running programs go on and are seen to end, and it is started again", async () => {
    const host = await hostIn(project(ASKS));
    const player = await host.visit();
    await player.see("warm >");
    process.kill(parents()[0], "SIGKILL");
    await expect.poll(host.warnings).toEqual([expect.stringContaining("died")]);
    host.clock.skip(WARM_LIMITS.restartMs);
    await expect.poll(host.warmings).toHaveLength(2);
    await (await host.visit()).see("warm >");
    await answer(player, "print(6 * 7)", "42");
    player.type("exit()\r");
    await player.heard("exit");
  });

  test("that keeps dying is given a rest", async () => {
    const host = await hostIn(project(SAYS));
    for (let death = 0; death < WARM_LIMITS.deaths; death++) {
      await expect.poll(() => shownBy(host)).toBe("warm");
      process.kill(parents()[0], "SIGKILL");
      await expect.poll(parents).toEqual([]);
    }
    await expect.poll(host.warnings).toContainEqual(expect.stringContaining("keeps dying"));
    expect(await shownBy(host)).toBe("plain");
    host.clock.skip(WARM_LIMITS.idleMs);
    await expect.poll(() => shownBy(host)).toBe("warm");
  });

  test("stays while a program runs, ends when nobody has used it for a while, and comes back", async () => {
    const host = await hostIn(project(ASKS));
    const player = await host.visit();
    await player.see("warm >");
    const before = parents();
    host.clock.skip(WARM_LIMITS.idleMs);
    expect((await host.run((other) => answer(other, "exit(5)", "exit"))).code).toBe(5);
    expect(parents()).toEqual(before);
    player.type("exit()\r");
    await player.heard("exit");
    await expect.poll(() => (host.clock.skip(WARM_LIMITS.idleMs), parents())).toEqual([]);
    await (await host.visit()).see("warm >");
    expect(host.warnings()).toEqual([]);
  });

  test("of each of a site's environments starts at its first visit, and only a few stay unused", async () => {
    const ids = times(WARM_LIMITS.idleParents + 2, (index) => `p${index}`);
    const site = await siteOf(
      Object.fromEntries(
        ids.map((id, index) => [id, { source: "print('done')", warm: true, cols: 80 + index }]),
      ),
    );
    const warmed = () => site.logs.filter(({ libraries }) => libraries).map(({ program }) => program);
    for (const [index, id] of ids.entries()) {
      await (await site.visit(id)).see("done");
      expect(warmed()).toHaveLength(index + 1);
    }
    await expect.poll(parents).toHaveLength(WARM_LIMITS.idleParents);
  });

  test("and the other runs go on when one run passes --memory", async () => {
    const host = await hostIn(project(ASKS), ["--warm", "--memory", "40"]);
    const [hog, other] = [await host.visit(), await host.visit()];
    await answer(hog, 'held = b"x" * (60 << 20)', "more than 40 MB");
    await answer(other, "print(6 * 7)", "42");
    await (await host.visit()).see("warm >");
    expect(host.warmings()).toHaveLength(1);
  });
});
