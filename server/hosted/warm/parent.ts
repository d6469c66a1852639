// One parent process: a Python that waits in python/_termcade/warm, loads libraries, and forks for each run.

import { randomInt } from "node:crypto";
import { statSync } from "node:fs";
import pLimit from "p-limit";
import { isWithin } from "../../config/real-path.ts";
import type { Size } from "../../protocol.ts";
import { newToken } from "../../runtime/tokens.ts";
import type { Meter, Meters } from "../capacity/meter.ts";
import type { Confinement, Reach } from "../confinement/confinement.ts";
import { type Grant, includesAccess } from "../confinement/landlock.ts";
import type { HostingParts, Launch } from "../launch.ts";
import { WARM_LIMITS } from "../limits.ts";
import { type Processes, type ProcessTree, signal, TREE_MARK } from "../process/processes.ts";
import { Pty } from "../process/pty.ts";
import { newScratchFolder, removeFolder, scratchRoot } from "../process/scratch.ts";
import type { Started } from "../process/start.ts";
import { Channel } from "./channel.ts";
import { scriptPlace } from "./command.ts";

export interface ParentParts extends HostingParts {
  processes: Processes;
  meters: Meters;
  confinement: Confinement;
}

/** An import is a module, and then the names that the program takes from it. */
export type Import = [module: string, ...names: string[]];

/** Says why a run cannot be a fork of a certain parent. Only a refusal has a message, which completes a line of the log. */
export class NoFork extends Error {
  /**
   * `outdated` means that the installed libraries, or the files that a run may reach, have changed since the parent
   * started. A program that must be `alone` could tell that its parent serves others too. A refusal is tried again at
   * the next run, but one that is `unsuitable` holds until the program is edited.
   */
  constructor(
    readonly kind: "refused" | "unsuitable" | "outdated" | "alone" | "gone",
    message?: string,
  ) {
    super(message);
  }
}

const KEPT_OUTPUT = 1000;
const ORPHAN_POLL_MS = 100;
const REQUESTS_AT_ONCE = 16;
const TRIALS_AT_ONCE = 2;
/** A request's number has at most seven digits. The parent says that it is ready as if it answered number 0. */
const REQUEST_NUMBERS = 9_999_999;

/** It starts as a run does, on a terminal, so its forks inherit a run's limits, priority and buffering. */
export class Parent {
  /** It resolves once the parent can fork no more, whether it died or was stopped. */
  gone: Promise<void> = Promise.resolve();
  /** This is its temporary folder. */
  temporary = "";
  /** Its libraries read these variables as they were imported. */
  readonly variablesRead = new Set<string>();
  /** A trial takes as much memory as a plain start, so few run at once. A library that hangs leaves room for another. */
  readonly trials = pLimit(TRIALS_AT_ONCE);
  /** These imports have been done, each as its words joined by spaces. */
  private readonly loaded = new Set<string>();
  private readonly hashSeed: string;
  private readonly pty: Pty;
  /** These functions wait for an answer, each under its request's number. */
  private readonly asked = new Map<number, (kind: string, detail?: string) => void>();
  private readonly requests = pLimit(REQUESTS_AT_ONCE);
  private readonly running = new Map<number, { tree: ProcessTree; exit: (code: number) => void }>();
  /** A fork can reach only what its parent can. A grant holds for one file, and not for a later one of that name. */
  private held: (Grant & { inode: string })[] = [];
  private lastRequest = 0;
  private output = "";
  private channel: Channel | undefined;
  private meter: Meter | undefined;
  private retired = false;
  private stopping: Promise<void> | undefined;

  constructor(
    private readonly launch: Launch,
    readonly size: Size,
    private readonly parts: ParentParts,
  ) {
    this.hashSeed = launch.env.PYTHONHASHSEED ?? String(randomInt(1, 2 ** 32));
    this.pty = new Pty(size, parts.clock, (text) => (this.output = (this.output + text).slice(-KEPT_OUTPUT)));
  }

  /**
   * `grants` are those of all its programs. Rejects with the reason if it cannot start. The caller must call `stop`
   * in either case.
   */
  async start(grants: Grant[], cancelled: AbortSignal): Promise<void> {
    this.temporary = await newScratchFolder();
    cancelled.throwIfAborted();
    const forRuns = [scratchRoot(), "/dev/pts"].map((path): Grant => ({ path, access: "write" }));
    const distinct = new Map(
      [...grants, ...forRuns].map((grant) => [`${grant.access} ${grant.path}`, grant]),
    );
    this.held = [...distinct.values()].map((grant) => ({ ...grant, inode: inodeOf(grant.path) }));
    const reach = { grants: this.held, sockets: true };
    const launch = { ...this.launch, env: { ...this.environment, TERMCADE_WARM: "1" } };
    const channel = new Channel(
      (handOver) => this.parts.confinement.start(launch, this.pty.path, reach, [handOver]),
      (fields) => this.hear(fields),
    );
    this.channel = channel;
    this.meter = this.parts.meters.start(channel.process.tree, () => {});
    this.gone = new Promise((resolve) => channel.socket.once("close", resolve)).then(() => {
      for (const hear of this.asked.values()) hear("gone");
      for (const { tree } of this.running.values()) this.watchOrphan(tree);
      void this.stop();
    });
    const ready = await this.answerTo(0, () => true).catch(() => false);
    this.pty.drain();
    const lastLine = this.output.trim().split("\n").at(-1);
    if (!ready) throw new Error(lastLine || "Python ended as it started");
    if (this.output) throw new Error(`Python prints as it starts: ${lastLine}`);
  }

  /** Tells whether a fork could be given all of these. */
  covers(grants: Grant[]): boolean {
    return grants.every(({ path, access }) =>
      this.held.some(
        (held) =>
          isWithin(path, held.path) &&
          includesAccess(held.access, access) &&
          inodeOf(held.path) === held.inode,
      ),
    );
  }

  has(library: Import): boolean {
    return this.loaded.has(library.join(" "));
  }

  noteLoaded(library: Import): void {
    this.loaded.add(library.join(" "));
  }

  /**
   * Imports a library, with `folder` as the working folder. If the library is unfit, the parent ends, and this resolves
   * with the reason. It rejects with `NoFork` if the parent has gone.
   */
  load(library: Import, folder: string): Promise<string | undefined> {
    return this.ask(
      (channel, number) => channel.send("load", number, [folder, ...library]),
      (reason) => reason,
    );
  }

  /**
   * Starts `launch` as the leader of a session on `terminal`, or rejects with `NoFork`. Given an `errand`, the fork
   * does that and exits.
   */
  fork(launch: Launch, terminal: string, reach: Reach, errand: string[] = []): Promise<Started> {
    const { confinement } = this.parts;
    const { command, folder } = launch;
    const mark = newToken();
    const env = { ...confinement.environmentFor(launch, reach), PWD: folder, [TREE_MARK]: mark };
    const details = [terminal, folder, scriptPlace(command), command.length, ...command].map(String);
    return this.ask(
      (channel, number) =>
        confinement.withRestrictions(reach, terminal, ({ ruleset, filter }) => {
          const fields = [errand.join(" "), filter?.toString("hex") ?? "", ...details];
          return channel.send("fork", number, [...fields, ...changesBetween(this.environment, env)], ruleset);
        }),
      (pid) => this.adopt(Number(pid), mark),
    );
  }

  /** Stops the parent once its runs have ended, so that their exit codes are still known. */
  retire(): void {
    this.retired = true;
    if (this.running.size === 0 && [...this.asked.keys()].every((number) => number === 0)) void this.stop();
  }

  /** Stops the parent now. Its runs go on. */
  async stop(): Promise<void> {
    this.pty.drain();
    this.pty.close();
    this.stopping ??= this.channel?.process.tree.end().then(() => {
      this.channel?.socket.destroy();
      this.meter?.stop();
    });
    await this.stopping;
    if (this.temporary) await removeFolder(this.temporary).catch(() => {});
  }

  private get environment(): NodeJS.ProcessEnv {
    return { ...this.launch.env, TMPDIR: this.temporary, PYTHONHASHSEED: this.hashSeed };
  }

  /** The subject is a request's number, or the id of a run that has exited. */
  private hear([kind = "", subject, detail]: string[]): void {
    if (kind === "exited") this.exited(Number(subject), Number(detail));
    else this.asked.get(Number(subject))?.(kind, detail);
    if (this.retired) this.retire();
  }

  private ask<Result>(
    send: (channel: Channel, number: number) => boolean,
    read: (detail?: string) => Result,
  ): Promise<Result> {
    return this.requests(() => {
      this.lastRequest = (this.lastRequest % REQUEST_NUMBERS) + 1;
      if (this.stopping || !this.channel || !send(this.channel, this.lastRequest)) throw new NoFork("gone");
      return this.answerTo(this.lastRequest, read);
    });
  }

  /** `read` runs before any later message is heard. A parent that hangs is stopped, which settles what waits for it. */
  private answerTo<Result>(number: number, read: (detail?: string) => Result): Promise<Result> {
    const cancel = this.parts.scope.after(WARM_LIMITS.stepMs, () => this.stop());
    return new Promise((resolve, reject) => {
      this.asked.set(number, (kind, detail) => {
        cancel();
        this.asked.delete(number);
        if (kind === "gone" || kind === "outdated" || kind === "refused") reject(new NoFork(kind, detail));
        else resolve(read(detail));
      });
    });
  }

  /** The fork leads a session by now, and waits for the signal. */
  private adopt(pid: number, mark: string): Started {
    const tree = this.parts.processes.follow(pid, mark);
    const exited = new Promise<number>((exit) => this.running.set(pid, { tree, exit }));
    signal(pid, "SIGCONT");
    return { tree, exited, hashSeed: this.hashSeed };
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
}

function inodeOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.dev} ${stats?.ino}`;
}

/** Gives NAME=VALUE for a variable to set, and NAME for one to remove. What a wrapper or a library has set stays. */
function changesBetween(before: NodeJS.ProcessEnv, after: NodeJS.ProcessEnv): string[] {
  return Object.keys({ ...before, ...after })
    .filter((name) => before[name] !== after[name])
    .map((name) => (after[name] === undefined ? name : `${name}=${after[name]}`));
}
