// What a program's player sees: its output as it comes, and the whole screen again after a reload.
import type { Size } from "../../protocol.ts";
import type { Clock } from "../../runtime/clock.ts";
import { type ProgramPort, RESET } from "../../runtime/program.ts";
import { type Reading, VISIBLE_LINE } from "../process/input-watch.ts";
import type { Pty } from "../process/pty.ts";
import { ExitScreen } from "./exit-screen.ts";
import { RESET_LASTING_MODES } from "./modes.ts";
import { OutputBatcher } from "./output-batcher.ts";
import { RESET_COLOURS } from "./palette.ts";
import { ScreenCopy } from "./screen-copy.ts";

export class SessionScreen {
  readonly copy: ScreenCopy;
  readonly batcher: OutputBatcher;
  private exitScreen = new ExitScreen();
  /** The output comes from this, which is the present run's terminal. */
  private source: Pty | undefined;
  private paused = false;
  private reading = VISIBLE_LINE;
  /** While a redraw is being prepared, this holds what must follow it. */
  private afterRedraw: (() => void)[] | undefined;

  constructor(
    public size: Size,
    private readonly port: Pick<ProgramPort, "write" | "hint" | "fail">,
    clock: Clock,
  ) {
    this.batcher = new OutputBatcher(clock, (text) => this.send(text));
    this.copy = new ScreenCopy(size, {
      caughtUp: () => this.throttle(),
      failed: (error) => port.fail(error),
    });
  }

  connect(source: Pty): void {
    this.source = source;
    this.exitScreen = new ExitScreen();
    this.throttle();
  }

  /** Puts the terminal in its first state, with only `text` on it. */
  reset(text: string): void {
    this.batcher.flush();
    const opening = RESET + RESET_LASTING_MODES + RESET_COLOURS + text;
    this.copy.write(opening);
    this.send(opening);
    // A warm program's first output follows so soon that it would be held as part of a flood.
    this.batcher.expectEcho();
  }

  show(text: string): void {
    this.batcher.add(text);
    this.copy.write(text);
    if (this.copy.lagging) this.throttle();
  }

  /**
   * Puts the terminal right after a run, and then calls `done`. It stops if `signal` is aborted. `why` completes a
   * sentence that begins "The program".
   */
  showEnding(failed: boolean, why: string | undefined, signal: AbortSignal, done: () => void): void {
    this.batcher.flush();
    const { exitScreen } = this;
    this.copy.enqueue((xterm) => this.showParts(exitScreen.tidyUp(xterm, failed), signal));
    this.copy.enqueue(() => {
      if (why && !signal.aborted) this.show(`\x1b[0m\r\n\x1b[J\x1b[91mThe program ${why}.\x1b[0m\r\n`);
      this.batcher.flush();
      this.inOrder(() => signal.aborted || done());
    });
  }

  resize(size: Size): void {
    this.size = size;
    this.copy.resize(size);
  }

  /** Tells the page how the program reads its terminal. */
  setReading(reading: Reading): void {
    this.reading = reading;
    const keys = reading.unit === "key" || undefined;
    this.port.hint({ choices: [], numeric: false, masked: !keys && !reading.echo, keys });
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.throttle();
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
        this.setReading(this.reading);
        for (const step of following) step();
        this.throttle();
        resolve();
      });
    });
  }

  /** Takes the step now, or after the redraw that is being prepared. */
  private inOrder(step: () => void): void {
    if (this.afterRedraw) this.afterRedraw.push(step);
    else step();
  }

  private *showParts(parts: Iterable<string>, signal: AbortSignal): Generator<void> {
    for (const text of parts) {
      if (!signal.aborted) this.show(text);
      yield;
    }
  }

  private send(text: string): void {
    this.inOrder(() => this.port.write(text));
    this.exitScreen.remember(text);
  }

  private throttle(): void {
    this.source?.setPaused(this.paused || this.copy.lagging || this.afterRedraw !== undefined);
  }
}
