// `termcade check`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { OWNER_LIMITS } from "../../server/owner/limits.ts";
import { everythingIn } from "../support/databases.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { withLimits } from "../support/limits.ts";
import { runCommand } from "../support/operator.ts";
import { arrive } from "../support/player.ts";
import { MAIN } from "../support/servers.ts";
import { entry, siteWith } from "../support/sites.ts";
import { PATH, programs, shared, tempFolder } from "../support/system.ts";

const check = (cwd, words = [], env = {}) => runCommand(["check", ...words], { cwd, env: { PATH, ...env } });
const statesOf = ({ stdout }) =>
  Object.fromEntries(JSON.parse(stdout).map(({ id, state, detail }) => [id, `${state}: ${detail}`]));

/** `sources` are the files `run.py`, by id. */
function siteFolder(sources, more = "", files = {}) {
  const toml = `games = []\n${Object.keys(sources)
    .map((id) => entry(id))
    .join("")}${more}`;
  const scripts = Object.entries(sources).map(([id, source]) => [`${id}/run.py`, source]);
  return tempFolder({ "termcade.toml": toml, ...Object.fromEntries(scripts), ...files });
}

describe.runIf(programs.python3)("termcade check", () => {
  test("says how far each program comes, in any language, and exits with 1", async () => {
    const folder = siteFolder(
      {
        asks: 'import time\nprint("Hello")\ntime.sleep(0.3)\ninput("\\033[1mYour name? ")',
        key: 'import curses\ncurses.wrapper(lambda screen: (screen.addstr("Press a key"), screen.getch()))',
        ends: 'print("Bye")',
        syntax: "if True\n  pass",
        library: "import colourama",
        signal: "import os\nprint('Loading')\nos.kill(os.getpid(), 11)",
      },
      `${entry("shell", 'command = ["sh", "-c", "printf Word:; read word"]')}${entry("gone")}${entry("empty")}`,
      { "shell/x": "", "empty/main.py": "" },
    );
    const result = await check(folder, ["--json"]);
    expect(statesOf(result)).toEqual({
      asks: "waiting: Your name?",
      key: "waiting: Press a key",
      ends: "finished: Bye",
      syntax: "crashed: SyntaxError: expected ':' (run.py:1)",
      library: "crashed: ModuleNotFoundError: No module named 'colourama' (run.py:1)",
      signal: "crashed: Segmentation fault (SIGSEGV), after: Loading",
      shell: "waiting: Word:",
      gone: expect.stringMatching(/^unavailable: There is no folder .*gone/),
      empty: expect.stringMatching(/^unavailable: Its folder has no file run.py/),
    });
    expect(result.status).toBe(1);
    expect(result.stderr).toMatch(/^Starting 9 programs…\nChecked 1 of 9: .*Checked 9 of 9: \w+\n$/s);
    expect(await check(folder, ["ends", "shell"])).toMatchObject({
      status: 0,
      stdout: "ends   finished           Bye\nshell  waiting for input  Word:\n\nAll 2 programs start.\n",
    });
    expect((await check(folder, ["aks"])).stderr).toMatch(
      /There is no program "aks" here. Did you mean asks/,
    );
  });

  test("needs no database, and makes none", async () => {
    const folder = tempFolder({
      Procfile: "web: termcade host --keep-files *.txt",
      "run.py": "print('Hello')",
    });
    const result = await check(folder, ["--json"], { DATABASE_URL: "file:data/site.db" });
    expect(statesOf(result)).toEqual({ main: "finished: Hello" });
    expect(readdirSync(folder).sort()).toEqual(["Procfile", "run.py"]);
  });

  test("calls a program busy that neither asks nor ends", async () => {
    withLimits({ silentMs: 500 }, OWNER_LIMITS);
    const result = await check(tempFolder({ "run.py": "while True: pass" }));
    expect(result).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^main {2}busy +It printed nothing/),
    });
    withLimits({ silentMs: 30_000, busyMs: 500 }, OWNER_LIMITS);
    const flood = await check(tempFolder({ "run.py": "while True: print('again')" }));
    expect(flood.stdout).toMatch(/^main {2}busy +It was still printing/);
  });

  test("with no site, takes the program and its options from the Procfile", async () => {
    const Procfile =
      "web: node node_modules/termcade/dist/main.js host --cols 50 --warm --title='A quiz' -- python3 'my quiz.py'\r\n";
    const source = "import os\ninput(os.get_terminal_size().columns)";
    expect(statesOf(await check(tempFolder({ Procfile, "my quiz.py": source }), ["--json"]))).toEqual({
      main: "waiting: 50",
    });
    expect((await check(tempFolder({ Procfile: "web: termcade host --colls 50" }))).stderr).toMatch(
      /^termcade: The Procfile's web: line cannot be used: unknown option '--colls'\n$/,
    );
    const template = tempFolder({ Procfile: "web: node index.js", "run.py": "print('Hello')" });
    expect(statesOf(await check(template, ["--json"]))).toEqual({ main: "finished: Hello" });
  });

  test("finds libraries and allowed files beside the copy, and writes none of them", async () => {
    const source = `
import sys
sys.path.append("node_modules")
import helper
try: open("../words/list.txt", "a").write("changed")
except OSError: pass
input(helper.word + open("../words/list.txt").read())`;
    const files = {
      "quiz/run.py": source,
      "quiz/node_modules/helper.py": "word = 'one '",
      "words/list.txt": "two",
    };
    const folder = siteFolder({}, entry("quiz", 'allow = ["../words"]'), files);
    expect(statesOf(await check(folder, ["--json"]))).toEqual({ quiz: "waiting: one two" });
    expect(readFileSync(join(folder, "words/list.txt"), "utf8")).toBe("two");
  });

  test("drops what a program with real credentials would write to Google", async () => {
    const source = `
import io, requests
class Google(requests.adapters.BaseAdapter):
    def send(self, request, **_):
        print(request.method, end=" ")
        response = requests.Response()
        response.status_code, response.raw = 200, io.BytesIO(b"[]")
        return response
session = requests.Session()
session.mount("https://", Google())
url = "https://sheets.googleapis.com/v4/spreadsheets/1"
print([session.request(method, url).json() for method in ("GET", "POST", "PUT")])`;
    const Procfile = `web: termcade host -- ${await shared("gspread")} run.py`;
    const result = await check(tempFolder({ Procfile, "run.py": source }), ["--json"]);
    expect(statesOf(result)).toEqual({ main: "finished: GET [[], {}, {}]" });
  });

  test("takes its programs and its copies with it at Ctrl-C", async () => {
    const TMPDIR = tempFolder();
    const source = "import time\nopen('started', 'w').close()\ntime.sleep(60)";
    const cwd = tempFolder({ "run.py": source });
    const command = spawn(process.execPath, [MAIN, "check"], { cwd, env: { PATH, TMPDIR } });
    const left = () => readdirSync(TMPDIR, { recursive: true }).filter((path) => path.endsWith("started"));
    await expect.poll(left).toHaveLength(1);
    command.kill("SIGINT");
    expect(await once(command, "exit")).toEqual([null, "SIGINT"]);
    expect(left()).toEqual([]);
  });

  describe.each(ENGINES)("on %s", (engine) => {
    const newDatabase = useEngine(engine);

    test("sees the stored files and scores, and changes neither them nor the folder", async () => {
      const source = `
import termcade, helper
with open("log.txt", "a") as file: file.write("x")
termcade.record("Ada" if len(termcade.top()) == 0 else "Bob", 5)
input(f"{open('log.txt').read()} {len(termcade.top())}>")`;
      const env = { DATABASE_URL: await newDatabase() };
      const toml = entry("quiz", 'keep-files = "log.txt"\nboard = "most"');
      const server = await siteWith(toml, { "quiz/run.py": source, "quiz/helper.py": "" }, env);
      await (await arrive(server, { game: "quiz" })).see("x 1>");
      await server.stop();
      const before = await everythingIn(env.DATABASE_URL);
      // As after a deploy, the folder has only the project's own files.
      const folder = siteFolder({}, toml, { "quiz/run.py": source, "quiz/helper.py": "" });
      expect(statesOf(await check(folder, ["--json"], env))).toEqual({ quiz: "waiting: xx 2>" });
      expect(await everythingIn(env.DATABASE_URL)).toEqual(before);
      expect(readdirSync(folder, { recursive: true }).map(String).sort()).toEqual([
        "quiz",
        "quiz/helper.py",
        "quiz/run.py",
        "termcade.toml",
      ]);
    });
  });
});
