// An operator's command as a program for a session to run: one screen and one seat, for one turn after another.
import type { Size } from "../protocol.ts";
import type { Program, ProgramPort, SessionInfo, Snapshot } from "../runtime/program.ts";
import type { Occupant } from "./capacity/capacity.ts";
import { type Host, Turn } from "./launch-attempt.ts";
import type { Run } from "./run.ts";
import { Display } from "./screen/session-screen.ts";
import type { ProgramSpec } from "./spec.ts";

export class HostedProgram implements Program, Occupant {
  readonly spec: ProgramSpec;
  readonly keepMs: number;
  goneSince: number | undefined;
  private readonly display: Display;
  private latest: Turn | undefined;
  /** Turns follow one another, so that each finds the files as the one before it left them. */
  private turns: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly visitor: SessionInfo,
    private readonly port: ProgramPort,
  ) {
    this.spec = host.spec;
    this.keepMs = host.spec.keepMs;
    this.display = new Display(host.spec.size ?? visitor.viewport, port);
  }

  get run(): Run | undefined {
    return this.latest?.run;
  }

  start(): void {
    // Starting again must not cost a waiting visitor their place.
    if (this.latest?.waiting) return this.display.reset(this.latest.waiting);
    if (this.visitor.earlierSession && !this.latest)
      this.port.notify("Your earlier session has ended, so the program was restarted.");
    this.latest?.callOff();
    const turn = new Turn(this.host, this.port, this.display);
    this.latest = turn;
    this.turns = this.turns.then(() => this.take(turn));
  }

  input(keys: string): void {
    this.latest?.input(keys);
  }

  async paste(text: string): Promise<boolean> {
    return this.latest?.paste(text) ?? false;
  }

  resize({ cols, rows }: Size): void {
    if (this.spec.size) return;
    this.display.resize({ cols, rows });
    this.run?.pty.resize({ cols, rows });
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
    this.latest?.callOff();
    return this.turns;
  }

  private async take(turn: Turn): Promise<void> {
    try {
      await turn.take(this, this.visitor);
    } catch (error) {
      if (!turn.signal.aborted) this.port.fail(error);
      else if (error !== turn.signal.reason) this.host.log.warn({ err: error }, "A program failed to stop");
    }
    // After Run Program, the seat passes to the next turn.
    if (this.latest === turn) this.host.line.leave(this);
  }
}
