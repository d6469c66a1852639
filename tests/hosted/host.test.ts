import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HOSTED_LIMITS } from "../../server/hosted/limits.ts";
import { withLimits } from "../support/limits.ts";
import { arrive, Player } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { host, hostPython, spawnPythonHost, termcade } from "../support/servers.ts";
import { LONG, programs, tempFolder } from "../support/system.ts";
import { runningIn } from "./sites.ts";

function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** It and its children ignore the hang-up, and one leaves the session altogether. */
const STUBBORN = `import signal, subprocess, time
signal.signal(signal.SIGHUP, signal.SIG_IGN)
subprocess.Popen(["sleep", "300"]); subprocess.Popen(["sleep", "300"], start_new_session=True)
print("up"); time.sleep(300)`;

describe.skipIf(!programs.python3)("termcade host", () => {
  test("runs python3 run.py by default, says so, passes the environment on, and makes no database", async () => {
    const server = await hostPython('import os\nprint(os.environ["GREETING"], os.isatty(0))', [], {
      GREETING: "hello",
    });
    expect(await new Player(server).see("True")).toBe("Running startup command: python3 run.py hello True");
    expect(readdirSync(server.cwd)).toEqual(["run.py"]);
  });

  test("only the operator chooses the command, and no shell reads its words", async () => {
    const server = await host(["--", "printf", "[%s]", "$HOME; *", "--help"]);
    const player = new Player(server, { game: "sh", command: "sh", invite: "; id" });
    await player.heard("exit");
    expect(player.text).toMatch(/ \[\$HOME; \*\]\[--help\]$/);
  });

  test("CREDS is in creds.json before any program starts, for its owner alone", async () => {
    const server = await hostPython(
      'print(open("creds.json").read())',
      [],
      { CREDS: '{"key": "é\\n"}' },
      { "creds.json": "old" },
    );
    await new Player(server).see('{"key": "é\\n"}');
    expect(statSync(join(server.cwd, "creds.json")).mode & 0o777).toBe(0o600);
  });

  test("an empty CREDS counts as unset, and leaves creds.json alone", async () => {
    const server = await hostPython(
      'print(open("creds.json").read())',
      [],
      { CREDS: "" },
      { "creds.json": "my key" },
    );
    await new Player(server).see("my key");
  });

  test("serves the operator's title, pictures and stylesheet, and no other file of the project", async () => {
    const files = { "icon.png": "ICON", "static/back.jpg": "BACK", "own.css": "CSS" };
    const options = [
      "--title",
      "Tom & <Jerry>",
      "--favicon",
      "icon.png",
      "--background",
      "static/back.jpg",
      "--stylesheet",
      "own.css",
    ];
    const { url } = await hostPython("pass", options, { CREDS: "secret" }, files);
    const page = await (await fetch(url)).text();
    expect(page).toContain("<title>Tom &amp; &lt;Jerry&gt;</title>");
    expect(
      await Promise.all(
        page.match(/\/assets\/own-[\w.]+/g).map(async (path) => (await fetch(url + path)).text()),
      ),
    ).toEqual(["ICON", "BACK", "CSS"]);
    for (const path of [
      "/creds.json",
      "/run.py",
      "/icon.png",
      "/assets/creds.json",
      "/assets/..%2fcreds.json",
      "/scores",
    ]) {
      expect((await fetch(url + path)).status).toBe(404);
    }
  });

  test.each([
    [["--cols", "wide"], "--cols must be a whole number"],
    [["--fit", "--rows", "30"], "--fit cannot be used"],
    [["--stylesheet", "run.py"], "--stylesheet must be a file ending in .css"],
    [["--favicon", "gone.png"], "there is no file gone.png"],
  ])("%j stops the start with one line", async (options, message) => {
    await expect(hostPython("pass", options)).rejects.toThrow(new RegExp(`^.*${message}.*$`));
  });

  test("so does an unknown option, and the exit code is 1", async () => {
    await expect(spawnPythonHost("pass", ["--colour"])).rejects.toThrow(
      /^Exited with 1: termcade: .*nknown option '--colour'.*\n$/,
    );
  });

  test("past MAX_SESSIONS the next visitor gets a polite refusal, and no place in line", async () => {
    const server = await host(["cat"], { MAX_SESSIONS: "3" });
    await Promise.all(times(3, () => arrive(server)));
    await expect(arrive(server)).rejects.toThrow("Sorry, every seat is taken just now");
  });

  test.each(["-echo", "echo"])(
    "a program that does not read its input holds up nobody, and its player is told (%s)",
    async (echo) => {
      const server = await host(
        ["sh", "run.sh"],
        {},
        tempFolder({ "run.sh": `stty raw ${echo}; echo raw; sleep 300` }),
      );
      let player = await arrive(server);
      await player.see("raw");
      // Each connection brings a new allowance of keystrokes.
      for (let paste = 0; paste < 9 && !player.last("notice"); paste++) {
        player = await player.reconnect();
        player.type("語".repeat(4500));
        player.type("語".repeat(4500));
        await (await arrive(server)).see("raw");
      }
      expect((await player.heard("notice")).text).toContain("not reading");
    },
  );

  test("after a server restart the page is told that the program was restarted", async () => {
    const first = await hostPython('input("Hi")');
    const player = await arrive(first);
    await first.stop();
    expect((await (await player.reconnect(await hostPython('input("Hi")'))).heard("notice")).text).toContain(
      "the program was restarted",
    );
  });
});

describe.skipIf(!programs.python3 || !existsSync("/proc/self"))("processes", () => {
  test.each([
    ["its player stays away", [], (player) => player.socket.disconnect()],
    ["the server shuts down", [], (player) => player.server.stop()],
    ["it started warm and its player stays away", ["--warm"], (player) => player.socket.disconnect()],
  ])("a program and all its children are ended when %s", async (_, options, end) => {
    withLimits({ hangUpMs: 200 }, HOSTED_LIMITS);
    const server = await hostPython(STUBBORN, ["--keep", "0", ...options]);
    const player = await arrive(server);
    await player.see(/up$/);
    expect(runningIn(server.cwd)).toHaveLength(3);
    await end(player);
    await expect.poll(() => runningIn(server.cwd)).toEqual([]);
  });

  test("a program holds no other visitor's terminal", async () => {
    const server = await host(["--", "sh", "-c", "ls -l /proc/$$/fd; echo listed; read x"]);
    await new Player(server).see(/listed$/);
    expect(await new Player(server).see(/listed$/)).toMatch(/^(?!.*ptmx).*\/dev\/pts/);
  });

  test("after many players come and go, no process, thread or file descriptor is left over", async () => {
    const server = await termcade(["host", "--keep", "0", "--", "sh", "-c", "sleep 300 & echo up; read x"]);
    const proc = (file) => `/proc/${server.child.pid}/${file}`;
    const children = () =>
      readdirSync("/proc").filter((pid) =>
        attempt(() => readFileSync(`/proc/${pid}/status`, "utf8"))?.includes(`PPid:\t${server.child.pid}\n`),
      );
    const held = () => ({
      files: readdirSync(proc("fd")).length,
      threads: readdirSync(proc("task")).length,
      processes: [...runningIn(server.cwd), ...children()],
    });
    const { files, threads } = held();
    for (let batch = 0; batch < (LONG ? 10 : 1); batch++) {
      const visits = times(20, async (index) => {
        const player = new Player(server);
        await player.see(/up$/);
        if (index % 3 === 0) player.type("\r");
        if (index % 3 === 0) await player.heard("exit");
        if (index % 3 === 1) player.socket.emit("restart");
        player.socket.disconnect();
      });
      await Promise.all(visits);
    }
    await expect.poll(held).toEqual({ files, threads, processes: [String(server.child.pid)] });
  });
});
