// Each program runs plainly and then warm, in the same folder, and must show the same and end the same.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { programs } from "../support/system.ts";
import { CAN_WARM, hostIn, project } from "./warm-hosts.ts";

const HEAD = "import witness, os, sys\nprint(witness.start(), flush=True)\n";

/** Runs each of the sources as run.py, and returns how each ended. An edit counts at once, so they share a server. */
async function allAlike(sources, { options = [], act, files, env } = {}) {
  const folder = project(HEAD, files);
  const runs = { plain: [], warm: [] };
  for (const start of ["plain", "warm"]) {
    const host = await hostIn(folder, start === "warm" ? ["--warm", ...options] : options, env);
    for (const source of sources) {
      writeFileSync(join(folder, "run.py"), HEAD + source);
      const { shown, code } = await host.run(act);
      const [first, ...rest] = shown.split("\n");
      expect([first, host.warnings()], source).toEqual([start, []]);
      runs[start].push({ shown: rest.join("\n"), code });
    }
    await host.stop();
  }
  expect(runs.warm).toEqual(runs.plain);
  return runs.warm;
}

const alike = async (source, settings) => (await allAlike([source], settings))[0];

const WIDE = ["--cols", "250"];
const typing = (keys) => async (player) => {
  await player.see(/>\s*$/);
  player.type(keys);
};

describe.skipIf(!CAN_WARM)("a warm start is like a plain one", () => {
  test("in its name, arguments, folder, path and stack", async () => {
    const source = `import inspect
print(__name__, sys.argv, getattr(sys, "orig_argv", [])[1:], sys.flags, type(__loader__).__name__, __spec__)
print(__file__, os.getcwd(), sys.path, sys.executable, sorted(globals()), len(inspect.stack()))
print([getattr(each, "__name__", type(each).__name__) for each in sys.meta_path], len(sys.path_hooks))
def depth(n=0):
    try: return depth(n + 1)
    except RecursionError: return n
print(depth())`;
    const options = [...WIDE, "--", "python3", "-O", "./app/go.py", "two words", "-x"];
    const { shown } = await alike("", { options, files: { "app/go.py": HEAD + source } });
    expect(shown).toContain("__main__ ['./app/go.py', 'two words', '-x']");
  });

  test("in its environment, also as a child sees it, and in its limits, priority and open files", async () => {
    const { shown } = await alike(
      `mark = os.environ.pop("TERMCADE_PROGRAM"); del os.environ["TMPDIR"], os.environ["DATABASE_URL"]
print(sorted(os.environ.items()))
print("marked", f"TERMCADE_PROGRAM={mark}" in open("/proc/self/environ").read(), flush=True)
os.system("env | sort; cat /proc/self/limits /proc/self/oom_score_adj")
print(os.nice(0), os.umask(0), "files", os.listdir("/proc/self/fd"))`,
      { options: WIDE },
    );
    expect(shown).toMatch(/marked True\n.*Max core file size +0 .* files \['0', '1', '2'/s);
  });

  test("in its controlling terminal, with its size and modes", async () => {
    const source = `import termios
tty = os.open("/dev/tty", os.O_RDWR)
print(os.getsid(0) == os.getpgrp() == os.tcgetpgrp(tty) == os.getpid(), *os.get_terminal_size())
print(len({os.ttyname(each) for each in (0, 1, 2)}), termios.tcgetattr(0), os.get_blocking(0), os.get_inheritable(0))
os.write(tty, b"direct")`;
    const { shown } = await alike(source, { options: ["--cols", "97", "--rows", "31"] });
    expect(shown).toMatch(/^True 97 31\n.*direct$/s);
  });

  test.each([
    [[], "1", "1 2 3"],
    [[], "", "2 1 3"],
    [["-u"], "", "1 2 3"],
  ])(
    "in its buffering, with the options %j and PYTHONUNBUFFERED=%j",
    async (flags, PYTHONUNBUFFERED, order) => {
      const source = `sys.stdout.write("1 "); os.write(1, b"2 "); print(3)
for each in sys.stdin, sys.stdout, sys.stderr:
    print(each, each.line_buffering, each.write_through, each.errors, each.seekable(), type(each.buffer))`;
      expect(
        (await alike(source, { options: ["--", "python3", ...flags, "run.py"], env: { PYTHONUNBUFFERED } }))
          .shown,
      ).toContain(order);
    },
  );

  test("in its signals, and in Ctrl-C at a prompt", async () => {
    const source = `import signal
print([getattr(signal.getsignal(each), "__name__", signal.getsignal(each)) for each in range(1, 32)], signal.set_wakeup_fd(-1))
print([line for line in open("/proc/self/status") if line[:6] in ("SigBlk", "SigIgn", "SigPnd", "ShdPnd")])
input("> ")`;
    const { shown, code } = await alike(source, { act: typing("\x03") });
    expect([shown.split("\n").at(-1), code]).toEqual(["KeyboardInterrupt", 130]);
  });

  test("in how it ends: threads, then atexit, then objects and unflushed output", async () => {
    const { shown } = await alike(`import atexit, threading
class Last:
    def __del__(self): print("object", end="")
last = witness.kept = Last()
atexit.register(print, "atexit")
threading.Thread(target=lambda: (threading.main_thread().join(), print("thread"))).start()`);
    expect(shown).toBe("thread\natexit\nobject");
  });

  test("in its exit code and its traceback", async () => {
    const endings = [
      ["sys.exit(7)", 7, /^$/],
      ["sys.exit('sorry')", 1, /^sorry$/],
      ["os.kill(os.getpid(), 15)", 143, /^$/],
      [
        "import json\ndef read(): json.loads('{')\nread()",
        1,
        /^Traceback.*\n.*run\.py", line 5, in <module>/,
      ],
      ["import not_installed", 1, /ModuleNotFoundError/],
      ["import broken", 1, /SyntaxError/],
    ];
    const sources = endings.map(([source]) => source);
    expect(await allAlike(sources, { options: WIDE, files: { "broken.py": "def (" } })).toEqual(
      endings.map(([, code, shown]) => ({ code, shown: expect.stringMatching(shown) })),
    );
  });

  test("in a long script that runs, that has a warning, or that cannot be compiled", async () => {
    const scripts = [
      [
        "def fail(): 1 / 0\nprint(__file__, __cached__, type(__loader__), __loader__.path, os.listdir('/proc/self/fd'))\nfail()",
        /ZeroDivision/,
      ],
      ["print(sys is 1)", /SyntaxWarning.*False/s],
      ["return", /SyntaxError/],
    ];
    const folder = project("");
    const [plain, warm] = [await hostIn(folder, WIDE), await hostIn(folder, ["--warm", ...WIDE])];
    for (const [source, shown] of scripts) {
      writeFileSync(
        join(folder, "run.py"),
        `${"# This makes it long.\n".repeat(300)}import os, sys\n${source}`,
      );
      const run = await warm.run();
      expect(run).toEqual(await plain.run());
      expect([run.shown, warm.warnings()]).toEqual([expect.stringMatching(shown), []]);
    }
  });

  test("in writing a file that only a library still holds", async () => {
    const folder = project(
      'import keeper\nkeeper.Keeper.held.append(open("log", "w")); keeper.Keeper.held[0].write("kept")',
      {},
      { keeper: "class Keeper: held = []" },
    );
    const host = await hostIn(folder);
    expect([(await host.run()).code, host.warmings()]).toEqual([0, [["keeper"]]]);
    expect(readFileSync(join(folder, "log"), "utf8")).toBe("kept");
  });

  test("in line editing, in curses, and in a password that is masked", async () => {
    const source = `import curses, getpass
print(input("> "))
curses.wrapper(lambda screen: curses.curs_set(0))
print(getpass.getpass("> "), os.system("title quiz"))`;
    async function act(player) {
      await typing("ac\x1b[Db\r")(player);
      await player.until(() => player.last("prompt")?.masked && player.screen.endsWith(">"));
      player.type("sesame\r");
    }
    expect((await alike(source, { act })).shown).toMatch(/^> abc\nabc\n.*sesame 0$/s);
  });

  test("with own files and a board", async () => {
    const source = `import termcade, words
here = os.getcwd()
print(here != witness.__file__.split("/.venv")[0])
print(__file__ == here + "/run.py", words.__file__ == here + "/words.py", os.environ["HOME"] == os.environ["PWD"] == here)
print([each.replace(here, "HERE").replace(os.path.dirname(termcade.__file__), "SCORES") for each in sys.path])
print(termcade.record("Ada", 3), termcade.top()[0]["name"])`;
    const options = [...WIDE, "--own-files", "--board", "most"];
    const { shown } = await alike(source, { options, files: { "words.py": "" } });
    expect(shown).toMatch(/^True\nTrue True True\n.*\n1 Ada$/s);
  });
});

describe.skipIf(!CAN_WARM)("random numbers differ for each warm visitor", () => {
  async function numbersOfTwoRuns(folder, python) {
    const host = await hostIn(folder, ["--warm", "--cols", "250", "--", python, "run.py"]);
    const [first, second] = [await host.run(), await host.run()].map(({ shown }) => shown.split(" "));
    expect([first.shift(), second.shift(), host.warnings()]).toEqual(["warm", "warm", []]);
    return new Set([...first, ...second]);
  }

  test("from random, secrets and a library's own generator", async () => {
    const source = `import witness, dice, random, secrets
print(witness.start(), random.random(), secrets.token_hex(), dice.own.random())`;
    expect(
      await numbersOfTwoRuns(
        project(source, {}, { dice: "import random\nown = random.Random()" }),
        "python3",
      ),
    ).toHaveLength(6);
  });

  test.skipIf(!programs["python3-numpy"])("from numpy", async () => {
    const source = `import witness, dice, numpy
print(witness.start(), numpy.random.rand(), numpy.random.default_rng().random(), dice.own.random())`;
    const dice = "import numpy.random\nown = numpy.random.default_rng()";
    expect(await numbersOfTwoRuns(project(source, {}, { dice }), programs["python3-numpy"])).toHaveLength(6);
  });
});
