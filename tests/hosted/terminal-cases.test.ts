// Faults that people report in web terminals, each cut down to a small Python program.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { arrive, Player, textOf } from "../support/player.ts";
import { host, hostPython } from "../support/servers.ts";
import { LONG, programs } from "../support/system.ts";

const run = async (source, options, auth) => arrive(await hostPython(source, options), auth);

describe.skipIf(!programs.python3)("a hosted program", () => {
  test("clear leaves nothing old, in the scrollback either, and nor does a reload bring it back", async () => {
    const player = await run(
      'import os\nfor n in range(40): print("old", n)\nos.system("clear")\ninput("new")',
    );
    await player.see("new");
    expect(textOf(player.terminal, 0)).toBe("new");
    expect(textOf((await player.reconnect()).terminal, 0)).toBe("new");
  });

  test.each([
    [[], "80 24"],
    [["--cols", "120", "--rows", "40"], "120 40"],
    [["--fit"], "60 20"],
  ])("with %j in a window of 60 by 20, it sees %s", async (options, size) => {
    const player = await run('import os\nprint("size", *os.get_terminal_size())', options, {
      cols: 60,
      rows: 20,
    });
    expect(await player.see(/size \d+ \d+/)).toContain(`size ${size}`);
  });

  test.each([[[]], [["--warm"]]])("with --fit it follows the window, with %j", async (options) => {
    const player = await run('import os\ninput("?")\nprint("size", *os.get_terminal_size())', [
      "--fit",
      ...options,
    ]);
    player.socket.emit("resize", { cols: 100, rows: 30 });
    player.type("\r");
    expect(await player.see(/size \d+ \d+/)).toContain("size 100 30");
  });

  /** It sleeps until the keys are there, so the test does not depend on being quick. */
  const SLEEPER =
    'import select, time\nprint("sleeping")\nwhile not select.select([0], [], [], 0)[0]: time.sleep(0.01)\nprint(repr(input("> ")), repr(input("> ")))';

  test("keys typed during a sleep answer the next input(), as in any terminal", async () => {
    const player = await run(SLEEPER);
    await player.see("sleeping");
    player.type("x\ry\r");
    expect(await player.see(/'\w' '\w'/)).toContain("'x' 'y'");
  });

  test.each([[[]], [["--warm"]]])(
    "with --drop-typeahead and %j the prompt still waits, and a paste at a prompt still works",
    async (options) => {
      const player = await run(SLEEPER.replace('print("sleeping")', 'print("sleeping"); time.sleep(0)'), [
        "--drop-typeahead",
        ...options,
      ]);
      await player.see("sleeping");
      player.type("x\r");
      await player.see(">");
      player.type("a\rb\r");
      expect(await player.see(/'\w' '\w'/)).toContain("'a' 'b'");
    },
  );

  test("--drop-typeahead does not hide the project's own sitecustomize", async () => {
    const own = { "lib/sitecustomize.py": 'print("own site")' };
    const player = await arrive(await hostPython("pass", ["--drop-typeahead"], { PYTHONPATH: "lib" }, own));
    await player.heard("exit");
    expect(player.text).toMatch(/run\.py own site$/);
  });

  test("Ctrl-C at input() ends it, and Enter or Run Program starts it again", async () => {
    const player = await run('input("Name? ")');
    for (const restart of [() => player.type("\r"), () => player.socket.emit("restart")]) {
      await player.see(/Name\?$/);
      player.events = [];
      player.type("\x03");
      expect(await player.heard("exit")).toEqual({ code: 130 });
      restart();
      await player.until(() => player.text === "Running startup command: python3 run.py Name?");
    }
  });

  test("text is UTF-8 both ways, whatever the server's locale, and Backspace takes a whole character", async () => {
    const player = await arrive(await hostPython('print(ascii(input("🐤? ")))', [], { LC_ALL: "C" }));
    await player.see("🐤?");
    player.type("é語\x7f\r");
    expect(await player.see(/'.*'/)).toContain("'\\xe9'");
  });

  test("curses can hide the cursor", async () => {
    const player = await run("import curses\ncurses.wrapper(lambda s: curses.curs_set(0))");
    expect(await player.heard("exit")).toEqual({ code: 0 });
  });

  test("a reload returns to the same program and the same screen", async () => {
    const player = await run('name = input("Name? ")\ninput("\\033[31mAge?\\033[0m ")\nprint("Bye", name)');
    await player.see("Name?");
    player.type("Sam\r");
    await player.see("Age?");
    player.type("4");
    await player.see("Age? 4");
    const again = await player.reconnect();
    expect(again.screen).toBe(player.screen);
    again.type("2\r");
    await again.see("Age? 42 Bye Sam");
  });

  test("so it does in curses, with its modes and its scrolling region", async () => {
    const source = `import curses
def main(s):
    curses.curs_set(0); s.box(); s.addstr(0, 2, "Title")
    log = s.subwin(5, 80, 3, 0); log.scrollok(True); log.idlok(True); s.refresh()
    while True: log.addstr("\\nkey %d" % s.getch()); log.refresh()
curses.wrapper(main)`;
    const server = await hostPython(source);
    const [steady, before] = [await arrive(server), await arrive(server)];
    await Promise.all([steady.see("Title"), before.see("Title")]);
    const reloaded = await before.reconnect();
    for (const player of [steady, reloaded]) player.type("abcdefg\x1bOA");
    await Promise.all([steady.see("key 259"), reloaded.see("key 259")]);
    expect(reloaded.screen).toBe(steady.screen);
    expect(reloaded.terminal.buffer.active.type).toBe("alternate");
    expect(reloaded.terminal.modes.applicationCursorKeysMode).toBe(true);
    expect(reloaded.raw).toContain("\x1b[?25l");
  });

  test("a query is answered once, while the visitor is there, away or coming back", async () => {
    const server = await hostPython(`import os, time, tty
tty.setcbreak(0)
def ask():
    os.write(1, b"\\033[6n\\033[5n")
    answers = b""
    while not answers.endswith(b"n"): answers += os.read(0, 1)
    return answers
answers = [ask()]; print("asked", end="", flush=True)
while not os.path.exists("away"): time.sleep(0.01)
answers.append(ask()); open("answered", "w").close()
while not os.path.exists("back"): assert ask() == answers[1]
print(answers)`);
    // As the page does, it sends whatever its terminal answers.
    const answering = (player) => player.terminal.onData((answer) => player.type(answer)) && player;
    const player = answering(new Player(server));
    await player.see("asked");
    player.socket.disconnect();
    writeFileSync(join(server.cwd, "away"), "");
    await expect.poll(() => existsSync(join(server.cwd, "answered"))).toBe(true);
    const again = answering(new Player(server, player.tokens));
    await again.see("asked");
    writeFileSync(join(server.cwd, "back"), "");
    expect(await again.heard("exit")).toEqual({ code: 0 });
    expect(again.text).toContain(String.raw`[b'\x1b[3;1R\x1b[0n', b'\x1b[3;6R\x1b[0n']`);
  });

  test("a flood stops at Ctrl-C", async () => {
    const player = await run('while True: print("y" * 70)');
    await player.until(() => player.raw.length > 2 * LIMITS.unacknowledgedOutput);
    player.type("\x03");
    expect(await player.heard("exit")).toEqual({ code: 130 });
  });

  test("a client that stops reading holds the program up, so nothing piles up in the server", async () => {
    // The program itself finds out that it is blocked, and says after how many bytes.
    const source = `import os, select
sent = 0
while select.select([], [1], [], 0.4)[1] or sent < ${LIMITS.unacknowledgedOutput / 2}: sent += os.write(1, b"y" * 100)
open("tmp", "w").write(str(sent)); os.rename("tmp", "blocked"); input()`;
    const server = await hostPython(source);
    const player = new Player(server);
    player.acknowledges = false;
    await expect.poll(() => existsSync(join(server.cwd, "blocked"))).toBe(true);
    expect(Number(readFileSync(join(server.cwd, "blocked")))).toBeLessThan(2 * LIMITS.unacknowledgedOutput);
    player.type("\x03");
    expect(await player.heard("exit")).toEqual({ code: 130 });
  });

  test("every byte arrives before exit, time after time", async () => {
    const server = await host(["--", "python3", "-SE", "-c", 'print("hello" * 4096 + "E" "ND")']);
    for (let batch = 0; batch < (LONG ? 20 : 3); batch++) {
      const players = [1, 2, 3, 4, 5].map(() => new Player(server));
      const seen = await Promise.all(
        players.map((player) => player.until(() => player.last("exit") && player.raw)),
      );
      expect(seen.filter((raw) => raw.endsWith(`\r\n${"hello".repeat(4096)}END\r\n`))).toHaveLength(5);
      for (const player of players) player.socket.disconnect();
    }
  });

  test("a missing package's error stays on screen with the exit code, also after a lost connection", async () => {
    const player = await run("import a_missing_package");
    expect(await player.heard("exit")).toEqual({ code: 1 });
    const again = await player.reconnect();
    expect(await again.heard("exit")).toEqual({ code: 1 });
    expect(again.text).toContain("No module named 'a_missing_package'");
  });

  test("a command that does not exist says so, and the server lives", async () => {
    const server = await host(["--", "no-such-command"]);
    for (const player of [new Player(server), new Player(server)]) {
      expect(await player.heard("exit")).toEqual({ code: 127 });
      expect(player.text).toContain("no-such-command: not found");
    }
  });
});
