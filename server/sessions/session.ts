// A session: one program, and whichever connection is attached to it now.

import { LIMITS } from "../config/limits.ts";
import type { Place, PromptHints } from "../protocol.ts";
import type { Bus } from "../runtime/bus.ts";
import type { Clock } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import type { Launcher, Program, ProgramPort, Viewport, Visitor } from "../runtime/program.ts";
import { newToken } from "../runtime/tokens.ts";
import { Broadcast } from "./broadcast.ts";
import { FlowControl } from "./flow-control.ts";
import type { Peer } from "./peer.ts";

export interface SessionHome {
  launch: Launcher;
  bus: Bus;
  clock: Clock;
  log: Log;
  /** How long a session waits for its browser to come back. */
  keepMs: number;
  onPresence(session: Session, attached: boolean): void;
  /** `stopped` resolves when the program has freed what it held. */
  onEnd(session: Session, stopped: Promise<void>): void;
}

const APOLOGY =
  "\x1b[0m\r\n\x1b[91mSorry, something went wrong on our side. Press Enter to start again.\x1b[0m\r\n";

export class Session implements ProgramPort {
  readonly token = newToken();
  readonly address: string;
  private player: string;
  private viewport: Viewport;
  private readonly program: Program;
  private state: "new" | "running" | "ended" | { exitCode: number } = "new";
  private flow = new FlowControl(undefined, () => {});
  /** The timer is for idle time while attached, and for the wait for a return while not. */
  private cancelTimer: (() => void) | undefined;
  private activeAt = 0;
  private broadcast: Broadcast | undefined;
  private place: Place | undefined;
  private sentHints: PromptHints | undefined;

  constructor(
    private readonly home: SessionHome,
    visitor: Visitor,
  ) {
    this.address = visitor.address;
    this.player = visitor.player;
    this.viewport = visitor.viewport;
    this.program = home.launch(visitor, this);
  }

  get peer(): Peer | undefined {
    return this.flow.peer;
  }

  attach(peer: Peer, viewport: Viewport): void {
    const previous = this.peer;
    this.connect(peer, LIMITS.idleMs, "This session was closed after 30 minutes without a key.");
    previous?.close("This session has moved to another tab.");
    peer.emit("session", { player: this.player, session: this.token });
    if (this.state === "new") return this.restart();
    if (this.place) peer.emit("place", this.place);
    this.resize(viewport);
    const { state } = this;
    this.program.redraw().then(
      () => typeof state === "object" && this.state === state && this.report(state.exitCode),
      (error: unknown) => this.fail(error),
    );
    this.broadcast?.announce();
  }

  detach(peer: Peer): void {
    if (this.peer === peer) this.connect(undefined, this.home.keepMs, "");
  }

  input(keys: string): void {
    this.activeAt = this.home.clock.now();
    if (this.state === "running") this.guard(() => this.program.input(keys));
    else if (/[\r\n]/.test(keys)) this.restart();
  }

  resize(changes: Partial<Viewport>): void {
    const viewport = { ...this.viewport, ...changes };
    if (JSON.stringify(viewport) === JSON.stringify(this.viewport)) return;
    this.viewport = viewport;
    this.guard(() => this.program.resize(viewport));
  }

  restart(): void {
    this.activeAt = this.home.clock.now();
    this.state = "running";
    this.sentHints = undefined;
    this.peer?.emit("started");
    this.guard(() => this.program.start());
  }

  /** With no key, the link is turned off. */
  share(key: string | undefined): void {
    if (this.broadcast?.live && key === this.broadcast.key) return;
    this.broadcast?.close();
    this.broadcast = undefined;
    if (key === undefined) return this.peer?.emit("sharing", null);
    const snapshot = (): ReturnType<Program["snapshot"]> => this.program.snapshot();
    this.broadcast = new Broadcast(key, this.home.bus, snapshot, (sharing) =>
      this.peer?.emit("sharing", sharing),
    );
  }

  /** With no reason, the connection is left to close by itself, and the browser will come back. */
  end(reason?: string): void {
    if (this.state === "ended") return;
    const { peer } = this;
    this.state = "ended";
    this.flow = new FlowControl(undefined, () => {});
    this.cancelTimer?.();
    this.broadcast?.close();
    if (reason) peer?.close(reason);
    this.home.onEnd(this, this.program.stop());
  }

  write(text: string): void {
    this.flow.send(text);
    this.broadcast?.touch();
  }

  hint(hints: PromptHints): void {
    if (JSON.stringify(hints) !== JSON.stringify(this.sentHints)) this.peer?.emit("prompt", hints);
    this.sentHints = hints;
  }

  withdraw(): void {
    this.peer?.emit("withdrawn");
  }

  moveTo(place: Place): void {
    this.place = place;
    this.peer?.emit("place", place);
  }

  notify(text: string): void {
    this.peer?.emit("notice", { text });
  }

  becomePlayer(token: string): void {
    this.player = token;
    this.peer?.emit("session", { player: token, session: this.token });
  }

  exit(code: number): void {
    if (this.state !== "running") return;
    this.state = { exitCode: code };
    this.report(code);
  }

  fail(error: unknown): void {
    this.home.log.error({ err: error, game: this.place?.game }, "A program failed");
    void this.program.stop();
    this.write(APOLOGY);
    this.exit(1);
  }

  private report(code: number): void {
    this.peer?.emit("exit", { code });
  }

  private connect(peer: Peer | undefined, endAfterMs: number, reason: string): void {
    const wasPaused = this.flow.paused;
    const flow: FlowControl = new FlowControl(peer, () => {
      if (this.flow === flow) this.guard(() => this.program.setPaused(flow.paused));
    });
    this.flow = flow;
    this.sentHints = undefined;
    this.cancelTimer?.();
    this.activeAt = this.home.clock.now();
    this.endWhenQuietFor(endAfterMs, reason);
    this.home.onPresence(this, peer !== undefined);
    this.guard(() => {
      this.program.setAttached?.(peer !== undefined);
      if (wasPaused) this.program.setPaused(false);
    });
  }

  private endWhenQuietFor(ms: number, reason: string): void {
    const { clock } = this.home;
    const { activeAt } = this;
    this.cancelTimer = clock.after(activeAt + ms - clock.now(), () =>
      this.activeAt === activeAt ? this.end(reason) : this.endWhenQuietFor(ms, reason),
    );
  }

  /** One program's fault must reach nobody else. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }
}
