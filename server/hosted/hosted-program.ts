// An operator's command as a program for a session to run.

import type { Size } from "../protocol.ts";
import { type Program, type ProgramPort, RESET, type Snapshot, type Visitor } from "../runtime/program.ts";
import { OutputBatcher } from "./output-batcher.ts";
import { Pty } from "./pty.ts";
import { ScreenCopy } from "./screen-copy.ts";

export interface Hosting {
  command: string[];
  env: NodeJS.ProcessEnv;
  /** Undefined to follow the visitor's window. */
  size: Size | undefined;
}

export class HostedProgram implements Program {
  private size: Size;
  private readonly copy: ScreenCopy;
  private readonly batcher = new OutputBatcher((text) => this.send(text));
  private pty: Pty | undefined;
  private earlierRuns: Promise<unknown> = Promise.resolve();
  private paused = false;
  /** While a redraw is being prepared, what must follow it. */
  private afterRedraw: (() => void)[] | undefined;

  constructor(
    private readonly hosting: Hosting,
    private readonly visitor: Visitor,
    private readonly port: ProgramPort,
  ) {
    this.size = hosting.size ?? visitor.viewport;
    this.copy = new ScreenCopy(this.size, () => this.throttle());
  }

  start(): void {
    const { command, env } = this.hosting;
    if (this.visitor.earlierSession && !this.pty)
      this.port.notify("Your earlier session has ended, so the program was restarted.");
    void this.stop();
    this.send(`${RESET}Running startup command: ${command.join(" ")}\r\n\r\n`);
    this.pty = new Pty(command, env, this.size, {
      output: (text) => this.batcher.add(text),
      exit: (code) => {
        this.batcher.flush();
        this.inOrder(() => this.port.exit(code));
      },
    });
    this.throttle();
  }

  input(keys: string): void {
    this.batcher.expectEcho();
    if (this.pty?.write(keys) === false)
      this.port.notify("The program is not reading, so some typing was dropped.");
  }

  resize({ cols, rows }: Size): void {
    if (this.hosting.size) return;
    this.size = { cols, rows };
    this.copy.resize(this.size);
    this.pty?.resize(this.size);
  }

  async redraw(): Promise<void> {
    const following: (() => void)[] = [];
    this.afterRedraw = following;
    const { text } = await this.copy.snapshot(true);
    if (this.afterRedraw === following) this.afterRedraw = undefined;
    this.port.write(RESET + text);
    for (const step of following) step();
  }

  snapshot(): Promise<Snapshot> {
    return this.copy.snapshot(false);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.throttle();
  }

  async stop(): Promise<void> {
    this.batcher.flush();
    this.earlierRuns = Promise.all([this.earlierRuns, this.pty?.close()]).then(() => {});
    await this.earlierRuns;
  }

  private send(text: string): void {
    this.inOrder(() => this.port.write(text));
    this.copy.write(text);
    if (this.copy.lagging) this.throttle();
  }

  private inOrder(step: () => void): void {
    if (this.afterRedraw) this.afterRedraw.push(step);
    else step();
  }

  private throttle(): void {
    this.pty?.setPaused(this.paused || this.copy.lagging);
  }
}
