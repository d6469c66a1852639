// Ends a hosted program together with everything that it started.
import { readdir, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** A variable that every descendant inherits, even one that leaves the process group and the session. */
export const TREE_MARK = "TERMCADE_PROGRAM";

/** For a program to save its files after the hang-up. */
const GRACE_MS = 500;
/** A dying process may have forked meanwhile. */
const SWEEPS = 3;

interface Process {
  pid: number;
  session: number;
  mark: string | undefined;
}

let census: Promise<Process[]> | undefined;

export async function endProcessTree(leader: number, mark: string): Promise<void> {
  signal(-leader, "SIGHUP");
  await sleep(GRACE_MS);
  signal(-leader, "SIGKILL");
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const strays = (await takeCensus()).filter((each) => each.session === leader || each.mark === mark);
    if (strays.length === 0) return;
    for (const { pid } of strays) signal(pid, "SIGKILL");
  }
}

function signal(target: number, name: NodeJS.Signals): void {
  try {
    process.kill(target, name);
  } catch {
    // It has already gone.
  }
}

/** Programs that end together share one reading of /proc. Where there is none, the process group must do. */
function takeCensus(): Promise<Process[]> {
  census ??= readProcesses().finally(() => {
    census = undefined;
  });
  return census;
}

async function readProcesses(): Promise<Process[]> {
  const processes: Process[] = [];
  for (const name of await readdir("/proc").catch(() => [])) {
    if (!/^\d+$/.test(name)) continue;
    const read = (file: string): Promise<string> =>
      readFile(`/proc/${name}/${file}`, "latin1").catch(() => "");
    const [stat, environ] = await Promise.all([read("stat"), read("environ")]);
    const [state, , , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const mark = new RegExp(`(?:^|\0)${TREE_MARK}=(\\w+)`).exec(environ)?.[1];
    if (state !== "Z") processes.push({ pid: Number(name), session: Number(session), mark });
  }
  return processes;
}
