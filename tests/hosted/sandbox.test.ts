import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { siteOfHost } from "../../server/cli/host.ts";
import { openSandbox } from "../../server/hosted/confinement/sandbox.ts";
import { HOSTED_LIMITS } from "../../server/hosted/limits.ts";
import { Scope } from "../../server/runtime/scope.ts";
import { readSite } from "../../server/site/site-file.ts";
import { withLimits } from "../support/limits.ts";
import { arrive } from "../support/player.ts";
import { host, hostPython, serveHosted } from "../support/servers.ts";
import { PATH, programs, tempFolder } from "../support/system.ts";
import { environmentAt } from "./programs.ts";
import { answer, runningIn, siteOf } from "./sites.ts";

/** Shows the value of each line that is typed, or its error, with the line's number. */
const EVALUATOR = `import getpass, os, signal, socket, subprocess, sys, time
def read(path): return open(path, errors="replace").read()
def write(path, text="x"):
    with open(path, "w") as file: return file.write(text)
for number in range(99):
    line = input("> ")
    try: value = eval(line)
    except BaseException as error: value = type(error).__name__
    print(f"\\033[2J\\033[H{number}=<{value}>")`;

async function evaluator(player) {
  let number = 0;
  await player.see(/>$/);
  return async (line) => {
    const wanted = new RegExp(`^${number++}=<(.*)> >$`);
    player.type(`${line}\r`);
    return wanted.exec(await player.see(wanted))[1];
  };
}

const WORKS =
  programs.bubblewrap && spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status === 0;

test("where the sandbox cannot work, the server refuses to start and says why", async () => {
  const folder = tempFolder({
    bwrap: "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1",
  });
  chmodSync(join(folder, "bwrap"), 0o755);
  const linux = process.platform === "linux";
  await expect(hostPython("", ["--sandbox"], { PATH: folder })).rejects.toThrow(
    linux ? /^The sandbox cannot work here \(bwrap: No permissions.*user namespaces.*$/ : "needs Linux",
  );
  const site = await siteOf({ closed: { command: ["/bin/cat"], sandbox: true } }, { PATH: tempFolder() });
  expect(site.logs.at(1).msg).toMatch(/^closed is unavailable: The sandbox needs/);
});

describe.skipIf(!programs.python3 || (!WORKS && !process.env.CI))("in the sandbox", () => {
  test("a program has its folder and the variables named, and no other files, processes or network", async () => {
    const outside = tempFolder({ "secret.txt": "secret" });
    const server = await hostPython(
      EVALUATOR,
      ["--sandbox", "--env", "SHOWN"],
      { SHOWN: "yes", UNSEEN: "sesame" },
      { "node_modules/a.js": "" },
    );
    const ask = await evaluator(await arrive(server));
    expect(await ask('write("saved.txt", "kept"), write("/tmp/scratch")')).toBe("(4, 1)");
    expect(readFileSync(join(server.cwd, "saved.txt"), "utf8")).toBe("kept");
    expect(await ask('os.environ["SHOWN"], os.environ.get("UNSEEN"), os.environ.get("PORT")')).toBe(
      "('yes', None, None)",
    );
    expect(await ask('sorted(p for p in os.listdir("/proc") if p.isdigit())')).toBe("['1', '2']");
    expect(await ask('"sesame" in read("/proc/1/environ")')).toMatch(/False|PermissionError/);
    expect(await ask(`os.kill(${process.pid}, 0)`)).toBe("ProcessLookupError");
    expect(await ask(`read("${outside}/secret.txt")`)).toBe("FileNotFoundError");
    expect(
      await ask('[os.access(p, os.W_OK) for p in ["/", "/usr", "/dev", sys.prefix, "node_modules"]]'),
    ).toBe("[False, False, False, False, False]");
    expect(await ask('write("/tmp/large", "x" * (33 << 20))')).toBe("OSError");
    expect(await ask(`socket.create_connection(("127.0.0.1", ${new URL(server.url).port}))`)).toBe(
      "ConnectionRefusedError",
    );
  });

  test("--network lets it connect, and --memory still holds", async () => {
    const server = await hostPython(EVALUATOR, ["--sandbox", "--network", "--memory", "50"]);
    const player = await arrive(server);
    const ask = await evaluator(player);
    expect(await ask(`socket.create_connection(("127.0.0.1", ${new URL(server.url).port}))`)).toContain(
      "socket.socket",
    );
    await answer(player, '[b"x" * (80 << 20), time.sleep(30), 0][2]', "it used more than 50 MB of memory");
  });

  const entry = (id, folder) => `[[program]]\nid = "${id}"\nfolder = "${folder}"\nsandbox = true\n`;

  test("termcade.toml and other programs are out of sight inside its own folder, and stay so", async () => {
    const folder = tempFolder({
      "termcade.toml": entry("outer", ".") + entry("inner", "pupils/inner"),
      "run.py": EVALUATOR,
      "pupils/inner/run.py": EVALUATOR,
    });
    const server = await serveHosted(await readSite(join(folder, "termcade.toml")), folder);
    const player = await arrive(server, { game: "outer" });
    const outer = await evaluator(player);
    expect(await outer('read("termcade.toml")')).toBe("PermissionError");
    expect(await outer('os.remove("termcade.toml")')).toBe("OSError");
    expect(await outer('os.listdir("pupils/inner")')).toBe("[]");
    expect(await outer('os.rename("pupils", "moved")')).toBe("OSError");
    const inner = await evaluator(await arrive(server, { game: "inner" }));
    expect(await inner('os.listdir("."), os.listdir("../..")')).toBe("(['run.py'], ['pupils'])");

    // As an editor saves it.
    writeFileSync(join(folder, "saved"), "new");
    renameSync(join(folder, "saved"), join(folder, "termcade.toml"));
    await player.see("ended because one of the server's own files changed");
    player.socket.emit("restart");
    await player.see(/run\.py >$/);
    expect(await (await evaluator(player))('read("termcade.toml")')).toBe("PermissionError");
    expect(await inner("1 + 1")).toBe("2");
  });

  test("so are a site's file of another name, and a program that is unavailable", async () => {
    const folder = tempFolder({
      "class.toml": entry("outer", ".") + entry("broken", "pupils/broken"),
      "run.py": EVALUATOR,
      "pupils/broken/diary.txt": "private",
    });
    const server = await serveHosted(await readSite(join(folder, "class.toml")), folder);
    const ask = await evaluator(await arrive(server, { game: "outer" }));
    expect(await ask('read("class.toml")')).toBe("PermissionError");
    expect(await ask('os.listdir("pupils/broken")')).toBe("[]");
  });

  test("a private copy and what a plugin names are there, and the copy beside it is not", async () => {
    const folder = tempFolder({ "words.txt": "words", "termcade.toml": "secret" });
    const copies = tempFolder({ "mine/diary": "mine", "theirs/diary": "theirs", "door/in": "" });
    symlinkSync(join(copies, "theirs"), join(folder, "node_modules"));
    const env = { PATH };
    const sandbox = await openSandbox(
      { ...siteOfHost(["--sandbox"]).home.spec, folder },
      { env, scope: new Scope({}, expect.unreachable), site: { folders: [] } },
      async ({ command: [file, ...words] }) => spawnSync(file, words, { env, encoding: "utf8" }),
    );
    async function shell(script, cwd, reaches) {
      const launch = { command: ["sh", "-c", script], folder: cwd, env, reaches };
      return (await sandbox(launch)).stdout;
    }
    const script = `cat diary ../theirs/diary ${folder}/words.txt ${folder}/termcade.toml; echo sent > ../door/in; touch ${folder}/new`;
    const reaches = [
      { path: folder, writable: false },
      { path: join(copies, "door/in"), writable: true },
    ];
    expect(await shell(script, join(copies, "mine"), reaches)).toBe("minewords");
    expect(readFileSync(join(copies, "door/in"), "utf8")).toBe("sent\n");
    expect(existsSync(join(folder, "new"))).toBe(false);
    expect(await shell("cat words.txt node_modules/diary", folder, [])).toBe("words");
  });

  test.each([
    ["beside its folder", "venv", []],
    ["in its folder, as Heroku's is", "app/.heroku/python", ["--copies"]],
  ])("a Python that is installed %s runs, with its libraries, and is read-only", async (_, path, options) => {
    const root = tempFolder({ "app/run.py": EVALUATOR, "private.txt": "private" });
    const bin = environmentAt(join(root, path), options);
    const server = await host(["--sandbox"], { PATH: `${bin}:/usr/bin:/bin` }, join(root, "app"));
    const ask = await evaluator(await arrive(server));
    expect(await ask('__import__("extra").value, os.path.exists("../private.txt")')).toBe("(42, False)");
    expect(await ask('write(__import__("extra").__file__)')).toBe("OSError");
  });

  test("line editing, Ctrl-C, resizing, passwords, Windows commands and exit codes work", async () => {
    const player = await arrive(await hostPython(EVALUATOR, ["--sandbox", "--fit"]));
    const ask = await evaluator(player);
    expect(await ask("13\x1b[D2")).toBe("123");
    expect(await ask('os.system("cls")')).toBe("0");
    const interrupted = ask('print("ZZZ".lower()), time.sleep(30)');
    await player.see("zzz");
    player.type("\x03");
    expect(await interrupted).toBe("KeyboardInterrupt");
    const resized = ask(
      'signal.pthread_sigmask(0, [28]), print("READY".lower()), signal.sigwait([28]), os.get_terminal_size()',
    );
    await player.see("ready");
    player.socket.emit("resize", { cols: 100, rows: 30 });
    expect(await resized).toContain("columns=100, lines=30");
    const password = ask("getpass.getpass()");
    await player.until(() => player.last("prompt")?.masked);
    player.type("sesame\r");
    expect(await password).toBe("sesame");
    player.type("os._exit(7)\r");
    expect(await player.heard("exit")).toEqual({ code: 7 });
  });

  test("a program hears the hang-up, and then it and all its children are ended", async () => {
    withLimits({ hangUpMs: 60_000 }, HOSTED_LIMITS);
    const server = await hostPython(EVALUATOR, ["--sandbox", "--keep", "0"]);
    const player = await arrive(server);
    const ask = await evaluator(player);
    await ask('subprocess.Popen(["sleep", "100"], start_new_session=True, env={})');
    const handler = 'signal.signal(signal.SIGHUP, lambda *_: write("heard"))';
    await answer(player, `${handler}, print("ZZZ".lower()), time.sleep(100)`, "zzz");
    expect(runningIn(server.cwd).length).toBeGreaterThan(1);
    player.socket.disconnect();
    await expect.poll(() => existsSync(join(server.cwd, "heard"))).toBe(true);
    server.clock.skip(HOSTED_LIMITS.hangUpMs);
    await expect.poll(() => runningIn(server.cwd)).toEqual([]);
  });
});
