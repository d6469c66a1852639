// One parent process: the program's own command, which waits in python/_termcade/warm and forks for each run.
// A message to or from it is a line that holds its fields, joined by zero bytes, in hexadecimal.
import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import split from "split2";
import type { Size } from "../../protocol.ts";
import { newToken } from "../../runtime/tokens.ts";
import type { Meter, Meters } from "../capacity/meter.ts";
import type { HostingParts, Launch } from "../launch.ts";
import { WARM_LIMITS } from "../limits.ts";
import { type Processes, type ProcessTree, signal, TREE_MARK } from "../process/processes.ts";
import { Pty } from "../process/pty.ts";
import { newScratchFolder, removeFolder } from "../process/scratch.ts";
import type { Started, Starter } from "../process/start.ts";
import { type Import, lastLine } from "./survey.ts";

export interface ParentParts extends HostingParts {
  processes: Processes;
  meters: Meters;
  /** It starts a process that is not a fork. */
  cold: Starter;
}

/** `outdated` means that the installed libraries have changed since they were loaded. */
export type ForkResult = Started | { refused: string } | "outdated" | "gone";

const KEPT_OUTPUT = 1000;
const ORPHAN_POLL_MS = 100;
/** The subject of the answer to a step of loading. The answer to a fork has the run's mark as its subject. */
const LOADING = "loading";

/** It starts as a run does, on a terminal, so its forks inherit a run's limits, priority and buffering. */
export class Parent {
  /** It resolves once the parent can fork no more, whether it died or was stopped. */
  gone: Promise<void> = Promise.resolve();
  private readonly pty: Pty;
  /** This has what waits for an answer, by the answer's subject. */
  private readonly asked = new Map<string, (answer: string[]) => void>();
  private readonly running = new Map<number, { tree: ProcessTree; exit: (code: number) => void }>();
  private output = "";
  private started: Started | undefined;
  private meter: Meter | undefined;
  private socket: Socket | undefined;
  private retired = false;
  private stopping: Promise<void> | undefined;

  /** `launch` is the program's own, before any plugin has changed it. */
  constructor(
    private readonly launch: Launch,
    size: Size,
    private readonly parts: ParentParts,
  ) {
    this.pty = new Pty(size, parts.clock, (text) => (this.output = (this.output + text).slice(-KEPT_OUTPUT)));
  }

  /** Rejects with the reason if it cannot start. The caller must call `stop` in either case. */
  async start(cancelled: AbortSignal): Promise<void> {
    const folder = await newScratchFolder();
    const path = join(folder, "warm");
    const listener = createServer((socket) => this.listenTo(socket));
    try {
      await once(listener.listen(path), "listening");
      cancelled.throwIfAborted();
      const connected = once(listener, "connection");
      const env = { ...this.launch.env, TERMCADE_WARM: path };
      this.started = await this.parts.cold({ ...this.launch, env }, this.pty.path, cancelled);
      this.meter = this.parts.meters.start(this.started.tree, () => {});
      await this.inTime(Promise.race([connected, this.started.exited]));
    } finally {
      listener.close();
      await removeFolder(folder);
    }
    if (!this.socket) throw new Error(this.lastOutput());
    this.pty.drain();
    if (this.output) throw new Error(`Python prints as it starts: ${this.lastOutput()}`);
  }

  /** Resolves with why the library must be left to each run, if it must. This parent is then of no more use. */
  async load(library: Import): Promise<string | undefined> {
    const [kind, reason] = await this.ask(["load", LOADING, ...library], (answer) => answer);
    this.pty.drain();
    if (this.output) return "it prints something";
    return kind === "gone" ? "importing it crashed or did not finish" : reason;
  }

  async finishLoading(): Promise<void> {
    if (await this.ask(["finish", LOADING], ([kind]) => kind !== "done")) throw new Error(this.lastOutput());
  }

  /** Starts `launch` as the leader of a session on `terminal`. */
  fork({ command, folder, env }: Launch, terminal: string): Promise<ForkResult> {
    const mark = newToken();
    const variables = [...changesBetween(this.launch.env, env), `PWD=${folder}`, `${TREE_MARK}=${mark}`];
    return this.ask(
      ["fork", mark, terminal, folder, command[0] ?? "", ...variables],
      ([kind, detail = ""]) => {
        if (kind === "started") return this.adopt(Number(detail), mark);
        return kind === "outdated" || kind === "gone" ? kind : { refused: detail };
      },
    );
  }

  /** Stops the parent once its runs have ended, so that their exit codes are still known. */
  retire(): void {
    this.retired = true;
    if (this.running.size === 0 && [...this.asked.keys()].every((each) => each === LOADING)) void this.stop();
  }

  /** Stops the parent now. Its runs go on. */
  stop(): Promise<void> {
    this.pty.drain();
    this.pty.close();
    this.stopping ??= this.started?.tree.end().then(() => {
      this.socket?.destroy();
      this.meter?.stop();
    });
    return this.stopping ?? Promise.resolve();
  }

  private listenTo(socket: Socket): void {
    this.socket = socket.on("error", () => {});
    socket.pipe(split()).on("data", (line: string) => {
      const [kind = "", subject = "", ...details] = Buffer.from(line, "hex").toString().split("\0");
      if (kind === "exited") this.exited(Number(subject), Number(details[0]));
      else this.asked.get(subject)?.([kind, ...details]);
      if (this.retired) this.retire();
    });
    // The socket closes once the parent and every fork that has yet to report have gone.
    this.gone = new Promise((resolve) => socket.once("close", resolve)).then(() => {
      for (const hear of this.asked.values()) hear(["gone"]);
      for (const { tree } of this.running.values()) this.watchOrphan(tree);
      void this.stop();
    });
  }

  /** Sends a request, whose second field is its subject. `read` runs before any later message is heard. */
  private async ask<Result>(
    fields: [string, string, ...string[]],
    read: (answer: string[]) => Result,
  ): Promise<Result> {
    if (this.stopping || !this.socket?.writable) return read(["gone"]);
    this.socket.write(`${Buffer.from(fields.join("\0")).toString("hex")}\n`);
    const answered = new Promise<Result>((resolve) => {
      this.asked.set(fields[1], (answer) => {
        this.asked.delete(fields[1]);
        resolve(read(answer));
      });
    });
    return this.inTime(answered);
  }

  /** The fork leads a session by now, and waits for the signal. */
  private adopt(pid: number, mark: string): Started {
    const tree = this.parts.processes.follow(pid, mark);
    const exited = new Promise<number>((exit) => this.running.set(pid, { tree, exit }));
    signal(pid, "SIGCONT");
    return { tree, exited };
  }

  private exited(pid: number, code: number): void {
    this.running.get(pid)?.exit(code);
    this.running.delete(pid);
  }

  /** Nobody can learn the exit code of a run whose parent has gone, so that counts as 0. */
  private watchOrphan(tree: ProcessTree): void {
    if (!tree.read().some(({ pid, dead }) => pid === tree.leader && !dead)) this.exited(tree.leader, 0);
    else this.parts.scope.after(ORPHAN_POLL_MS, () => this.watchOrphan(tree));
  }

  /** A parent that hangs is stopped, which settles whatever waits for it. */
  private inTime<Result>(step: Promise<Result>): Promise<Result> {
    return step.finally(this.parts.scope.after(WARM_LIMITS.stepMs, () => this.stop()));
  }

  private lastOutput(): string {
    this.pty.drain();
    return lastLine(this.output) || "Python ended as it started";
  }
}

/** Gives NAME=VALUE for a variable to set, and NAME for one to remove. What a wrapper or a library has set stays. */
function changesBetween(before: NodeJS.ProcessEnv, after: NodeJS.ProcessEnv): string[] {
  return Object.keys({ ...before, ...after })
    .filter((name) => before[name] !== after[name])
    .map((name) => (after[name] === undefined ? name : `${name}=${after[name]}`));
}
