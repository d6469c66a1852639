// A session: one program, and whichever connection is attached to it now.

import { LIMITS } from "../config/limits.ts";
import { type Click, FORGOTTEN_NOTICE, type Place, type PromptHints } from "../protocol.ts";
import type { Launcher, ProgramPort, SessionInfo, Snapshot, Viewport } from "../runtime/program.ts";
import type { Runtime } from "../runtime/scope.ts";
import { idOf, newToken } from "../runtime/tokens.ts";
import { FlowControl } from "./flow-control.ts";
import { GuardedProgram } from "./guarded-program.ts";
import type { Peer } from "./peer.ts";
import { QuietTimer } from "./quiet-timer.ts";
import { WatchingLink } from "./watching-link.ts";

/** A player may be forgotten at any time and from anywhere, and is then known only by a mark. */
export interface ForgottenPlayers {
  has(player: string): boolean;
  markOf(player: string): string;
  onLearnt: (mark: string) => void;
}

/** What a session needs from the server that it runs on. */
export interface SessionHome extends Runtime {
  launch: Launcher;
  /** There are none on a site that stores nothing. */
  forgotten?: ForgottenPlayers;
  onPresence(session: Session, attached: boolean): void;
  /** `stopped` resolves when the program has freed what it held. */
  onEnd(session: Session, stopped: Promise<void>): void;
}

const APOLOGY =
  "\x1b[0m\r\n\x1b[91mSorry, something went wrong on our side. Press Enter to start again.\x1b[0m\r\n";

export class Session implements ProgramPort {
  readonly token = newToken();
  readonly address: string;
  private readonly program = new GuardedProgram(
    (error) => this.fail(error),
    (error) => this.logBug(error),
  );
  private state: "new" | "running" | "ended" | { exitCode: number } = "new";
  private flow = new FlowControl(undefined, () => {});
  /** This times the idle wait while a browser is attached, and the wait for its return while none is. */
  private readonly endTimer: QuietTimer;
  private playerMark: string | undefined;
  private link: WatchingLink | undefined;
  private place: Place | undefined;
  private sentHints: PromptHints | undefined;
  private pasting = false;

  constructor(
    private readonly home: SessionHome,
    private info: SessionInfo,
  ) {
    this.address = info.address;
    this.endTimer = new QuietTimer(home.clock);
    this.playerMark = home.forgotten?.markOf(idOf(info.player));
  }

  get peer(): Peer | undefined {
    return this.flow.peer;
  }

  /** The link is made on first use, since most sessions are never shared. */
  get watchingLink(): WatchingLink {
    this.link ??= new WatchingLink(
      this.home,
      () => this.peer,
      () => this.snapshot(),
    );
    return this.link;
  }

  /** Whether the program sets the pace of a paste. If not, a paste is plain input. */
  get pacesPastes(): boolean {
    return this.program.current?.paste !== undefined;
  }

  attach(peer: Peer, viewport: Viewport): void {
    const previous = this.peer;
    this.connect(peer, LIMITS.idleMs, "This session was closed after 30 minutes without a key.");
    previous?.close("This session has moved to another tab.");
    if (this.home.forgotten?.has(idOf(this.info.player))) return this.startAsNewPlayer(this.info.place);
    peer.emit("session", { player: this.info.player, session: this.token });
    if (this.state === "new") return this.launch();
    if (this.place) peer.emit("place", this.place);
    this.resize(viewport);
    const { state } = this;
    this.program.call(async (program) => {
      await program.redraw();
      if (typeof state === "object" && this.state === state)
        this.peer?.emit("exit", { code: state.exitCode });
    });
    this.link?.setPlayerPresent(true);
  }

  detach(peer: Peer): void {
    if (this.peer !== peer) return;
    this.connect(undefined, this.program.current?.keepMs ?? LIMITS.detachedGameMs, "");
    this.link?.setPlayerPresent(false);
  }

  input(keys: string): void {
    this.endTimer.noteActivity();
    if (this.state === "running") this.program.call((program) => program.input(keys));
    else if (/[\r\n]/.test(keys)) this.restart();
  }

  click(click: Click): void {
    this.endTimer.noteActivity();
    if (this.state === "running") this.program.call((program) => program.click?.(click));
  }

  /** Resolves with true when the next piece may follow. Only one piece waits at a time, which bounds the memory. */
  async paste(text: string): Promise<boolean> {
    if (this.state !== "running") return false;
    if (this.pasting) {
      this.notify("The program is not reading, so the paste was dropped.");
      return false;
    }
    this.endTimer.noteActivity();
    const program = this.program.current;
    this.pasting = true;
    try {
      if (program?.paste) return await program.paste(text);
      this.input(text);
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    } finally {
      this.pasting = false;
    }
  }

  resize(changes: Partial<Viewport>): void {
    const viewport = { ...this.info.viewport, ...changes };
    if (JSON.stringify(viewport) === JSON.stringify(this.info.viewport)) return;
    this.info = { ...this.info, viewport };
    this.program.call((program) => program.resize(viewport));
  }

  restart(): void {
    if (!this.program.current) return this.launch();
    this.announceStart();
    this.program.call((program) => program.start());
  }

  /** Leaves wherever it is, as closing the page would, and begins at `place`. */
  open(place: Place): void {
    this.info = { ...this.info, place, earlierSession: undefined };
    this.launch();
  }

  /** Someone has been forgotten. If that is this session's player, nothing of theirs stays on the screen. */
  learnOfForgotten(mark: string): void {
    if (mark !== this.playerMark) return;
    if (this.peer) this.startAsNewPlayer({});
    else this.end();
  }

  /** With no reason, the connection is left to close by itself, and the browser will come back. */
  end(reason?: string): void {
    if (this.state === "ended") return;
    const { peer } = this;
    this.state = "ended";
    this.flow = new FlowControl(undefined, () => {});
    this.endTimer.cancel();
    this.link?.suspend();
    if (reason) peer?.close(reason);
    this.home.onEnd(this, this.program.stop());
  }

  write(text: string): void {
    this.flow.send(text);
    this.link?.screenChanged();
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

  becomePlayer(token: string, forgotten?: true): void {
    this.info = { ...this.info, player: token };
    this.playerMark = this.home.forgotten?.markOf(idOf(token));
    this.peer?.emit("session", { player: token, session: this.token, forgotten });
  }

  exit(code: number): void {
    if (this.state !== "running") return;
    this.state = { exitCode: code };
    this.peer?.emit("exit", { code });
  }

  fail(error: unknown): void {
    this.logBug(error);
    void this.program.stop();
    this.write(APOLOGY);
    this.exit(1);
  }

  private startAsNewPlayer(place: Place): void {
    this.becomePlayer(newToken(), true);
    this.open(place);
    this.notify(FORGOTTEN_NOTICE);
  }

  private launch(): void {
    this.announceStart();
    this.program.replace(() => this.home.launch(this.info, this));
    this.program.call((program) => {
      program.setAttached?.(true);
      if (this.flow.paused) program.setPaused(true);
      program.start();
    });
  }

  private announceStart(): void {
    this.endTimer.noteActivity();
    this.state = "running";
    this.sentHints = undefined;
    this.peer?.emit("started");
  }

  private async snapshot(): Promise<Snapshot> {
    const { cols, rows } = this.info.viewport;
    return this.program.current?.snapshot() ?? { cols, rows, text: "" };
  }

  private connect(peer: Peer | undefined, endAfterMs: number, reason: string): void {
    const wasPaused = this.flow.paused;
    const flow: FlowControl = new FlowControl(peer, () => {
      if (this.flow === flow) this.program.call((program) => program.setPaused(flow.paused));
    });
    this.flow = flow;
    this.sentHints = undefined;
    this.endTimer.set(endAfterMs, () => this.end(reason));
    this.home.onPresence(this, peer !== undefined);
    this.program.call((program) => {
      program.setAttached?.(peer !== undefined);
      if (wasPaused) program.setPaused(false);
    });
  }

  private logBug(error: unknown): void {
    this.home.log.error({ err: error, game: this.place?.game }, "A program failed");
  }
}
