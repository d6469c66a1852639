// An operator's command as a program for a session to run.

import { LIMITS } from "../config/limits.ts";
import type { Size } from "../protocol.ts";
import type { Log } from "../runtime/log.ts";
import { type Program, type ProgramPort, RESET, type Snapshot, type Visitor } from "../runtime/program.ts";
import { OutputBatcher } from "./output-batcher.ts";
import { OutputFilter } from "./output-filter.ts";
import { PasswordWatch } from "./password-watch.ts";
import type { Guest, Launch } from "./provision.ts";
import { Pty } from "./pty.ts";
import { LastWords } from "./screen/last-words.ts";
import { RESET_LASTING_MODES } from "./screen/modes.ts";
import { RESET_COLOURS } from "./screen/palette.ts";
import { ScreenCopy } from "./screen/screen-copy.ts";
import { needsStore, type ProgramSpec } from "./spec.ts";

export interface Host {
  spec: ProgramSpec;
  log: Log;
  /** Readies a run. `release` is called once its processes are gone. */
  prepare(guest: Guest): Promise<{ launch: Launch; release: () => Promise<void> }>;
}

/** One run of the command. */
interface Run {
  pty: Pty;
  passwords: PasswordWatch;
  lastWords: LastWords;
  /** Ends its processes, and then gives back what it was provided with. */
  close(): Promise<void>;
}

export class HostedProgram implements Program {
  private size: Size;
  private readonly copy: ScreenCopy;
  private readonly batcher = new OutputBatcher((text) => this.send(text));
  private run: Run | undefined;
  private earlierRuns: Promise<unknown> = Promise.resolve();
  /** While the next run is being readied: what calls that off, and the keys that wait for it. */
  private starting: { stopper: AbortController; keys: string } | undefined;
  private paused = false;
  private masked = false;
  /** While a redraw is being prepared, what must follow it. */
  private afterRedraw: (() => void)[] | undefined;

  constructor(
    private readonly host: Host,
    private readonly visitor: Visitor,
    private readonly port: ProgramPort,
  ) {
    this.size = host.spec.size ?? visitor.viewport;
    this.copy = new ScreenCopy(this.size, {
      caughtUp: () => this.throttle(),
      failed: (error) => port.fail(error),
    });
  }

  get keepMs(): number {
    return this.host.spec.keepMs;
  }

  start(): void {
    if (this.visitor.earlierSession && !this.run && !this.starting)
      this.port.notify("Your earlier session has ended, so the program was restarted.");
    void this.stop();
    const banner = `Running startup command: ${this.host.spec.command.join(" ")}\r\n\r\n`;
    const opening = RESET + RESET_LASTING_MODES + RESET_COLOURS + banner;
    this.copy.write(opening);
    this.send(opening);
    const starting = { stopper: new AbortController(), keys: "" };
    this.starting = starting;
    const { signal } = starting.stopper;
    // A run finds the files as the one before it left them.
    const ready = needsStore(this.host.spec) ? this.earlierRuns : Promise.resolve();
    const started = ready.then(async () => {
      signal.throwIfAborted();
      const { launch, release } = await this.host.prepare({ visitor: this.visitor, port: this.port, signal });
      if (signal.aborted) return release();
      this.starting = undefined;
      this.spawn(launch, release);
      if (starting.keys) this.input(starting.keys);
    });
    this.earlierRuns = Promise.all([
      this.earlierRuns,
      started.catch((error: unknown) => signal.aborted || this.port.fail(error)),
    ]).then(() => {});
  }

  private spawn(launch: Launch, release: () => Promise<void>): void {
    const filter = new OutputFilter({
      text: (text) => this.show(text),
      query: (query) => this.copy.ask(query, (answer) => pty.input.type(answer)),
    });
    const pty = new Pty(launch, this.size, {
      output: (text) => {
        filter.write(text);
        run.passwords.printed(text);
        if (this.copy.lagging) this.throttle();
      },
      exit: (code) => this.exited(run, code),
    });
    const passwords = new PasswordWatch(pty.path, (masked) => this.mask(masked));
    let closing: Promise<void> | undefined;
    const run = {
      pty,
      passwords,
      lastWords: new LastWords(),
      close: () => (closing ??= pty.close().then(release)),
    };
    this.run = run;
    this.throttle();
  }

  input(keys: string): void {
    if (this.starting) {
      this.starting.keys = (this.starting.keys + keys).slice(0, LIMITS.messageBytes);
      return;
    }
    this.batcher.expectEcho();
    if (this.run?.pty.input.type(keys) === false)
      this.port.notify("The program is not reading, so some typing was dropped.");
    this.run?.passwords.typed(keys);
  }

  async paste(text: string): Promise<boolean> {
    if (this.starting) await this.earlierRuns;
    return this.run?.pty.input.paste(text) ?? false;
  }

  resize({ cols, rows }: Size): void {
    if (this.host.spec.size) return;
    this.size = { cols, rows };
    this.copy.resize(this.size);
    this.run?.pty.resize(this.size);
  }

  redraw(): Promise<void> {
    this.batcher.flush();
    const following: (() => void)[] = [];
    this.afterRedraw = following;
    this.throttle();
    let opening = RESET;
    this.copy.redraw((part) => {
      this.port.write(opening + part);
      opening = "";
    });
    return new Promise((resolve) => {
      this.copy.enqueue(() => {
        if (this.afterRedraw === following) this.afterRedraw = undefined;
        this.mask(this.masked);
        for (const step of following) step();
        this.throttle();
        resolve();
      });
    });
  }

  snapshot(): Promise<Snapshot> {
    return this.copy.snapshot();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.throttle();
  }

  async stop(): Promise<void> {
    this.batcher.flush();
    this.starting?.stopper.abort();
    this.run?.passwords.stop();
    this.earlierRuns = Promise.all([this.earlierRuns, this.run?.close()]).then(() => {});
    await this.earlierRuns;
  }

  private exited(run: Run, code: number): void {
    this.host.log.info({ code, program: this.host.spec.id }, "A program exited");
    this.batcher.flush();
    run.passwords.stop();
    run.close().catch((error: unknown) => this.port.fail(error));
    this.copy.enqueue((xterm) => this.finish(run, code, run.lastWords.tidyUp(xterm, code !== 0)));
  }

  private *finish(run: Run, code: number, tidying: Iterable<string>): Generator<void> {
    for (const text of tidying) {
      if (this.run === run) this.show(text);
      yield;
    }
    this.batcher.flush();
    this.inOrder(() => this.run === run && this.port.exit(code));
  }

  private mask(masked: boolean): void {
    this.masked = masked;
    this.port.hint({ choices: [], numeric: false, masked });
  }

  private show(text: string): void {
    this.batcher.add(text);
    this.copy.write(text);
  }

  private send(text: string): void {
    this.inOrder(() => this.port.write(text));
    this.run?.lastWords.hear(text);
  }

  private inOrder(step: () => void): void {
    if (this.afterRedraw) this.afterRedraw.push(step);
    else step();
  }

  private throttle(): void {
    this.run?.pty.setPaused(this.paused || this.copy.lagging || this.afterRedraw !== undefined);
  }
}
