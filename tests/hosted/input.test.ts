import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { hostPython } from "../support/servers.ts";
import { LONG, programs } from "../support/system.ts";
import { runPython } from "./programs.ts";

const [UP, DOWN, RIGHT, LEFT, HOME, END, DELETE] = "A B C D H F 3~".split(" ").map((key) => `\x1b[${key}`);
const BACKSPACE = "\x7f";
const ECHO = 'while True: print("got", repr(input("> ")))';

/** Holds the program until the test lets it go, so that keys can be typed ahead. */
const GATE = 'import os, time\nprint("busy")\nwhile not os.path.exists("go"): time.sleep(0.01)\n';
const letGo = (run) => writeFileSync(join(run.folder, "go"), "");

describe.skipIf(!programs.python3)("input()", () => {
  test("the editing keys change both the answer and the screen, and no history file is written", async () => {
    const run = await runPython(ECHO, { rows: 40 });
    const cases = [
      [`ac${LEFT}b`, "abc"],
      [`bc${HOME}a${END}d`, "abcd"],
      [`axb${LEFT}${LEFT}${DELETE}${RIGHT}${RIGHT}c`, "abc"],
      [`a語${BACKSPACE}b`, "ab"],
      [`語🐤${LEFT}${BACKSPACE}e\u0301x${LEFT}${LEFT}a`, "ae\u0301x🐤"],
      [`${BACKSPACE}${LEFT}one two  \x17three`, "one three"],
      ["one two\x1b[1;5D\x0b2\x01\x1b[1;5C\x151", "1 2"],
      ["a\x1b[15~\x07b", "ab"],
      [UP + UP, "1 2"],
      [`draft${UP}${DOWN}${DOWN}!`, "draft!"],
    ];
    let screen = ">";
    for (const [keys, answer] of cases) {
      await expect.poll(run.screen).toBe(screen);
      run.type(`${keys}\r`);
      screen += ` ${answer}\ngot '${answer}'\n>`;
    }
    await expect.poll(run.screen).toBe(screen);
    run.type("a\tb\r\x04");
    expect(await run.ended()).toMatch(/got 'a\\tb'.*EOFError/s);
    expect(readdirSync(run.folder)).toEqual(["run.py"]);
  });

  test.each([
    ["coloured", 'input("\\033[1;31mName?\\033[0m ")', "Name? "],
    // Buffered whatever PYTHONUNBUFFERED says, or the prompt would show before input() reads.
    [
      "printed before",
      'import sys; sys.stdout.reconfigure(write_through=False); print("Name? ", end=""); input()',
      "Name? ",
    ],
    ["ending in a newline", 'input("Name?\\n")', "Name?\n"],
    ["of two lines", 'input("Hello\\nName? ")', "Hello\nName? "],
  ])("a prompt that is %s stays while a wrapped answer is edited", async (_, source, prompt) => {
    const run = await runPython(source, { cols: 20 });
    await run.see("Name?");
    // A prompt that was printed before is on the screen a moment before the editor takes the keys.
    await expect.poll(() => run.program.run.reader.waiting).toBe(true);
    run.type(`x${"語".repeat(25)}${HOME}${DELETE}${"b".repeat(13)}${END}${BACKSPACE.repeat(25)}`);
    await run.program.redraw();
    run.type(`${HOME}a\r`);
    expect(await run.ended()).toBe(`${prompt}a${"b".repeat(13)}`);
  });

  test("--plain-input leaves the keys as they are", async () => {
    const player = await arrive(await hostPython(ECHO, ["--plain-input"]));
    await player.see(">");
    player.type(`ac${LEFT}b\r`);
    expect(await player.see(/got .*'/)).toContain("got 'ac\\x1b[Db'");
  });

  test("it needs no readline, and a program that imports readline gets that", async () => {
    const run = await runPython(`import sys
print("got", input("> "), "readline" in sys.modules)
import readline
readline.add_history("own")
print("got", input("again "))`);
    await run.see(">");
    run.type(`ac${LEFT}b\r`);
    await run.see("got abc False\nagain");
    run.type(`${UP}\r`);
    await run.see("got own");
  });

  test("lines that come at once reach input() and sys.stdin.readline() in order", async () => {
    const run = await runPython(
      'import sys\nprint([input("> "), sys.stdin.readline(), input(), input(), sys.stdin.readline()])',
    );
    await run.see(">");
    run.type("a\rb\rc\rd\re\r");
    expect(await run.ended()).toContain("['a', 'b\\n', 'c', 'd', 'e\\n']");
  });

  test.each([
    ["the server", "", "busy"],
    ["the terminal", "import select, time\ntime.sleep = lambda _: select.select([0], [], [], 0)\n", "z"],
  ])("a Ctrl-D that was typed ahead, and that %s held, still ends the input", async (_, polling, shown) => {
    const run = await runPython(`${polling}${GATE}print("got", input()); input()`);
    await run.see("busy");
    run.type("a\r\x04z");
    await run.see(shown);
    letGo(run);
    expect(await run.ended()).toMatch(/got a.*EOFError/s);
  });

  test("it reads a stream that the program has put in the terminal's place", async () => {
    const run = await runPython('import io, sys\nsys.stdin = io.StringIO("own\\n")\nprint(input("> "))');
    expect(await run.ended()).toBe("> own");
  });

  test("in another thread, which may be left waiting, it does not edit", async () => {
    const run = await runPython(
      'import threading\nthreading.Thread(target=lambda: print(repr(input("> ")))).start()',
    );
    await run.see(">");
    run.type(`ac${LEFT}b\r`);
    expect(await run.ended()).toContain("'ac\\x1b[Db'");
  });

  test("after Ctrl-C the terminal is as it was", async () => {
    const run = await runPython(`import termios
before = termios.tcgetattr(0)
try: input("> ")
except KeyboardInterrupt: print(termios.tcgetattr(0) == before)`);
    await run.see(">");
    run.type("\x03");
    expect(await run.ended()).toBe("> ^CTrue");
  });

  test("a password is masked for as long as it is read, also after a reload, and is in no history", async () => {
    const run = await runPython(`import getpass\nprint(len(getpass.getpass()))\n${ECHO}`);
    const masked = () => run.hints.map((hints) => hints.masked);
    await expect.poll(() => run.hints).toEqual([{ choices: [], numeric: false, masked: true }]);
    await run.program.redraw();
    run.type("secret\r");
    await run.see(">");
    // Further hints may follow, which say what the program reads next.
    await expect.poll(() => masked().join()).toMatch(/^true,true(?:,true)*(?:,false)+$/);
    run.type(`${UP}\r`);
    await expect.poll(run.screen).toBe("Password:\n6\n>\ngot ''\n>");
  });
});

describe.skipIf(!programs.python3)("long input", () => {
  const KEEP = "import sys\ndef keep(text): open('got', 'w').write(text)\n";
  const kept = (run) => run.ended().then(() => readFileSync(join(run.folder, "got"), "utf8"));
  const LINES = times(300, (line) => `${line} é語 ${"x".repeat(line % 100 ? 3000 : 9000)}\n`).join("");

  async function paste(run, text) {
    for (let at = 0; at < text.length; at += 4000)
      expect(await run.program.paste(text.slice(at, at + 4000).replaceAll("\n", "\r"))).toBe(true);
  }

  test.each([false, true])("a line of 5,000 characters arrives whole (plain: %s)", async (plainInput) => {
    const run = await runPython(`${KEEP}keep(input("> "))`, { plainInput });
    const line = times(1000, (word) => `${word}`.padEnd(5, "é")).join("");
    await run.see(">");
    run.type(`${line}\r`);
    expect(await kept(run)).toBe(line);
  });

  test.each([
    [900, "sys.stdin.read()", "sys.stdin.read()[:-5]"],
    [LONG ? 900 : 70, "input()", '"".join(line + "\\n" for line in iter(input, "last"))'],
  ])("a paste of %i KB arrives whole in %s, and before what is typed next", async (size, _, read) => {
    const text = LINES.slice(0, size * 1000);
    const run = await runPython(`${KEEP}print("ready")\nkeep(${read})`);
    await run.see("ready");
    await paste(run, text);
    run.type("typed\rlast\r\x04");
    expect(await kept(run)).toBe(`${text}typed\n`);
  });

  test("so does one that comes through a socket", async () => {
    const server = await hostPython(`${KEEP}print("ready")\nkeep(sys.stdin.read())`);
    const player = await arrive(server);
    await player.see("ready");
    const text = LINES.slice(0, 100_000);
    for (const piece of text.replaceAll("\n", "\r").match(/.{1,2000}/gs))
      expect(await player.socket.emitWithAck("paste", piece)).toBe(true);
    player.type("\r\x04");
    await player.heard("exit");
    expect(readFileSync(join(server.cwd, "got"), "utf8")).toBe(`${text}\n`);
  });

  test("a paste waits for a program that is not reading, and fails if that ends", async () => {
    const run = await runPython(GATE);
    await run.see("busy");
    const waiting = run.program.paste(LINES);
    expect(await run.program.paste("x".repeat(LIMITS.pasteBytes))).toBe(false);
    letGo(run);
    expect(await waiting).toBe(false);
    expect(await run.program.paste("late")).toBe(false);
  });
});
