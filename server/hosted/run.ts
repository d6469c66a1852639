// One run of a command: its processes on a terminal, held to their allowance.
import { constants } from "node:os";
import { type Excess, excessOf, wroteTooMuch } from "./capacity/allowance.ts";
import { Meter, type Usage } from "./capacity/meter.ts";
import { PasswordWatch } from "./process/password-watch.ts";
import { Pty } from "./process/pty.ts";
import type { Started } from "./process/start.ts";
import { LastWords } from "./screen/exit-screen.ts";
import { OutputFilter } from "./screen/output-filter.ts";
import type { Display } from "./screen/session-screen.ts";

export interface RunLimits {
  allowed: Usage;
  /** Its usage has been measured anew. */
  measured: () => void;
}

export interface Ending {
  code: number;
  /** Why it was ended, if it did not end by itself. */
  excess: Excess | undefined;
}

const FILE_TOO_LARGE = 128 + constants.signals.SIGXFSZ;

export class Run {
  readonly meter: Meter;
  /** Resolves after the last output of its first process. */
  readonly ended: Promise<Ending>;
  private readonly passwords: PasswordWatch;
  private readonly lastWords = new LastWords();
  private excess: Excess | undefined;
  private closing: Promise<void> | undefined;

  static async start(
    start: (terminal: string) => Promise<Started>,
    display: Display,
    limits: RunLimits,
  ): Promise<Run> {
    let run: Run | undefined;
    const filter = new OutputFilter({
      text: (text) => display.show(text),
      query: (query) => {
        display.copy.ask(query, (answer) => pty.input.type(answer));
      },
    });
    const pty = new Pty(display.size, (text) => {
      filter.write(text);
      run?.passwords.printed(text);
      run?.expectWork();
    });
    try {
      const started = await start(pty.path);
      run = new Run(pty, started, display, limits);
      run.obey(started.veto);
      return run;
    } catch (error) {
      pty.close();
      throw error;
    }
  }

  private constructor(
    readonly pty: Pty,
    private readonly started: Started,
    private readonly display: Display,
    { allowed, measured }: RunLimits,
  ) {
    this.passwords = new PasswordWatch(pty.path, (masked) => display.mask(masked));
    this.meter = new Meter(started.tree, (usage) => {
      const excess = excessOf(usage, allowed);
      if (excess) this.endFor(excess);
      measured();
    });
    this.ended = started.exited.then((code) => {
      pty.drain();
      return { code, excess: code === FILE_TOO_LARGE ? wroteTooMuch(allowed) : this.excess };
    });
    display.connect({
      setPaused: (paused) => pty.setPaused(paused),
      sent: (text) => this.lastWords.hear(text),
    });
  }

  get ending(): boolean {
    return this.excess !== undefined || this.closing !== undefined;
  }

  /** False if the program is too far behind with its reading. */
  type(keys: string): boolean {
    this.display.batcher.expectEcho();
    const taken = this.pty.input.type(keys);
    this.passwords.typed(keys);
    this.expectWork();
    return taken;
  }

  paste(text: string): Promise<boolean> {
    return this.pty.input.paste(text);
  }

  /** Typing at `input()` sets nothing going before Enter, and measuring a class at every key slows its echo. */
  private expectWork(): void {
    if (!this.passwords.atVisibleLine) this.meter.wake();
  }

  endFor(excess: Excess): void {
    this.excess ??= excess;
    this.started.tree.kill();
  }

  /** Puts the terminal right, says why the run was ended, and calls `done`. It stops if `signal` is aborted. */
  showEnding({ code, excess }: Ending, signal: AbortSignal, done: () => void): void {
    const { display, lastWords } = this;
    display.batcher.flush();
    display.copy.enqueue(function* (xterm) {
      for (const text of lastWords.tidyUp(xterm, code !== 0)) {
        if (!signal.aborted) display.show(text);
        yield;
      }
      if (excess && !signal.aborted)
        display.show(`\x1b[0m\r\n\x1b[J\x1b[91mThe program was ended because ${excess.reason}.\x1b[0m\r\n`);
      display.batcher.flush();
      display.inOrder(() => signal.aborted || done());
    });
  }

  /** Resolves once all its processes are gone. Nothing more of its output is shown. */
  close(): Promise<void> {
    if (!this.closing) {
      this.passwords.stop();
      this.pty.close();
      this.closing = this.started.tree.end().then(() => this.meter.stop());
    }
    return this.closing;
  }

  /** Ends the run if a provision calls it off. */
  obey(veto: AbortSignal | undefined): void {
    const end = (): void => this.endFor({ limit: "veto", reason: String(veto?.reason) });
    if (veto?.aborted) end();
    veto?.addEventListener("abort", end);
  }
}
