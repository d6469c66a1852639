// One parent process: the program's own command, which waits in python/_termcade/warm and forks for each run.

import type { Size } from "../../protocol.ts";
import type { Clock } from "../../runtime/clock.ts";
import { newToken } from "../../runtime/tokens.ts";
import { Meter } from "../capacity/meter.ts";
import type { Launch } from "../launch.ts";
import { WARM_LIMITS } from "../limits.ts";
import { TREE_MARK } from "../process/process-tree.ts";
import { Pty } from "../process/pty.ts";
import { type Started, startProcess } from "../process/start.ts";
import { acceptOne, Channel } from "./channel.ts";
import { type Answer, Forks } from "./forks.ts";
import { type Import, lastLine } from "./survey.ts";

export interface ParentPlan {
  /** The program's launch, before any provision has changed it. */
  launch: Launch;
  size: Size;
  userTasks: number | undefined;
  clock: Clock;
  /** The meters whose usage counts as taken. */
  counted: Set<Meter>;
}

const KEPT_OUTPUT = 1000;

/** It starts as a run does, on a terminal, so its forks inherit a run's limits, priority and buffering. */
export class Parent {
  /** Resolves once it can fork no more, whether it died or was stopped. */
  gone: Promise<void> = Promise.resolve();
  private readonly forks = new Forks();
  private readonly pty: Pty;
  private output = "";
  private started: Started | undefined;
  private meter: Meter | undefined;
  private channel: Channel | undefined;
  private reply: ((fields: string[]) => void) | undefined;
  private retired = false;
  private stopping: Promise<void> | undefined;

  constructor(private readonly plan: ParentPlan) {
    this.pty = new Pty(plan.size, (text) => (this.output = (this.output + text).slice(-KEPT_OUTPUT)));
  }

  /** Rejects with the reason. Call `stop` in either case. */
  async start(): Promise<void> {
    const { launch, userTasks, counted } = this.plan;
    const socket = await this.inTime(
      acceptOne(async (path) => {
        if (this.stopping) return;
        const env = { ...launch.env, TERMCADE_WARM: path };
        this.started = await startProcess({ ...launch, env }, this.pty.path, userTasks);
        this.meter = new Meter(this.started.tree, () => {});
        counted.add(this.meter);
        await this.started.exited;
      }),
    );
    if (!socket) throw new Error(this.lastWords());
    this.channel = new Channel(socket, (fields) => this.hear(fields));
    this.gone = this.channel.closed.then(() => {
      this.reply?.(["gone"]);
      this.forks.orphan();
      void this.stop();
    });
    this.pty.drain();
    if (this.output) throw new Error(`Python prints as it starts: ${this.lastWords()}`);
  }

  /** Resolves with why the library must be left to each run, if it must. This parent is then of no more use. */
  async load(library: Import): Promise<string | undefined> {
    const [kind, reason] = await this.ask("load", ...library);
    this.pty.drain();
    if (this.output) return "it prints something";
    return kind === "gone" ? "importing it crashed or did not finish" : reason;
  }

  async finishLoading(): Promise<void> {
    const [kind] = await this.ask("finish");
    if (kind !== "done") throw new Error(this.lastWords());
  }

  /** Starts `launch` as the leader of a session on `terminal`. */
  async fork({ command, folder, env }: Launch, terminal: string): Promise<Answer> {
    if (!this.channel || this.stopping) return "gone";
    const mark = newToken();
    const changes = changesBetween(this.plan.launch.env, env);
    const variables = [...changes, `PWD=${folder}`, `${TREE_MARK}=${mark}`];
    this.channel.send("fork", mark, terminal, folder, command[0] ?? "", ...variables);
    return this.inTime(this.forks.expect(mark));
  }

  /** Stops it once its runs have ended, so that their exit codes are still known. */
  retire(): void {
    this.retired = true;
    if (this.forks.count === 0) void this.stop();
  }

  /** Its runs go on. */
  stop(): Promise<void> {
    this.stopping ??= this.end();
    return this.stopping;
  }

  private async end(): Promise<void> {
    this.pty.drain();
    this.pty.close();
    await this.started?.tree.end();
    this.channel?.close();
    this.meter?.stop();
    if (this.meter) this.plan.counted.delete(this.meter);
  }

  private hear(fields: string[]): void {
    if (this.reply) this.reply(fields);
    else this.forks.hear(fields);
    if (this.retired) this.retire();
  }

  private async ask(...fields: string[]): Promise<string[]> {
    if (this.stopping) return ["gone"];
    this.channel?.send(...fields);
    const answer = await this.inTime(new Promise<string[]>((resolve) => (this.reply = resolve)));
    this.reply = undefined;
    return answer;
  }

  /** A parent that hangs is stopped, which settles whatever waits for it. */
  private inTime<Result>(step: Promise<Result>): Promise<Result> {
    return step.finally(this.plan.clock.after(WARM_LIMITS.stepMs, () => void this.stop()));
  }

  private lastWords(): string {
    this.pty.drain();
    return lastLine(this.output) || "Python ended as it started";
  }
}

/** NAME=VALUE for a variable to set, and NAME for one to remove. What a wrapper or a library has set stays. */
function changesBetween(before: NodeJS.ProcessEnv, after: NodeJS.ProcessEnv): string[] {
  return Object.keys({ ...before, ...after })
    .filter((name) => before[name] !== after[name])
    .map((name) => (after[name] === undefined ? name : `${name}=${after[name]}`));
}
