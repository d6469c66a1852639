// One start of a program in a session: it waits for a seat, is prepared by the plugins, runs, and is released.
import { EventEmitter, once } from "node:events";
import { LIMITS } from "../config/limits.ts";
import { sleep } from "../runtime/clock.ts";
import type { ProgramPort, SessionInfo } from "../runtime/program.ts";
import { type Scope, unlessAborted } from "../runtime/scope.ts";
import { LINE_FULL, NO_PROCESS } from "./capacity/admission.ts";
import type { SeatHolder } from "./capacity/capacity.ts";
import type { Launch, RunEvents } from "./launch.ts";
import { withPlugins } from "./plugins.ts";
import { launchOf } from "./process/environment.ts";
import { isShortage } from "./process/start.ts";
import { type Host, Run } from "./run.ts";
import { crashOf } from "./runs/crash.ts";
import type { SessionScreen } from "./screen/session-screen.ts";

const RETRY_MS = 500;

export class LaunchAttempt {
  run: Run | undefined;
  /** What the screen says while the player waits for a seat. Keys are dropped meanwhile. */
  waitingText: string | undefined;
  /** It closes when the attempt is cancelled. */
  private readonly scope: Scope;
  /** While the run is being prepared, this scope is open, and the keys that are typed wait in `earlyKeys`. */
  private preparing: Scope | undefined;
  private earlyKeys = "";
  private readonly events: RunEvents = new EventEmitter();

  constructor(
    private readonly host: Host,
    private readonly port: ProgramPort,
    private readonly screen: SessionScreen,
  ) {
    this.scope = host.scope.child();
    this.showStart();
  }

  /** Resolves once the run has ended or was cancelled, and all but the seat has been given back. */
  async carryOut(holder: SeatHolder): Promise<void> {
    const { host, port, events } = this;
    const { signal } = this.scope;
    try {
      signal.throwIfAborted();
      const seated = await host.admission.enter(holder, this.scope, (text) => this.showWaiting(text));
      signal.throwIfAborted();
      if (!seated) return port.end(LINE_FULL);
      if (this.waitingText) this.showStart();
      const launch = launchOf(host.spec, host);
      await withPlugins(host.plugins, launch, { session: holder.session, port, signal, events }, async () => {
        const run = await this.startWhenPossible(launch);
        this.run = run;
        launch.tree = run.started.tree;
        await this.follow(run, holder.session).finally(() => run.close());
      });
    } catch (error) {
      if (!signal.aborted) port.fail(error);
      else if (error !== signal.reason) host.log.warn({ err: error }, "A program failed to stop");
    }
  }

  input(keys: string): void {
    if (this.preparing?.closed === false)
      this.earlyKeys = (this.earlyKeys + keys).slice(0, LIMITS.messageBytes);
    else if (this.run?.type(keys) === false)
      this.port.notify("The program is not reading, so some typing was dropped.");
  }

  async paste(text: string): Promise<boolean> {
    if (this.preparing?.closed === false) await once(this.preparing.signal, "abort");
    return this.run?.paste(text) ?? false;
  }

  cancel(): void {
    this.screen.batcher.flush();
    this.scope.close();
    this.waitingText = undefined;
    void this.run?.close();
  }

  /** Even with a seat a start can fail, if something else has taken the last process meanwhile. It then waits. */
  private async startWhenPossible(launch: Launch): Promise<Run> {
    const { host } = this;
    const { signal } = this.scope;
    for (;;) {
      signal.throwIfAborted();
      try {
        return await Run.start(host, launch, signal, this.screen, this.events);
      } catch (error) {
        if (!isShortage(error) || signal.aborted) throw error;
        this.showWaiting(NO_PROCESS);
        await sleep(host.clock, RETRY_MS);
      }
    }
  }

  /** Resolves when the run ends, and rejects if it is cancelled first. */
  private async follow(run: Run, { backTo }: SessionInfo): Promise<void> {
    const { log, spec } = this.host;
    const { signal } = this.scope;
    signal.throwIfAborted();
    if (this.waitingText) this.showStart();
    this.preparing?.close();
    if (this.earlyKeys) this.input(this.earlyKeys);
    const ending = await unlessAborted(signal, run.ended);
    const { code, excess } = ending;
    if (excess) log.warn({ program: spec.id, limit: excess.limit }, "A program passed a limit");
    this.events.emit("ended", ending);
    const crash = crashOf(code);
    const why = excess ? `was ended because ${excess.reason}` : crash && `crashed: ${crash.name}`;
    const status = { code, signal: crash?.signal };
    this.screen.showEnding(code !== 0, why, signal, () => this.port.exit(status, backTo));
  }

  private showStart(): void {
    this.waitingText = undefined;
    this.screen.reset(`Running startup command: ${this.host.spec.command.join(" ")}\r\n\r\n`);
    this.preparing = this.scope.child();
    this.earlyKeys = "";
  }

  private showWaiting(text: string): void {
    this.preparing?.close();
    if (text !== this.waitingText) this.screen.reset(text);
    this.waitingText = text;
  }
}
