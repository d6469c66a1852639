// What Linux says of processes in /proc. Where there is none, everything reads as empty.

import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { orUndefined } from "../../config/operator-error.ts";
import { KB } from "../limits.ts";

export interface ProcessStat {
  pid: number;
  parent: number;
  group: number;
  session: number;
  threads: number;
  /** It has exited, and its parent has not yet asked how. */
  dead: boolean;
  /** It is running, or waiting for the processor or the disk. */
  busy: boolean;
  /** This is in ticks since the machine started. It tells a process from a later one with the same id. */
  startedAt: number;
  /** This grows whenever the process computes or touches new memory. */
  work: number;
  /** This is its processor time, with that of the children that it has waited for. */
  processorMs: number;
  /** This is rough, and counts shared pages in full. */
  residentBytes: number;
}

const USUAL_PAGE = 4096;
const TICK_MS = 10;

export function readText(path: string): string {
  return orUndefined(() => readFileSync(path, "utf8")) ?? "";
}

/** Reads one of the files that can keep their reader waiting while the process is busy with its memory. */
export function readSlowText(path: string): Promise<string> {
  return readFile(path, "latin1").catch(() => "");
}

/** Returns the number after `name` at the start of a line. */
export function field(text: string, name: string): number | undefined {
  const digits = new RegExp(`^${name}:?\\s+(\\d+)`, "m").exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function processIds(): number[] {
  return (orUndefined(() => readdirSync("/proc")) ?? []).map(Number).filter(Number.isInteger);
}

export function statOf(pid: number): ProcessStat | undefined {
  const text = readText(`/proc/${pid}/stat`);
  if (!text) return undefined;
  const words = text.slice(text.lastIndexOf(")") + 2).split(" ");
  // The fields are numbered as in the manual page proc_pid_stat(5).
  const at = (position: number): number => Number(words[position - 3]);
  return {
    pid,
    parent: at(4),
    group: at(5),
    session: at(6),
    threads: at(20),
    dead: words[0] === "Z" && at(20) <= 1,
    busy: words[0] === "R" || words[0] === "D",
    startedAt: at(22),
    work: at(10) + at(14) + at(15),
    processorMs: (at(14) + at(15) + at(16) + at(17)) * TICK_MS,
    residentBytes: at(24) * USUAL_PAGE,
  };
}

/** Counts a process's own pages, swapped ones too, and its share of those that it has in common with other processes. */
export async function memoryOf({ pid }: ProcessStat): Promise<number> {
  const text = await readSlowText(`/proc/${pid}/smaps_rollup`);
  const share = field(text, "Pss");
  if (share !== undefined) return (share + (field(text, "SwapPss") ?? 0)) * KB;
  // The size is read afresh, because a process that is exiting has no share to show, and no pages any more.
  return statOf(pid)?.residentBytes ?? 0;
}

/** Counts the bytes that a process wrote to disk, with those of the children that it has waited for. */
export function writtenBy({ pid }: ProcessStat): number {
  const text = readText(`/proc/${pid}/io`);
  return (field(text, "write_bytes") ?? 0) - (field(text, "cancelled_write_bytes") ?? 0);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
