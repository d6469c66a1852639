// One run of a command: its processes on a terminal, held to their allowance.
import { constants } from "node:os";
import type { Size } from "../protocol.ts";
import { schedule } from "../runtime/scheduler.ts";
import type { Scope } from "../runtime/scope.ts";
import type { Admission } from "./capacity/admission.ts";
import { type Excess, excessOf, wroteTooMuch } from "./capacity/allowance.ts";
import type { Capacity } from "./capacity/capacity.ts";
import type { Meter, Meters, Usage } from "./capacity/meter.ts";
import type { Ending, HostingParts, Launch, LaunchPlugin, RunEvents } from "./launch.ts";
import { HOSTED_LIMITS } from "./limits.ts";
import { HeldKeys } from "./process/held-keys.ts";
import { InputWatch } from "./process/input-watch.ts";
import { Pty } from "./process/pty.ts";
import type { Started, Starter } from "./process/start.ts";
import { OutputFilter } from "./screen/output-filter.ts";
import type { SessionScreen } from "./screen/session-screen.ts";
import type { ProgramSpec } from "./spec.ts";

/** What all the runs of one program share. */
export interface Host extends HostingParts {
  spec: ProgramSpec;
  allowed: Usage;
  capacity: Capacity;
  admission: Admission;
  meters: Meters;
  plugins: LaunchPlugin[];
  start: Starter;
}

const FILE_TOO_LARGE = 128 + constants.signals.SIGXFSZ;
/** A paste of up to this many characters is held as typing is. A longer one is for the program to pace. */
const SHORT_PASTE = 1000;
const FIRST_LINE = /^[^\r\n\x03\x04]*./s;

export class Run {
  readonly meter: Meter;
  readonly reader: InputWatch;
  /** It resolves after the last output of the run's first process. */
  readonly ended: Promise<Ending>;
  private readonly scope: Scope;
  private readonly held: HeldKeys;
  private excess: Excess | undefined;
  private closing: Promise<void> | undefined;

  /** Opens a terminal, and starts the launch on it. */
  static async start(
    host: Host,
    launch: Launch,
    signal: AbortSignal,
    screen: SessionScreen,
    events: RunEvents,
  ): Promise<Run> {
    let run: Run | undefined;
    const filter = new OutputFilter({
      text(text) {
        screen.show(text);
        events.emit("output", text);
        run?.reader.printed(text);
        run?.expectWork();
        // This waits for the end of the read, whose buffer all terminals share.
        if (run?.reader.atVisibleLine) queueMicrotask(() => run?.held.releaseIfWaiting());
      },
      query: (query) => screen.copy.ask(query, (answer) => pty.input.type(answer)),
    });
    const pty: Pty = new Pty(screen.size, host.clock, (text) => filter.write(text));
    try {
      run = new Run(pty, await host.start(launch, pty.path, signal), screen, host, events);
      return run;
    } catch (error) {
      pty.close();
      throw error;
    }
  }

  private constructor(
    readonly pty: Pty,
    readonly started: Started,
    private readonly screen: SessionScreen,
    { spec, allowed, capacity, meters, scope }: Host,
    private readonly events: RunEvents,
  ) {
    this.scope = scope.child();
    // The window may have changed while the process was starting.
    pty.resize(screen.size);
    this.reader = new InputWatch(pty, started.tree, this.scope, (reading) => screen.setReading(reading));
    this.held = new HeldKeys({
      pty,
      reader: this.reader,
      tree: started.tree,
      scope: this.scope,
      patienceMs: HOSTED_LIMITS.heldLineMs[/python[^/]*$/.test(spec.command[0] ?? "") ? "python" : "other"],
      write: (keys) => this.write(keys),
    });
    this.meter = meters.start(started.tree, (usage) => {
      const excess = excessOf(usage, allowed);
      if (excess) this.endFor(excess);
      schedule(capacity.relieveMemory);
    });
    this.ended = started.exited.then((code) => {
      pty.drain();
      return { code, excess: code === FILE_TOO_LARGE ? wroteTooMuch(allowed) : this.excess };
    });
    void started.vetoed?.then((reason) => this.endFor({ limit: "veto", reason }));
    screen.connect(pty);
    const { hashSeed, tree } = started;
    events.emit("started", { reader: this.reader, hashSeed, members: tree.members }, screen.size);
  }

  get ending(): boolean {
    return this.excess !== undefined || this.closing !== undefined;
  }

  /** Returns false if the program is too far behind with its reading. */
  type(keys: string): boolean {
    this.expectWork();
    return this.held.type(keys);
  }

  /** Resolves once the terminal has all of it, or with false if it never will. */
  async paste(text: string): Promise<boolean> {
    const mayBeHeld = text.length <= SHORT_PASTE && !this.pty.hasUnread;
    if (mayBeHeld && (this.held.holding || this.reader.atVisibleLine) && this.held.type(text)) return true;
    this.held.releaseAll();
    this.noteInput(text);
    return this.pty.input.paste(text);
  }

  resize(size: Size): void {
    this.pty.resize(size);
    this.events.emit("resize", size);
  }

  endFor(excess: Excess): void {
    this.excess ??= excess;
    this.started.tree.kill();
  }

  /** Resolves once all its processes are gone. Nothing more of its output is shown. */
  close(): Promise<void> {
    this.scope.close();
    // The terminal stays open meanwhile, or a `print` would cut short the program's last work.
    this.pty.dropOutput();
    this.closing ??= this.started.tree.end().then(() => {
      this.pty.close();
      this.meter.stop();
    });
    return this.closing;
  }

  private write(keys: string): boolean {
    this.screen.batcher.expectEcho();
    this.noteInput(keys);
    const taken = this.pty.input.type(keys);
    this.expectWork();
    return taken;
  }

  /** Only the first line counts as shown. What follows may be read by another prompt, which may be for a password. */
  private noteInput(keys: string): void {
    const line = FIRST_LINE.exec(keys)?.[0] ?? keys;
    this.events.emit("input", line, this.reader.reading.echo);
    if (line !== keys) this.events.emit("input", keys.slice(line.length), false);
    this.reader.typed(keys);
  }

  /**
   * Tells the meter of input or output, so that it measures the run more often. Typing at `input()` does not have that
   * effect: the program does nothing before Enter, and measuring a whole class at every key would slow its echo.
   */
  private expectWork(): void {
    this.meter.noteExchange(!this.reader.atVisibleLine);
  }
}
