// What a command reads and writes.
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { OperatorError } from "../config/operator-error.ts";

/** The parts of `process` that commands use. Tests pass their own, to run a command without starting Node. */
export interface Context {
  env: NodeJS.ProcessEnv;
  stdin: Readable;
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable;
  exitCode?: NodeJS.Process["exitCode"];
}

/** Writes to standard output. It waits for a slow reader, so that a long list is never held in memory. */
export async function print({ stdout }: Context, text: string): Promise<void> {
  if (!stdout.write(text)) await once(stdout, "drain");
}

/** Prints lines that may quote a program, its files or its players. */
export function printLines(context: Context, lines: string[]): Promise<void> {
  return print(context, lines.map((line) => `${plain(line)}\n`).join(""));
}

/** Takes out whatever the owner's terminal would take for a command. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}+/gu, " ");
}

/** Ends the process with one line for the operator's mistake, or with a stack trace for a bug. */
export function giveUp(error: unknown): never {
  console.error(error instanceof OperatorError ? `termcade: ${error.message}` : error);
  process.exit(1);
}
