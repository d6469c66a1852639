// What a confined program is given, and that the usual ways to install and run one still work.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { siteOfHost } from "../../server/cli/host.ts";
import { landlockAbi } from "../../server/hosted/confinement/landlock.ts";
import { runConfined } from "../../server/hosted/confinement/run-confined.ts";
import { HOSTED_LIMITS } from "../../server/hosted/limits.ts";
import { launchOf } from "../../server/hosted/process/environment.ts";
import { Processes } from "../../server/hosted/process/processes.ts";
import { Pty } from "../../server/hosted/process/pty.ts";
import { shellStarter } from "../../server/hosted/process/start.ts";
import { SYSTEM_CLOCK } from "../../server/runtime/clock.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { host, hostPython } from "../support/servers.ts";
import { PATH, PATH_WITH_PIP, programs, tempFolder } from "../support/system.ts";
import { hostObedient, visit } from "./data-sites.ts";
import { environmentAt, runPython } from "./programs.ts";
import { siteOf } from "./sites.ts";

const specOf = (...args) => ({ ...siteOfHost(args).home.spec, folder: "/quiz" });
const DATABASE = "postgres://site:sesame@db.example/site";

describe("a program's variables", () => {
  const SETTINGS = { PORT: "1", OWNER_PASSWORD: "a", SITE_CODE: "b", METRICS_TOKEN: "c", TRUST_PROXY: "1" };
  const given = (args, env, store) =>
    Object.keys(env).filter((name) => name in launchOf(specOf(...args), { env, store }).env);

  test("are the student's config vars, and none of Termcade's settings unless --env names them", () => {
    const env = { ...SETTINGS, API_KEY: "own", DATABASE_URL: DATABASE };
    expect(given([], env)).toEqual(["API_KEY", "DATABASE_URL"]);
    expect(given(["--board", "most"], env)).toEqual(["API_KEY"]);
    expect(given([], env, {})).toEqual(["API_KEY"]);
    expect(given(["--board", "most", "--env", "DATABASE_URL", "--env", "PORT"], env)).toEqual([
      "PORT",
      "API_KEY",
      "DATABASE_URL",
    ]);
  });

  test("leave out Termcade's database under any name, and keep the program's own", () => {
    const own = "postgres://pupil:other@db.example/pupil";
    const twins = {
      HEROKU_POSTGRESQL_RED_URL: DATABASE,
      POOL_URL: DATABASE.replace("db.", "pool."),
      POSTGRES_PASSWORD: "sesame",
    };
    expect(
      given(["--board", "most"], { TERMCADE_DATABASE_URL: DATABASE, ...twins, DATABASE_URL: own }),
    ).toEqual(["DATABASE_URL"]);
    expect(
      given(["--board", "most"], { DATABASE_URL: "postgres://site@db.example/site", PGPASSWORD: "sesame" }),
    ).toEqual([]);
  });

  test.skipIf(process.platform !== "linux").each([
    [{ inheritsEnv: true }, "/quiz"],
    [{ inheritsEnv: false }, "/quiz"],
    [{ inheritsEnv: false, sandbox: true }, "/tmp"],
    [{ inheritsEnv: false, allow: ["/home/ada/.config/gspread"] }, "/home/ada"],
  ])("have the time zone, unbuffered output and a home, with %j", (keys, HOME) => {
    const { env } = launchOf({ ...specOf(), ...keys }, { env: { TZ: "Asia/Tokyo", HOME: "/home/ada" } });
    expect(env).toMatchObject({ TZ: "Asia/Tokyo", PYTHONUNBUFFERED: "1", HOME });
  });

  test.skipIf(!programs.python3)("let a site's program print letter by letter", async () => {
    const site = await siteOf({ slow: { source: 'import time\nprint("\\x41b", end=""); time.sleep(600)' } });
    const player = await site.visit("slow");
    await player.see(/Ab$/);
  });
});

test("where there is no Linux, a shell starts the program on its terminal", async () => {
  let output = "";
  const pty = new Pty({ cols: 33, rows: 7 }, SYSTEM_CLOCK, (text) => (output += text));
  const launch = {
    command: ["sh", "-c", "stty size </dev/tty; ulimit -c >&2; exit 4"],
    folder: "/",
    env: { PATH },
  };
  const { exited } = await shellStarter(new Processes(SYSTEM_CLOCK))(launch, pty.path);
  expect(await exited).toBe(4);
  pty.drain();
  pty.close();
  expect(output).toBe("7 33\r\n0\r\n");
});

describe.skipIf(!programs.python3 || landlockAbi() === 0)("a confined program", () => {
  const USES_EXTRA = `import extra, os, ssl, sqlite3
try: open(extra.__file__, "a")
except PermissionError: print("value", extra.value, "locked")`;
  const shim =
    '#!/bin/sh\nexec "$(dirname "$0")/../versions/$(cat "$(dirname "$0")/../version")/bin/python3" "$@"';

  test.each([
    ["a virtual environment on PATH", (home) => ({ PATH: `${environmentAt(join(home, "venv"))}:${PATH}` })],
    [
      "a virtual environment that .venv links to",
      (home) => {
        symlinkSync(join(environmentAt(join(home, "environments/quiz")), ".."), join(home, "app/.venv"));
        return { PATH: `${home}/app/.venv/bin:${PATH}` };
      },
    ],
    [
      "pyenv's shims",
      (home) => {
        environmentAt(join(home, ".pyenv/versions/3"));
        chmodSync(join(home, ".pyenv/shims/python3"), 0o755);
        return { PATH: `${home}/.pyenv/shims:${PATH}` };
      },
    ],
    [
      "pip install --user",
      (home) => {
        const script =
          'import os, site; os.makedirs(site.USER_SITE); open(site.USER_SITE + "/extra.py", "w").write("value = 42")';
        execFileSync("python3", ["-c", script], { env: { PATH: PATH_WITH_PIP, HOME: home } });
        return { PATH: PATH_WITH_PIP };
      },
    ],
  ])("finds its libraries in %s, plainly and warm, and cannot change them", async (_, install) => {
    const home = tempFolder({
      "app/run.py": USES_EXTRA,
      ".pyenv/shims/python3": shim,
      ".pyenv/version": "3",
    });
    const env = { HOME: home, ...install(home) };
    const server = await host(["--warm"], env, join(home, "app"));
    await (await arrive(server)).see("value 42 locked");
    expect(server.logs.filter(({ libraries }) => libraries)).toMatchObject([
      { libraries: ["extra", "os", "ssl", "sqlite3"] },
    ]);
    await (await arrive(await host([], env, join(home, "app")))).see("value 42 locked");
  });

  test("reads all of a conda environment, and of a home folder only what is installed there", async () => {
    const home = tempFolder({
      "conda/conda-meta/history": "",
      "conda/bin/tool": "",
      "conda/ssl/cacert.pem": "roots",
      "bin/tool": "",
      "ssl/key.pem": "",
    });
    const run = await visit(
      await hostObedient([], { env: { HOME: home, PATH: `${PATH}:${home}/conda/bin:${home}/bin` } }),
    );
    expect(await run.run(`read("${home}/conda/ssl/cacert.pem")`)).toBe("roots");
    expect(await run.run(`read("${home}/ssl/key.pem")`)).toMatch(/^PermissionError/);
  });

  test("can be a script outside its folder, with the modules beside it", async () => {
    const code = tempFolder({ "game.py": "import words", "words.py": "print('fo' + 'und')" });
    const player = await arrive(await host(["--", "python3", join(code, "game.py")]));
    await player.see("found");
  });

  test.each([9, 1])("can copy files, start children and use multiprocessing, at Landlock %i", async (abi) => {
    withLimits({ landlockAbi: abi }, HOSTED_LIMITS);
    const run = await runPython(`import multiprocessing, os, shutil, subprocess
if __name__ == "__main__":
    shutil.copy("run.py", "copy.py"); open("tool", "w").write("#!/bin/sh\\necho tool >/dev/stdout"); os.chmod("tool", 0o755)
    os.system("./tool")
    sleeper = subprocess.Popen(["sleep", "600"]); sleeper.terminate()
    with multiprocessing.Pool(1) as pool, multiprocessing.Manager() as manager:
        print(sleeper.wait(), pool.map(abs, [-1]), manager.list([2])[0])`);
    expect(await run.ended()).toBe("tool\n-15 [1] 2");
  });

  test("has a temporary folder for as long as it runs, and a home in its own folder", async () => {
    const server = await hostObedient([]);
    const run = await visit(server);
    const temporary = await run.run(
      "import tempfile; write(Path.home() / '.save', 'kept'); tempfile.mkstemp()[1]",
    );
    expect(existsSync(temporary)).toBe(true);
    await run.quit();
    await expect.poll(() => existsSync(join(temporary, ".."))).toBe(false);
    expect(readFileSync(join(server.folder, ".save"), "utf8")).toBe("kept");
  });

  test("gains nothing by a link that it leaves for its next run, or for the next server", async () => {
    const outside = tempFolder({ secret: "private" });
    const folder = tempFolder({
      "run.py": `try: print(open("${outside}/secret").read())\nexcept PermissionError: print("re" + "fused")`,
      "keys/.keep": "",
    });
    for (const name of ["bin", "lib", "data"]) symlinkSync(outside, join(folder, name));
    symlinkSync(join(outside, "secret"), join(folder, "keys/creds.json"));
    const env = {
      PATH: `${PATH}:${folder}/bin`,
      PYTHONPATH: `${folder}/lib`,
      NODE_PATH: `${folder}/lib/../${basename(outside)}`,
    };
    await (await arrive(await host(["--creds-folder", "keys"], env, folder))).see("refused");
    await expect(host(["--allow", join(folder, "data")], {}, folder)).rejects.toThrow(
      "a link that the program could change",
    );
    await expect(hostPython("", ["--allow", join(outside, "missing")])).rejects.toThrow("does not exist");
  });

  test("whose folder holds another program cannot open that one, and still changes its own files", async () => {
    const source = `def can(path, mode):
    try: return bool(open(path, mode))
    except PermissionError: return False
print("can", can("pupils/inner/run.py", "r"), can("node_modules/a.js", "a"), can("scores", "a"), can("data/new", "w"))`;
    const files = { "pupils/inner/run.py": "", "node_modules/a.js": "", scores: "", "data/old": "" };
    const site = await siteOf({ outer: { source, files }, inner: { folder: "outer/pupils/inner" } });
    await (await site.visit("outer")).see("can False False True True");
    expect(site.logs.map(({ msg }) => msg)).toContainEqual(expect.stringContaining("cannot make new files"));
  });

  test("does not compile Termcade's modules at every start", async () => {
    await (await runPython("")).ended();
    // Another test's server may have been the one to begin compiling them.
    await expect
      .poll(() => readdirSync("dist/python/_termcade/__pycache__"))
      .toContainEqual(expect.stringMatching(/^editor\./));
  });

  test("can be run to its end with no terminal, as a build is, within a time", async () => {
    const [folder, outside] = [tempFolder(), tempFolder({ secret: "private" })];
    const spec = { ...specOf(), folder };
    const parts = { env: { PATH }, site: { folders: [] } };
    const build = (script, limitMs) =>
      runConfined(spec, { ...launchOf(spec, parts), command: ["sh", "-c", script] }, parts, limitMs);
    const script = `echo built | tee made; read line; ln -sf ${outside}/secret "$TMPDIR/.output"; cat ${outside}/secret`;
    expect(await build(script, 60_000)).toEqual({
      code: 1,
      output: expect.stringMatching(/^built\n.*Permission denied\n$/),
    });
    expect(readdirSync(folder)).toEqual(["made"]);
    expect(await build("sleep 600", 10)).toEqual({ code: undefined, output: "" });
  });
});
