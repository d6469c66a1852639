// One start of a program for a visitor: it waits for a seat, is readied, runs, and gives back what it was provided with.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../config/limits.ts";
import type { Log } from "../runtime/log.ts";
import type { ProgramPort, SessionInfo } from "../runtime/program.ts";
import type { WaitingLine } from "./capacity/admission.ts";
import type { Occupant } from "./capacity/capacity.ts";
import { LINE_FULL, NO_PROCESS, waitingText } from "./capacity/waiting-text.ts";
import type { Launch, LaunchPlugin } from "./launch.ts";
import { withPlugins } from "./plugins.ts";
import { isShortage, type Starter } from "./process/start.ts";
import { Run, type RunLimits } from "./run.ts";
import type { Display } from "./screen/session-screen.ts";
import type { ProgramSpec } from "./spec.ts";

/** What all turns at one program share. */
export interface Host {
  spec: ProgramSpec;
  log: Log;
  line: WaitingLine;
  limits: RunLimits;
  plugins: LaunchPlugin[];
  /** Makes the launch that the plugins then change. */
  newLaunch(): Launch;
  start: Starter;
}

const RETRY_MS = 500;

export class Turn {
  run: Run | undefined;
  /** What the screen says while the visitor waits. Keys are dropped meanwhile. */
  waiting: string | undefined;
  private readonly stopper = new AbortController();
  readonly signal = this.stopper.signal;
  /** While the run is being readied, the keys that wait for it. */
  private early: { keys: string; passed: Promise<void>; pass: () => void } | undefined;

  constructor(
    private readonly host: Host,
    private readonly port: ProgramPort,
    private readonly display: Display,
  ) {
    this.open();
  }

  /** Resolves once it has ended or been called off, and all but the seat has been given back. */
  async take(occupant: Occupant, visitor: SessionInfo): Promise<void> {
    const { host, port, signal } = this;
    signal.throwIfAborted();
    const seated = await host.line.enter(occupant, signal, (standing) => this.wait(waitingText(standing)));
    signal.throwIfAborted();
    if (!seated) return port.end(LINE_FULL);
    if (this.waiting) this.open();
    const launch = host.newLaunch();
    await withPlugins(host.plugins, launch, { session: visitor, port, signal }, async () => {
      try {
        this.run = await this.startWhenPossible(launch);
        signal.throwIfAborted();
        await this.follow(this.run);
      } finally {
        await this.run?.close();
      }
    });
  }

  input(keys: string): void {
    if (this.early) this.early.keys = (this.early.keys + keys).slice(0, LIMITS.messageBytes);
    else if (this.run?.type(keys) === false)
      this.port.notify("The program is not reading, so some typing was dropped.");
  }

  async paste(text: string): Promise<boolean> {
    if (this.early) await this.early.passed;
    return this.run?.paste(text) ?? false;
  }

  callOff(): void {
    this.display.batcher.flush();
    this.stopper.abort();
    this.waiting = undefined;
    void this.run?.close();
    this.takeEarlyKeys();
  }

  /** Something else can take the last process between the seat and the start. */
  private async startWhenPossible(launch: Launch): Promise<Run> {
    for (;;) {
      this.signal.throwIfAborted();
      try {
        return await Run.start(
          (terminal) => this.host.start(launch, terminal, this.signal),
          this.display,
          this.host.limits,
        );
      } catch (error) {
        if (!isShortage(error) || this.signal.aborted) throw error;
        this.wait(NO_PROCESS);
        await sleep(RETRY_MS);
      }
    }
  }

  /** Until it ends, or is called off. */
  private async follow(run: Run): Promise<void> {
    const { log, spec } = this.host;
    if (this.waiting) this.open();
    const keys = this.takeEarlyKeys();
    if (keys) this.input(keys);
    const ending = await Promise.race([run.ended, once(this.signal, "abort").then(() => undefined)]);
    if (!ending) return;
    const { code, excess } = ending;
    if (excess) log.warn({ program: spec.id, limit: excess.limit }, "A program passed a limit");
    log.info({ code, program: spec.id }, "A program exited");
    run.showEnding(ending, this.signal, () => this.port.exit(code));
  }

  private open(): void {
    this.waiting = undefined;
    this.display.reset(`Running startup command: ${this.host.spec.command.join(" ")}\r\n\r\n`);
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
