// Starts a command as the leader of a session on a terminal, under the limits that the kernel enforces.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, closeSync, constants as files, openSync, statSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, resolve } from "node:path";
import { isatty } from "node:tty";
import { codeOf } from "../../config/operator-error.ts";
import { newToken } from "../../runtime/tokens.ts";
import type { Launch } from "../launch.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import { call, cString, longs } from "./libc.ts";
import { KILL_FIRST, niceness, type Processes, type ProcessTree, TREE_MARK } from "./processes.ts";
import { type SetupCall, spawnAfter } from "./spawn.ts";

export interface Started {
  tree: ProcessTree;
  /** It resolves with the leader's exit code. A signal gives 128 plus its number, as in a shell. */
  exited: Promise<number>;
  /** If it resolves, the run must end. Its text completes the sentence "The program was ended because". */
  vetoed?: Promise<string>;
  /** A warm run has the PYTHONHASHSEED of its parent. */
  hashSeed?: string;
}

/** Starts a finished launch on the terminal at this path. If that is a plain file, the process has no input. */
export type Starter = (launch: Launch, terminal: string, signal: AbortSignal) => Promise<Started>;

/** Linux gives ENOSPC when it has no more terminals. */
const SHORTAGES = ["EAGAIN", "ENOMEM", "EMFILE", "ENFILE", "ENOSPC"];
const RLIMIT = { fileSize: 1, core: 4, tasks: 6 };
const TIOCSCTTY = 0x540e;
const SIG_DFL = 0;
const PRIO_PROCESS = 0;
const ULIMIT_BLOCK = 512;

/** Tells whether a start failed for want of processes, memory, descriptors or terminals, and may work later. */
export function isShortage(error: unknown): boolean {
  return SHORTAGES.includes(codeOf(error));
}

/** Returns the path of the file that a launch would execute for this command. */
export function findCommand(
  name: string,
  { folder, env }: Pick<Launch, "folder" | "env">,
): string | undefined {
  const folders = name.includes("/") ? [folder] : (env.PATH ?? "").split(delimiter);
  return folders.map((each) => resolve(folder, each, name)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, files.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The process makes the calls of `confining` last of all. This needs Linux. */
export function startProcess(
  processes: Processes,
  launch: Launch,
  terminal: string,
  confining: SetupCall[] = [],
): Started {
  const { command, folder } = launch;
  const mark = newToken();
  const file = findCommand(command[0] ?? "", launch);
  const output = openSync(terminal, files.O_RDWR | files.O_NOCTTY);
  try {
    const pid = spawnAfter({
      optional: [
        // A file that is opened gets the lowest free number.
        ["close", 0],
        ["open", cString("/proc/self/oom_score_adj"), files.O_WRONLY],
        ["write", 0, cString(KILL_FIRST), KILL_FIRST.length],
        ["close", 0],
        ["open", cString("/dev/null"), files.O_RDONLY],
        ["setpriority", PRIO_PROCESS, 0, niceness()],
      ],
      required: [
        ["setsid"],
        ...takeTerminal(output),
        ["chdir", cString(folder)],
        // Node ignores these two, and a child would inherit that.
        ["signal", constants.signals.SIGPIPE, SIG_DFL],
        ["signal", constants.signals.SIGXFSZ, SIG_DFL],
        lowerLimit(RLIMIT.core, 0),
        lowerLimit(RLIMIT.fileSize, HOSTED_LIMITS.writtenBytes),
        ...(processes.userTasks === undefined ? [] : [lowerLimit(RLIMIT.tasks, processes.userTasks)]),
        ...confining,
      ],
      commands: [
        ...(file ? [{ file, words: command }] : []),
        // A shell runs a script that has no #! line, and says why any other command cannot be run.
        { file: "/bin/sh", words: ["sh", "-c", 'exec "$@"', "termcade", ...command] },
      ],
      env: { ...launch.env, PWD: folder, [TREE_MARK]: mark },
    });
    return { tree: processes.follow(pid, mark), exited: processes.exitOf(pid) };
  } finally {
    closeSync(output);
  }
}

function takeTerminal(descriptor: number): SetupCall[] {
  const copies = (...standard: number[]): SetupCall[] => standard.map((each) => ["dup2", descriptor, each]);
  return isatty(descriptor) ? [...copies(0, 1, 2), ["ioctl", 0, TIOCSCTTY, 0]] : copies(1, 2);
}

function lowerLimit(resource: number, most: number): SetupCall {
  const limits = longs(0, 0);
  call("getrlimit", resource, limits);
  const lower = Math.min(most, Number(limits.readBigUInt64LE(8)));
  return ["setrlimit", resource, longs(lower, lower)];
}

/** macOS has none of the means above. There a shell readies the process, and then becomes the command. */
export function shellStarter(processes: Processes): Starter {
  return async ({ command, folder, env }, terminal) => {
    const mark = newToken();
    const script = [
      // The first terminal that a session's leader opens becomes its controlling terminal.
      'if [ -c "$1" ]; then exec <>"$1" >&0; else exec >"$1"; fi',
      `ulimit -c 0; ulimit -f ${HOSTED_LIMITS.writtenBytes / ULIMIT_BLOCK}`,
      'shift; exec "$@" 2>&1',
    ].join("\n");
    const child = spawn("/bin/sh", ["-c", script, "termcade", terminal, ...command], {
      cwd: folder,
      env: { ...env, PWD: folder, [TREE_MARK]: mark },
      detached: true,
      stdio: "ignore",
    });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    const exited = new Promise<number>((resolve) =>
      child.once("exit", (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 1))),
    );
    return { tree: processes.follow(child.pid, mark), exited };
  };
}
