// An operator's command as a program for a session to run: it waits for a seat, is readied, runs, and
// gives everything back.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../config/limits.ts";
import type { Size } from "../protocol.ts";
import type { Log } from "../runtime/log.ts";
import type { Program, ProgramPort, Snapshot, Visitor } from "../runtime/program.ts";
import { Display } from "./display.ts";
import type { Occupant } from "./limits/occupancy.ts";
import type { WaitingLine } from "./limits/waiting-line.ts";
import { LINE_FULL, NO_PROCESS, waitingText } from "./limits/waiting-text.ts";
import type { Guest, Launch } from "./provision.ts";
import { Run, type RunLimits } from "./run.ts";
import type { ProgramSpec } from "./spec.ts";
import { isShortage } from "./start-process.ts";

export interface Host {
  spec: ProgramSpec;
  log: Log;
  line: WaitingLine;
  limits: RunLimits;
  /** Readies a run. `release` must be called once its processes are gone, or if it never starts. */
  prepare(guest: Guest): Promise<{ launch: Launch; release: () => Promise<void> }>;
}

const RETRY_MS = 500;

export class HostedProgram implements Program, Occupant {
  readonly spec: ProgramSpec;
  readonly keepMs: number;
  goneSince: number | undefined;
  run: Run | undefined;
  private size: Size;
  private readonly display: Display;
  /** Calls off the latest start. */
  private stopper: AbortController | undefined;
  /** Runs follow one another, so that each finds the files as the one before it left them. */
  private runs: Promise<void> = Promise.resolve();
  /** While a run is being readied, the keys that wait for it. */
  private early: { keys: string; passed: Promise<void>; pass(): void } | undefined;
  /** What the screen says while the visitor waits. Keys are dropped meanwhile. */
  private waiting: string | undefined;

  constructor(
    private readonly host: Host,
    private readonly visitor: Visitor,
    private readonly port: ProgramPort,
  ) {
    this.spec = host.spec;
    this.keepMs = host.spec.keepMs;
    this.size = host.spec.size ?? visitor.viewport;
    this.display = new Display(this.size, port);
  }

  start(): void {
    // Starting again must not cost a waiting visitor their place.
    if (this.waiting) return this.display.reset(this.waiting);
    if (this.visitor.earlierSession && !this.stopper)
      this.port.notify("Your earlier session has ended, so the program was restarted.");
    this.callOff();
    const stopper = new AbortController();
    this.stopper = stopper;
    this.open();
    this.runs = this.runs
      .then(() => this.runOnce(stopper.signal))
      .catch((error: unknown) => {
        if (!stopper.signal.aborted) this.port.fail(error);
        else if (error !== stopper.signal.reason)
          this.host.log.warn({ err: error }, "A program failed to stop");
      })
      // After Run Program, the seat passes to the next run.
      .then(() => (this.stopper === stopper ? this.host.line.leave(this) : undefined));
  }

  input(keys: string): void {
    if (this.early) this.early.keys = (this.early.keys + keys).slice(0, LIMITS.messageBytes);
    else if (this.run?.type(keys) === false)
      this.port.notify("The program is not reading, so some typing was dropped.");
  }

  async paste(text: string): Promise<boolean> {
    if (this.early) await this.early.passed;
    return this.run?.pty.input.paste(text) ?? false;
  }

  resize({ cols, rows }: Size): void {
    if (this.spec.size) return;
    this.size = { cols, rows };
    this.display.copy.resize(this.size);
    this.run?.pty.resize(this.size);
  }

  redraw(): Promise<void> {
    return this.display.redraw();
  }

  snapshot(): Promise<Snapshot> {
    return this.display.copy.snapshot();
  }

  setAttached(attached: boolean): void {
    this.goneSince = attached ? undefined : performance.now();
  }

  setPaused(paused: boolean): void {
    this.display.setPaused(paused);
  }

  evict(): void {
    this.port.end();
  }

  stop(): Promise<void> {
    this.callOff();
    return this.runs;
  }

  private callOff(): void {
    this.display.batcher.flush();
    this.stopper?.abort();
    this.waiting = undefined;
    void this.run?.close();
    this.takeEarlyKeys();
  }

  private async runOnce(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const seated = await this.host.line.enter(this, signal, (standing) => this.wait(waitingText(standing)));
    signal.throwIfAborted();
    if (!seated) return this.port.end(LINE_FULL);
    if (this.waiting) this.open();
    const { launch, release } = await this.host.prepare({ visitor: this.visitor, port: this.port, signal });
    try {
      this.run = await this.startWhenPossible(launch, signal);
      signal.throwIfAborted();
      await this.follow(this.run, signal);
    } finally {
      await this.run?.close();
      await release().finally(() => (this.run = undefined));
    }
  }

  /** Something else can take the last process between the seat and the start. */
  private async startWhenPossible(launch: Launch, signal: AbortSignal): Promise<Run> {
    for (;;) {
      signal.throwIfAborted();
      try {
        return await Run.start(launch, this.size, this.display, this.host.limits);
      } catch (error) {
        if (!isShortage(error) || signal.aborted) throw error;
        this.wait(NO_PROCESS);
        await sleep(RETRY_MS);
      }
    }
  }

  /** Until it ends, or is called off. */
  private async follow(run: Run, signal: AbortSignal): Promise<void> {
    if (this.waiting) this.open();
    const keys = this.takeEarlyKeys();
    if (keys) this.input(keys);
    const ending = await Promise.race([run.ended, once(signal, "abort").then(() => undefined)]);
    if (!ending) return;
    const { code, excess } = ending;
    if (excess)
      this.host.log.warn({ program: this.spec.id, limit: excess.limit }, "A program passed a limit");
    this.host.log.info({ code, program: this.spec.id }, "A program exited");
    run.showEnding(ending, signal, () => this.port.exit(code));
  }

  private open(): void {
    this.waiting = undefined;
    this.display.reset(`Running startup command: ${this.spec.command.join(" ")}\r\n\r\n`);
    let pass = (): void => {};
    const passed = new Promise<void>((resolve) => (pass = resolve));
    this.early = { keys: "", passed, pass };
  }

  private wait(text: string): void {
    this.takeEarlyKeys();
    if (text !== this.waiting) this.display.reset(text);
    this.waiting = text;
  }

  private takeEarlyKeys(): string {
    const { early } = this;
    this.early = undefined;
    early?.pass();
    return early?.keys ?? "";
  }
}
