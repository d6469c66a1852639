// Finds out whether a process is waiting for a terminal's input, from the system call that Linux shows it to be in.
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { codeOf } from "../../config/operator-error.ts";
import { type ProcessStat, readText } from "./proc.ts";
import { POLLIN } from "./pty.ts";
import { numberOf, type SystemCall } from "./system-calls.ts";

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

/** Lists the devices by which a program can read the terminal at this path. */
export function terminalDevices(terminal: string): number[] {
  return [terminal, "/dev/tty"].flatMap((path) => deviceOf(path) ?? []);
}

/** Where the system does not show the call, a process that sleeps counts as waiting. */
export function waitsForInput({ pid, busy, threads }: ProcessStat, terminals: number[]): boolean {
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
