// The `Program` that a session runs for an owner's command. It keeps one screen and one seat from one run to the next.
import pLimit from "p-limit";
import type { Size } from "../protocol.ts";
import type { Program, ProgramPort, SessionInfo, Snapshot } from "../runtime/program.ts";
import type { SeatHolder } from "./capacity/capacity.ts";
import { LaunchAttempt } from "./launch-attempt.ts";
import type { Host, Run } from "./run.ts";
import { SessionScreen } from "./screen/session-screen.ts";
import type { ProgramSpec } from "./spec.ts";

export class HostedProgram implements Program, SeatHolder {
  readonly spec: ProgramSpec;
  readonly keepMs: number;
  goneSince: number | undefined;
  typedAt: number | undefined;
  private readonly screen: SessionScreen;
  private latest: LaunchAttempt | undefined;
  private stopped = false;
  /** Attempts follow one another, so that each finds the files as the one before it left them. */
  private readonly inOrder = pLimit(1);

  constructor(
    private readonly host: Host,
    readonly session: SessionInfo,
    private readonly port: ProgramPort,
    private readonly version: { sessions: Set<HostedProgram>; retired: boolean },
  ) {
    version.sessions.add(this);
    this.spec = host.spec;
    this.keepMs = host.spec.keepMs;
    this.screen = new SessionScreen(host.spec.size ?? session.viewport, port, host.clock);
  }

  get run(): Run | undefined {
    return this.latest?.run;
  }

  get leaving(): boolean {
    return this.stopped || Boolean(this.run?.ending);
  }

  get player(): string {
    return this.session.player;
  }

  start(): void {
    if (this.session.backTo) this.port.moveTo({ game: this.spec.id });
    this.sendSize();
    if (this.version.retired && this.latest) return void this.endRun().then(() => this.relaunch());
    // Starting again must not cost a waiting player their place.
    if (this.latest?.waitingText) return this.screen.reset(this.latest.waitingText);
    if (this.session.earlierSession && !this.latest)
      this.port.notify("Your earlier session has ended, so the program was restarted.");
    this.latest?.cancel();
    const attempt = new LaunchAttempt(this.host, this.port, this.screen);
    this.latest = attempt;
    void this.inOrder(async () => {
      await attempt.carryOut(this);
      // After Run Program, the seat passes to the next attempt.
      if (this.latest === attempt) this.host.admission.leave(this);
    });
  }

  /** Resolves once the run has given back its copy of the folder, which has this version's code. */
  endRun(): Promise<void> {
    this.latest?.cancel();
    return this.inOrder(() => {});
  }

  /** Has the session launch the site's present version of the program, unless it has left already. */
  relaunch(): void {
    if (!this.stopped) this.port.open(this.session.place);
  }

  input(keys: string): void {
    this.typedAt = this.host.clock.now();
    this.latest?.input(keys);
  }

  async paste(text: string): Promise<boolean> {
    return this.latest?.paste(text) ?? false;
  }

  resize({ cols, rows }: Size): void {
    if (this.spec.size) return;
    this.screen.resize({ cols, rows });
    this.run?.resize({ cols, rows });
  }

  redraw(): Promise<void> {
    this.sendSize();
    return this.screen.redraw();
  }

  snapshot(): Promise<Snapshot> {
    return this.screen.copy.snapshot();
  }

  setAttached(attached: boolean): void {
    this.goneSince = attached ? undefined : this.host.clock.now();
  }

  setPaused(paused: boolean): void {
    this.screen.setPaused(paused);
  }

  evict(reason?: string): void {
    this.port.end(reason);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.endRun();
    this.version.sessions.delete(this);
  }

  /** On a site, the page may have been made for another version of the program, with another size. */
  private sendSize(): void {
    if (this.session.backTo && this.spec.size) this.port.fixSize?.(this.spec.size);
  }
}
