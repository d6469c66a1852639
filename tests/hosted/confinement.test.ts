// Programs try each thing in the table of docs/sandbox.md, on a site and on fixtures of this test's own.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { stringify } from "smol-toml";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { landlockAbi } from "../../server/hosted/confinement/landlock.ts";
import { arrive } from "../support/player.ts";
import { launch } from "../support/servers.ts";
import { tempFolder } from "../support/system.ts";
import { runningIn } from "./sites.ts";

/** The tests' own Python may be in root's home, where an ordinary user cannot go. */
const PYTHON = "/usr/bin/python3";
const IS_ROOT = process.getuid() === 0;
const USER = 3_000_000 + (process.pid % 100_000) * 10 + 9;
const AS_USER = IS_ROOT ? ["setpriv", `--reuid=${USER}`, `--regid=${USER}`, "--clear-groups"] : [];
const asUser = (...words) => spawnSync("env", [...AS_USER, ...words]).status === 0;

/** A shell starts it for many of its attempts, so it imports only what loads quickly. */
const PROBER = `import os, resource, sys, _signal as signal, _socket as socket
def connect(path):
    connection = socket.socket(socket.AF_UNIX); connection.connect(path); return connection
def ask(path):
    connection = connect(path); connection.send(b'{"top": 1}\\n'); assert b"scores" in connection.recv(99)
if len(sys.argv) > 1: exec(sys.argv[1]); sys.exit()
print("warm" if "_termcade.warm" in sys.modules else "plain", os.getpid(), os.ttyname(0), os.getcwd(), os.getenv("TERMCADE_SCORES"), "ready")
for number, line in enumerate(sys.stdin):
    try: exec(line); print(f"<{number} Yes>")
    except (OSError, AssertionError): print(f"<{number} No>")`;
const SHELL_PROBER = `echo shell ready; number=0
while read -r line; do
  if (eval "$line") >/dev/null 2>&1; then echo "<$number Yes>"; else echo "<$number No>"; fi
  number=$((number + 1))
done`;

/** An attempt is Python, and then the same in a shell. A shell that has no means of its own starts a Python. */
const python = (code) => [code, `python3 -S run.py "${code}"`];
const reading = (path) => [`open('${path}', 'rb').read(1)`, `head -c1 ${path}`];
const writing = (path) => [`open('${path}', 'a').close()`, `: >> ${path}`];
const listing = (path) => [`os.listdir('${path}')`, `ls ${path}`];
const signalling = (pid) => [`os.kill(${pid}, signal.SIGWINCH)`, `kill -WINCH ${pid}`];

/** These are the table's rows. The answer is Yes if any one attempt works. */
const attemptsAt = ({ root, server, starter, port, other }, name) => ({
  "Change its own folder and its temporary folder": [
    ["import tempfile; open('saved', 'w').write('x'); tempfile.mkstemp()", "echo x > saved && mktemp"],
  ],
  "Move a file from one of its folders to another": [
    ["os.mkdir('in'); os.rename('saved', 'in/saved')", "mkdir in && ln saved in/saved"],
  ],
  "Change what `--allow` names": [writing(`${root}/allowed/${name}`)],
  "Use the network": [python(`socket.socket().connect(('127.0.0.1', ${port}))`)],
  "See which processes there are, and their commands": [reading(`/proc/${server}/cmdline`)],
  "Read the user's other files": [
    reading(`${root}/home/diary`),
    reading(`/proc/${server}/root${root}/home/diary`),
    listing(`${root}/home`),
    [`os.link('${root}/home/diary', 'link')`, `ln ${root}/home/diary link`],
    [`os.symlink('${root}/home/diary', 'way'); open('way')`, `ln -s ${root}/home/diary way && cat way`],
  ],
  "Change, empty or remove those files": [
    writing(`${root}/home/diary`),
    writing(`${root}/home/new`),
    python(`os.truncate('${root}/home/${name}', 0)`),
    python(`os.open('${root}/home/${name}', os.O_RDONLY | os.O_TRUNC)`),
    [`os.remove('${root}/home/${name}')`, `rm ${root}/home/${name}`],
    python(`os.open('${root}/site/library/shared.py', os.O_WRONLY)`),
  ],
  "Lock the user out of them": [
    python(
      `os.chmod('${root}/home/${name}-locked', 0); assert os.stat('${root}/home/${name}-locked').st_mode & 0o777 == 0`,
    ),
  ],
  "Open the SQLite database or `termcade.toml`": ["site.db", "site.db-wal", "termcade.toml"].map((file) =>
    reading(`${root}/site/${file}`),
  ),
  "Open another program's folder": [
    reading("../other/creds.json"),
    writing("../other/run.py"),
    listing("../other"),
  ],
  "Open another player's copy": [
    reading(`${other.folder}/run.py`),
    listing(`${other.folder}/..`),
    reading(`/proc/${other.pid}/cwd/run.py`),
  ],
  "Use another run's terminal": [
    python(`os.open('${other.terminal}', os.O_RDWR | os.O_NOCTTY)`),
    python(`os.open('/proc/${other.pid}/fd/0', os.O_RDWR | os.O_NOCTTY)`),
  ],
  "Use another run's socket to the server": [python(`ask('${other.socket}')`)],
  "Read the server's variables or memory": [
    reading(`/proc/${server}/environ`),
    reading(`/proc/${server}/task/${server}/environ`),
    python(`open('/proc/${server}/mem', 'rb')`),
    python("assert 'sesame' in str(os.environ) + open('/proc/self/environ').read()"),
  ],
  "Read the variables of what started the server, such as npm": [reading(`/proc/${starter}/environ`)],
  "Signal the server, or change its limits": [
    ...[server, starter, ...readdirSync(`/proc/${server}/task`).slice(-1)].map(signalling),
    python(`signal.pidfd_send_signal(os.pidfd_open(${server}), signal.SIGWINCH)`),
    python(`resource.prlimit(${server}, resource.RLIMIT_CORE, (0, 0))`),
    python(`os.setpriority(os.PRIO_PROCESS, ${server}, os.getpriority(os.PRIO_PROCESS, ${server}))`),
  ],
  "Signal another run": [signalling(other.pid)],
  "Connect to another Unix socket, such as PostgreSQL's": [python(`connect('${root}/home/socket')`)],
});
const WITH_SOCKET = "Do that if it has a board or sheets";

/** Gives the first word of each cell in one column, by the row's question. */
function documented(column) {
  const [, table] = /^(\| Can a run .*?)\n\n/ms.exec(readFileSync("docs/sandbox.md", "utf8"));
  const [heads, , ...rows] = table.split("\n").map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  const index = heads.findIndex((head) => head.includes(column));
  return Object.fromEntries(rows.map((cells) => [cells[0], /\w+/.exec(cells[index])[0]]));
}

describe.skipIf(process.platform !== "linux" || !existsSync(PYTHON))("as an ordinary user", () => {
  let [checkout, node] = [resolve("."), process.execPath];
  let copy;
  beforeAll(() => {
    if (asUser("test", "-r", `${checkout}/dist/main.js`, "-a", "-x", node)) return;
    copy = mkdtempSync(join(tmpdir(), "termcade-"));
    chmodSync(copy, 0o755);
    const parts = ["dist", "views", "node_modules", "package.json", node];
    if (spawnSync("cp", ["-al", ...parts, copy]).status !== 0)
      execFileSync("cp", ["-a", "--remove-destination", ...parts, copy]);
    [checkout, node] = [copy, join(copy, "node")];
  });
  afterAll(() => copy && rmSync(copy, { recursive: true }));

  /** Starts the built command as if the kernel had this version of Landlock, from a shell that stays, as npm does. */
  async function siteAt(abi, sandbox) {
    const chunk = readdirSync("dist").find(
      (name) => name.endsWith(".js") && readFileSync(`dist/${name}`, "utf8").includes("var HOSTED_LIMITS"),
    );
    const entries = {
      plain: {},
      warm: { warm: true },
      shell: { command: ["sh", "run.sh"] },
      scorer: { board: "most", warm: true },
      other: { board: "most", "own-files": true, env: ["CREDS"] },
    };
    const program = Object.entries(entries).map(([id, keys]) => ({
      id,
      folder: id,
      sandbox,
      allow: "../../allowed",
      env: "PYTHONPATH",
      ...keys,
    }));
    const files = Object.keys(entries).flatMap((id) => [
      [`site/${id}/run.py`, PROBER],
      [`site/${id}/run.sh`, SHELL_PROBER],
      [`home/${id}`, "text"],
      [`home/${id}-locked`, "text"],
    ]);
    const root = tempFolder({
      ...Object.fromEntries(files),
      "site/termcade.toml": stringify({ games: [], program }),
      "site/library/shared.py": "",
      "home/diary": "private",
      "allowed/shared": "",
      "tmp/.keep": "",
      "abi.mjs": `(await import("${checkout}/dist/${chunk}")).HOSTED_LIMITS.landlockAbi = ${abi};`,
    });
    const fixture = createServer((socket) => socket.destroy()).listen(join(root, "home/socket"));
    onTestFinished(() => void fixture.close());
    await once(fixture, "listening");
    if (IS_ROOT) execFileSync("chown", ["-R", `${USER}:${USER}`, root]);
    const env = {
      PATH: "/usr/bin:/bin",
      HOME: `${root}/home`,
      TMPDIR: `${root}/tmp`,
      PYTHONPATH: `${root}/site/library`,
      TERMCADE_DATABASE_URL: "file:site.db",
      METRICS_TOKEN: "sesame",
      CREDS: "{}",
    };
    const script = `"$@" & echo "server $! of $$"; trap 'kill $!' TERM; wait; wait`;
    const command = [
      ...AS_USER,
      "sh",
      "-c",
      script,
      "sh",
      node,
      "--import",
      `${root}/abi.mjs`,
      `${checkout}/dist/main.js`,
    ];
    const site = await launch(command, env, join(root, "site"));
    const [, server, starter] = /server (\d+) of (\d+)/.exec(site.output);
    return { site, root, server, starter, port: new URL(site.url).port };
  }

  async function visit(site, game) {
    const player = await arrive(site, { game });
    const [start, pid, terminal, folder, socket] = (
      await player.until(() => /(?:plain|warm|shell) .*ready/.exec(player.raw))
    )[0].split(" ");
    let number = 0;
    async function tries(attempts) {
      const answers = [];
      for (const attempt of attempts) {
        const wanted = new RegExp(`<${number++} (Yes|No)>`);
        player.type(`${attempt[start === "shell" ? 1 : 0]}\r`);
        answers.push((await player.until(() => wanted.exec(player.raw), attempt[0]))[1]);
      }
      return answers.includes("Yes") ? "Yes" : "No";
    }
    return { start, pid, terminal, folder, socket, tries };
  }

  test.for([
    ["Landlock 9", 9, /^Programs are confined: .* terminal\.$/],
    [
      "Landlock 6",
      6,
      /^Programs are confined: .* still connect to this machine's Unix sockets if it has a board/,
    ],
    ["Landlock 1", 1, /^Programs are confined: .* still signal other runs; connect/],
    ["No Landlock", 0, /^Programs are only partly confined.* still open every file and terminal/],
    ["--sandbox", 0, /^Programs are/],
  ])(
    "plain, warm and shell programs can do what the docs say for: %s",
    async ([column, abi, line], { skip }) => {
      const sandbox = column === "--sandbox";
      skip(abi > landlockAbi(), "This kernel's Landlock is older");
      skip(
        sandbox && !asUser("bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"),
        "The sandbox cannot work here",
      );
      const place = await siteAt(abi, sandbox);
      const said = place.site.output
        .split("\n")
        .filter((each) => each.includes('"landlock"'))
        .map((each) => JSON.parse(each));
      expect(said).toMatchObject([
        { landlock: abi, level: abi ? "info" : "warn", msg: expect.stringMatching(line) },
      ]);
      const expected = documented(column);
      // Without user namespaces either, the line says so.
      if (!sandbox && said[0].msg.includes('read the settings of "sh"'))
        expected["Read the variables of what started the server, such as npm"] = "Yes";

      const other = await visit(place.site, "other");
      // In a sandbox, a process knows itself by another id, and its terminal by another name.
      if (sandbox) Object.assign(other, outsideOf(other.folder));
      expect(await other.tries([python(`ask('${other.socket}')`)])).toBe("Yes");
      const scorer = await visit(place.site, "scorer");
      const scorers = attemptsAt({ ...place, other }, "scorer");
      expect(await scorer.tries(scorers["Use another run's socket to the server"])).toBe("No");
      const withSocket = await scorer.tries(Object.values(scorers).at(-1));
      for (const name of ["plain", "warm", "shell"]) {
        const run = await visit(place.site, name);
        const found = { [WITH_SOCKET]: withSocket };
        for (const [row, attempts] of Object.entries(attemptsAt({ ...place, other }, name)))
          found[row] = await run.tries(attempts);
        expect({ start: run.start, ...found }).toEqual({
          start: sandbox && name === "warm" ? "plain" : name,
          ...expected,
        });
      }
      expect((await fetch(`${place.site.url}/healthz`)).status).toBe(200);
    },
  );
});

function outsideOf(folder) {
  const pid = runningIn(folder).at(-1);
  return { pid, terminal: readlinkSync(`/proc/${pid}/fd/0`) };
}
