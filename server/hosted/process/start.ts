// Starts a command as the leader of a session on a terminal, under the limits that the kernel enforces.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { codeOf, messageOf } from "../../config/operator-error.ts";
import { newToken } from "../../runtime/tokens.ts";
import type { Launch } from "../launch.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import { type Processes, type ProcessTree, TREE_MARK } from "./processes.ts";

export interface Started {
  tree: ProcessTree;
  /** It resolves with the leader's exit code. A signal gives 128 plus its number, as in a shell. */
  exited: Promise<number>;
  /** If it resolves, the run must end. Its text completes the sentence "The program was ended because". */
  vetoed?: Promise<string>;
}

/** Starts a finished launch on the terminal at this path. */
export type Starter = (launch: Launch, terminal: string, signal: AbortSignal) => Promise<Started>;

/** Only bash can name a descriptor above 9. */
const HAS_BASH = existsSync("/bin/bash");
const ULIMIT_BLOCK = 512;
const SHORTAGES = ["EAGAIN", "ENOMEM", "EMFILE", "ENFILE"];

/** Tells whether a start failed for want of processes, memory, descriptors or terminals, and may work later. */
export function isShortage(error: unknown): boolean {
  return SHORTAGES.includes(codeOf(error) ?? "") || messageOf(error).startsWith("openpty");
}

/** `userTasks` is how many tasks the server's user may have before this program can start no more. */
export function plainStarter(processes: Processes, userTasks: number | undefined): Starter {
  return async ({ command, folder, env }, terminal) => {
    const mark = newToken();
    const words = ["-c", prelude(userTasks), "termcade", terminal, folder, ...command];
    // With a socket as its input, bash would take itself for a remote shell and read .bashrc.
    const child = spawn(
      HAS_BASH ? "/bin/bash" : "/bin/sh",
      HAS_BASH ? ["--posix", "--norc", ...words] : words,
      {
        env: { ...env, PWD: folder, [TREE_MARK]: mark },
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
      },
    );
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    const exited = new Promise<number>((resolve) =>
      child.once("exit", (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 1))),
    );
    const tree = processes.follow(child.pid, mark);
    child.stdin.destroy();
    return { tree, exited };
  };
}

/** A shell readies the process and then becomes the command, whose words it does not interpret. */
function prelude(userTasks: number | undefined): string {
  return [
    // A child inherits the server's ends of all terminals, and must close them.
    HAS_BASH ? 'cd /dev/fd && for each in *; do [ "$each" -gt 2 ] && eval "exec $each>&-"; done' : "",
    "exec 3<&0",
    // The first terminal that a session's leader opens becomes its controlling terminal.
    'exec <>"$1" >&0',
    // Backspace removes a whole character, and any key undoes Ctrl-S.
    "command -p stty iutf8 ixany imaxbel brkint",
    // These fail, unheard, where a limit is already lower.
    `ulimit -c 0; ulimit -f ${HOSTED_LIMITS.writtenBytes / ULIMIT_BLOCK}`,
    userTasks === undefined ? "" : `ulimit -u ${userTasks}`,
    // The server closes this pipe once it has lowered the priority, which every child then inherits.
    "read -r _ <&3; exec 3<&- 2>&1",
    'cd "$2" || exit; unset OLDPWD; shift 2',
    HAS_BASH ? 'exec -- "$@"' : 'exec "$@"',
  ].join("\n");
}
