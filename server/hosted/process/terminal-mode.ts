// Asks how a pseudo-terminal treats its input. Node cannot read that, so `stty` does.
import { execFile } from "node:child_process";

export interface TerminalMode {
  /** The kernel gathers a line before the program gets it. */
  lines: boolean;
  echo: boolean;
}

const SEPARATOR = "=====";
/** One shell serves many terminals, because a fork costs the server more than it costs a shell. */
const SCRIPT = `for terminal; do command -p stty -a < "$terminal"; echo ${SEPARATOR}; done`;
const GIVE_UP_MS = 5000;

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
