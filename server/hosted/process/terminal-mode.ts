// Asks how a pseudo-terminal treats its input. Node cannot read that, so `stty` does.
import { execFile } from "node:child_process";
import type { Scope } from "../../runtime/scope.ts";

export interface TerminalMode {
  /** The kernel gathers a line before the program gets it. */
  lines: boolean;
  echo: boolean;
}

const SEPARATOR = "=====";
/** One shell serves many terminals, because a fork costs the server more than it costs a shell. */
const SCRIPT = `for terminal; do command -p stty -a < "$terminal"; echo ${SEPARATOR}; done`;
const GIVE_UP_MS = 5000;
/** A look starts processes, so the server rests this many times as long as the last one took. */
const REST_FACTOR = 20;
const LONGEST_REST_MS = 1000;

/** Reads the modes of many terminals together, and not too often. */
export class ModeReader {
  private readonly due = new Map<string, (mode: TerminalMode) => void>();
  private looking = false;

  constructor(private readonly scope: Scope) {}

  readSoon(path: string, found: (mode: TerminalMode) => void): void {
    this.due.set(path, found);
    if (!this.looking) this.scope.run(() => this.look());
  }

  private async look(): Promise<void> {
    const { clock } = this.scope.runtime;
    const due = [...this.due];
    this.due.clear();
    this.looking = due.length > 0;
    if (!this.looking) return;
    const start = clock.now();
    const modes = await readModes(due.map(([path]) => path));
    for (const [index, mode] of modes.entries()) if (mode) due[index]?.[1](mode);
    this.scope.after(Math.min(LONGEST_REST_MS, REST_FACTOR * (clock.now() - start)), () => this.look());
  }
}

/** A mode is undefined if it cannot be read, as when its terminal has just closed. */
export async function readModes(paths: string[]): Promise<(TerminalMode | undefined)[]> {
  const output = await new Promise<string>((resolve) => {
    const options = { cwd: "/", env: {}, timeout: GIVE_UP_MS };
    execFile("/bin/sh", ["-c", SCRIPT, "termcade", ...paths], options, (_, stdout) => resolve(stdout));
  }).catch(() => "");
  const reports = output.split(SEPARATOR);
  return paths.map((_, index) => {
    const flags = reports[index]?.split(/\s+/) ?? [];
    const lines = flags.includes("icanon");
    return lines || flags.includes("-icanon") ? { lines, echo: flags.includes("echo") } : undefined;
  });
}
