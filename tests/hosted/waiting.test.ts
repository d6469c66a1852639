// How the server knows that a run waits for input, and for what.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { call } from "../../server/hosted/process/libc.ts";
import { sleep } from "../../server/runtime/clock.ts";
import { programs } from "../support/system.ts";
import { runPython } from "./programs.ts";

const LINE = { unit: "line", echo: true };
const KEY = { unit: "key", echo: false };
const python = (code) => ["python3", "-c", `import os, select, sys, time, tty\n${code}`];

async function readerOf(command) {
  const run = await runPython("", { command });
  await expect.poll(() => run.program.run).toBeDefined();
  return { run, reader: run.program.run.reader };
}

describe.skipIf(!programs.python3 || !existsSync("/proc/self"))("a run", () => {
  test.each([
    ["input()", python("input()"), LINE],
    ["sys.stdin", python("sys.stdin.readline()"), LINE],
    ["getpass", python("import getpass; getpass.getpass()"), { unit: "line", echo: false }],
    ["select", python("select.select([0], [], [])"), LINE],
    ["poll", python("watch = select.poll(); watch.register(0, select.POLLIN); watch.poll()"), LINE],
    ["a thread", python("import threading; threading.Thread(target=sys.stdin.read).start()"), LINE],
    ["curses", python("import curses; curses.wrapper(lambda screen: screen.getch())"), KEY],
    ["a loop that polls for keys", python("tty.setcbreak(0)\nwhile True: time.sleep(0.05)"), KEY],
    ["a child of a shell", ["sh", "-c", "cat; exit"], LINE],
    ["Node", [process.execPath, "-e", "process.stdin.resume()"], LINE],
  ])("waits in %s", async (_, command, reading) => {
    const { reader } = await readerOf(command);
    await expect.poll(() => reader.waiting).toBe(true);
    expect(reader.reading).toEqual(reading);
  });

  test.each([
    ["sleeps", "time.sleep(600)"],
    ["computes", "while True: pass"],
    ["reads a pipe", "os.read(os.pipe()[0], 1)"],
    ["selects a pipe", "select.select([os.pipe()[0]], [], [])"],
  ])("does not wait while it %s", async (_, code) => {
    const { run, reader } = await readerOf(python(`input("\\x41sk"); print("\\x41t work")\n${code}`));
    await run.see(/Ask$/);
    run.type("\r");
    expect(reader.waiting).toBe(false);
    await run.see("At work");
    for (let look = 0; look < 4; look++) {
      expect(reader.waiting).toBe(false);
      await sleep(run.clock, 30);
    }
  });

  test("does not wait while there is a key that it has not read", async () => {
    const { run, reader } = await readerOf(python("tty.setcbreak(0); time.sleep(600)"));
    await expect.poll(() => reader.waiting).toBe(true);
    run.type("x");
    expect(reader.waiting).toBe(false);
  });

  test("has its field masked when it turns the echo off without any output", async () => {
    const { run } = await readerOf(["sh", "-c", "sleep 0.1; stty -echo; read secret"]);
    await expect.poll(() => run.hints.at(-1)?.masked).toBe(true);
  });
});

test("a look at a terminal is not spoilt by the signal that another process has exited", () => {
  spawn("sleep", ["0.02"]);
  expect(call("poll", 0, 0, 200)).toBe(0);
});
