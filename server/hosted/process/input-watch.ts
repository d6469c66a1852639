// Knows how a run reads its terminal, and whether it is waiting for input. Linux shows that by the system call
// that each process is in.

import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { codeOf } from "../../config/operator-error.ts";
import { ECHO_MARK } from "../../protocol.ts";
import type { Scope } from "../../runtime/scope.ts";
import { type ProcessStat, readText } from "./proc.ts";
import type { ProcessTree } from "./processes.ts";
import { POLLIN, type Pty } from "./pty.ts";
import { numberOf, type SystemCall } from "./system-calls.ts";

/** A password is a line with no echo. A program that edits lines by itself, as with readline, reads keys. */
export interface Reading {
  unit: "line" | "key";
  /** What is typed is shown, by the terminal or by our own line editor. */
  echo: boolean;
}

/** This is how every run reads at first. */
export const VISIBLE_LINE: Reading = { unit: "line", echo: true };

/** Nothing announces a change of mode. So the terminal is looked at soon after keys or output, and then less often. */
const LOOK_MS = { first: 30, longest: 500 };
/** Our line editor for Python marks in its output where it begins to wait at input(), and where it stops. */
const MARK = `\x1b]${ECHO_MARK};`;
const ENTER = /[\r\n]/;
/** Programs that wait for a terminal do not wait for thousands of other files. */
const MOST_DESCRIPTORS = 1024;
const POLLFD_BYTES = 8;

/** Gives the descriptors that a call with these arguments waits to read from. */
type Wait = (pid: number, args: number[]) => number[];

const WAITS: [SystemCall[], Wait][] = [
  [["read", "readv"], (_, [descriptor = -1]) => [descriptor]],
  [["select", "pselect6"], selected],
  [["poll", "ppoll"], polled],
  [["epoll_wait", "epoll_pwait", "epoll_pwait2"], registered],
];
const WAITS_BY_NUMBER = new Map(
  WAITS.flatMap(([calls, wait]) => calls.map((name) => [numberOf(name), wait])),
);

export class InputWatch {
  /** Our own editor has said that it waits at `input()`, so there is no need to look. */
  atVisibleLine = false;
  /** The run can read its terminal by these devices. */
  private readonly terminals: number[];
  private reported = VISIBLE_LINE;
  private nextLook: { pauseMs: number; cancel: () => void } | undefined;

  /** `onChange` is called when `reading` has changed, until `scope` closes. */
  constructor(
    private readonly pty: Pty,
    private readonly tree: ProcessTree,
    private readonly scope: Scope,
    private readonly onChange: (reading: Reading) => void,
  ) {
    this.terminals = [pty.path, "/dev/tty"].flatMap((path) => deviceOf(path) ?? []);
    scope.onClose(() => this.report(VISIBLE_LINE));
    this.lookSoon();
  }

  get reading(): Reading {
    if (this.atVisibleLine) return VISIBLE_LINE;
    const { lines, echo } = this.pty.mode;
    return { unit: lines ? "line" : "key", echo };
  }

  /**
   * This is true if the run has read all that it could, and waits for more. All that it printed has then been passed
   * on. A program that polls for keys counts as waiting while it sleeps. Without /proc, as on macOS, so does every run
   * that has nothing left to read.
   */
  get waiting(): boolean {
    if (this.scope.closed || this.pty.hasUnread || !this.isAsleepOnInput()) return false;
    // Its prompt may still be in the terminal, and our editor's mark with it.
    this.pty.drain();
    return true;
  }

  typed(keys: string): void {
    this.atVisibleLine &&= !ENTER.test(keys);
    this.lookSoon();
  }

  /** `text` has only whole escape sequences. */
  printed(text: string): void {
    // Searching forwards is many times quicker, which counts in a flood.
    if (text.includes(MARK)) this.atVisibleLine = text.startsWith(`${MARK}input;`, text.lastIndexOf(MARK));
    if (this.atVisibleLine) this.report(VISIBLE_LINE);
    this.lookSoon();
  }

  private isAsleepOnInput(): boolean {
    if (this.atVisibleLine || process.platform !== "linux") return true;
    const processes = this.tree.read().filter(({ dead }) => !dead);
    if (processes.some((each) => waitsForInput(each, this.terminals))) return true;
    return this.reading.unit === "key" && processes.length > 0 && !processes.some(({ busy }) => busy);
  }

  private lookSoon(): void {
    if (!this.atVisibleLine && this.nextLook?.pauseMs !== LOOK_MS.first) this.lookAfter(LOOK_MS.first);
  }

  private lookAfter(pauseMs: number): void {
    this.nextLook?.cancel();
    const cancel = this.scope.after(pauseMs, () => {
      this.nextLook = undefined;
      this.report(this.reading);
      if (!this.atVisibleLine) this.lookAfter(Math.min(2 * pauseMs, LOOK_MS.longest));
    });
    this.nextLook = { pauseMs, cancel };
  }

  private report(reading: Reading): void {
    const changed = reading.unit !== this.reported.unit || reading.echo !== this.reported.echo;
    this.reported = reading;
    if (changed) this.onChange(reading);
  }
}

/** Where the system does not show the call, a process that sleeps counts as waiting. */
function waitsForInput({ pid, busy, threads }: ProcessStat, terminals: number[]): boolean {
  try {
    return (threads > 1 ? readdirSync(`/proc/${pid}/task`) : [String(pid)])
      .flatMap((thread) => awaitedDescriptors(pid, thread))
      .some((descriptor) => terminals.includes(deviceOf(`/proc/${pid}/fd/${descriptor}`) ?? 0));
  } catch (error) {
    const hidden = ["EACCES", "EPERM"].includes(codeOf(error)) || !readText("/proc/self/syscall");
    return hidden && !busy;
  }
}

function deviceOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.rdev;
}

function awaitedDescriptors(pid: number, thread: string): number[] {
  const text = readFileSync(`/proc/${pid}/task/${thread}/syscall`, "utf8");
  const [number = -1, ...args] = text.split(" ").map(Number);
  const wait = number >= 0 && WAITS_BY_NUMBER.get(number);
  return wait ? wait(pid, args) : [];
}

function selected(pid: number, [count = 0, readSet = 0]: number[]): number[] {
  if (readSet === 0) return [];
  const descriptors = Array.from({ length: Math.min(count, MOST_DESCRIPTORS) }, (_, index) => index);
  const bits = readMemory(pid, readSet, Math.ceil(descriptors.length / 8));
  return descriptors.filter((descriptor) => bits.readUInt8(descriptor >> 3) & (1 << (descriptor & 7)));
}

function polled(pid: number, [list = 0, count = 0]: number[]): number[] {
  const entries = readMemory(pid, list, Math.min(count, MOST_DESCRIPTORS) * POLLFD_BYTES);
  return Array.from({ length: entries.length / POLLFD_BYTES }, (_, index) => index * POLLFD_BYTES)
    .filter((at) => entries.readInt16LE(at + 4) & POLLIN)
    .map((at) => entries.readInt32LE(at));
}

function registered(pid: number, [epoll]: number[]): number[] {
  return [...readText(`/proc/${pid}/fdinfo/${epoll}`).matchAll(/^tfd:\s*(\d+) events:\s*(\w+)/gm)]
    .filter(([, , events = "0"]) => Number.parseInt(events, 16) & POLLIN)
    .map(([, descriptor]) => Number(descriptor));
}

function readMemory(pid: number, address: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const memory = openSync(`/proc/${pid}/mem`, "r");
  try {
    readSync(memory, bytes, 0, length, address);
    return bytes;
  } finally {
    closeSync(memory);
  }
}
