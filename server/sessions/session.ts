// A session joins one program to whichever connection is attached now. It remembers what a new connection must be
// told again, and keeps a bug in the program from reaching anyone else.

import { LIMITS } from "../config/limits.ts";
import {
  type Click,
  type ExitStatus,
  exitNotice,
  FORGOTTEN_NOTICE,
  type Peer,
  type Place,
  type PromptHints,
  type Size,
} from "../protocol.ts";
import { unlessOutage } from "../runtime/outage.ts";
import type {
  Downloads,
  FirstPage,
  Launcher,
  Program,
  ProgramPort,
  SessionInfo,
  Snapshot,
  Viewport,
} from "../runtime/program.ts";
import type { Runtime } from "../runtime/scope.ts";
import { idOf, markOf, newToken } from "../runtime/tokens.ts";
import type { Forgotten } from "../store/forgotten.ts";
import { FlowControl } from "./flow-control.ts";
import { WatchingLink } from "./watching-link.ts";

/** An observer is told when a session comes to a game or program, and when that throws. `player` is a token. */
export interface SessionObserver {
  entered(game: string): void;
  failed(game: string, player: string, error: unknown): void;
}

/** What a session needs from the server that it runs on. */
export interface SessionHome extends Runtime {
  launch: Launcher;
  /** A site that stores nothing has no forgotten players. */
  forgotten?: Pick<Forgotten, "has" | "onLearnt">;
  observer?: SessionObserver;
  onPresence(session: Session, attached: boolean): void;
  onEnd(session: Session): void;
  /** These programs are still freeing what they held. */
  stopping: Set<Promise<void>>;
}

interface Exited {
  status: ExitStatus;
  backTo: FirstPage | undefined;
}

const APOLOGY =
  "\x1b[0m\r\n\x1b[91mSorry, something went wrong on our side. Press Enter to start again.\x1b[0m\r\n";

export class Session implements ProgramPort {
  readonly token = newToken();
  readonly address: string;
  /** When seats run out, this decides which of a player's tabs gives way. */
  typedAt: number | undefined;
  /** This is undefined before the first launch, and after one that threw. */
  private program: Program | undefined;
  private state: "new" | "running" | "ended" | Exited = "new";
  private flow = new FlowControl(undefined, () => {});
  /** This times the idle wait while a browser is attached, and the wait for its return while none is. */
  private cancelEnd: (() => void) | undefined;
  /** A keystroke only notes the time here, and sets no timer. */
  private activeAt = 0;
  /** A player may be forgotten at any time and from anywhere, and is then known only by this mark. */
  private playerMark: string;
  private link: WatchingLink | undefined;
  private place: Place | undefined;
  /** These are the last hints that the browser was sent, as JSON. */
  private sentHints: string | undefined;
  private downloads: Downloads | undefined;
  private pasting = false;

  constructor(
    private readonly home: SessionHome,
    private info: SessionInfo,
  ) {
    this.address = info.address;
    this.playerMark = markOf(idOf(info.player));
  }

  get player(): string {
    return this.info.player;
  }

  get peer(): Peer | undefined {
    return this.flow.peer;
  }

  /** Says who is here, by their token, and in which game or program. */
  get visitor(): { player: string; game: string | undefined } {
    return { player: this.info.player, game: this.place?.game };
  }

  /** The link is made on first use, since most sessions are never shared. */
  get watchingLink(): WatchingLink {
    this.link ??= new WatchingLink(this.home, this);
    return this.link;
  }

  /** Whether the program sets the pace of a paste. If not, a paste is plain input. */
  get pacesPastes(): boolean {
    return this.program?.paste !== undefined;
  }

  // The server calls these, mostly on behalf of the browser.

  attach(peer: Peer, viewport: Viewport): void {
    const previous = this.peer;
    this.connect(peer);
    previous?.close("This session has moved to another tab.");
    // A browser that was away when its player was forgotten still brings their token.
    if (this.home.forgotten?.has(idOf(this.info.player))) return this.startAsNewPlayer(this.info.place);
    peer.emit("session", { player: this.info.player, session: this.token });
    if (this.state === "new") return this.launch();
    if (this.place) peer.emit("place", this.place);
    if (this.downloads?.names.length) peer.emit("downloads", this.downloads.names);
    this.resize(viewport);
    const { state } = this;
    this.call(async (program) => {
      await program.redraw();
      if (typeof state === "object" && this.state === state) this.announceExit(state);
    });
    this.link?.peerChanged();
  }

  detach(peer: Peer): void {
    if (this.peer !== peer) return;
    this.connect(undefined);
    this.link?.peerChanged();
  }

  input(keys: string): void {
    this.typedAt = this.home.clock.now();
    this.activeAt = this.home.clock.now();
    if (this.state === "running") return this.call((program) => program.input(keys));
    if (!/[\r\n]/.test(keys)) return;
    if (typeof this.state === "object" && this.state.backTo) this.open({});
    else this.restart();
  }

  click(click: Click): void {
    this.typedAt = this.home.clock.now();
    this.activeAt = this.home.clock.now();
    if (this.state === "running") this.call((program) => program.click?.(click));
  }

  /** Resolves with true when the next piece may follow. Only one piece waits at a time, which bounds the memory. */
  async paste(text: string): Promise<boolean> {
    if (this.state !== "running") return false;
    if (this.pasting) {
      this.notify("The program is not reading, so the paste was dropped.");
      return false;
    }
    this.activeAt = this.home.clock.now();
    const program = this.program;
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
    this.call((program) => program.resize(viewport));
  }

  restart(): void {
    if (!this.program) return this.launch();
    this.announceStart();
    this.call((program) => program.start());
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
    this.cancelEnd?.();
    this.link?.suspend();
    if (reason) peer?.close(reason);
    this.home.onEnd(this);
    this.stopProgram();
  }

  /** Gives one of the files that are on offer. */
  async download(name: string): Promise<Buffer | undefined> {
    if (!this.downloads?.names.includes(name)) return undefined;
    return unlessOutage(this.downloads.read(name)).catch((error: unknown) => {
      this.logBug(error);
      return undefined;
    });
  }

  async snapshot(): Promise<Snapshot> {
    const { cols, rows } = this.info.viewport;
    return this.program?.snapshot() ?? { cols, rows, text: "" };
  }

  // The program calls these, which are its `ProgramPort`.

  write(text: string): void {
    this.flow.send(text);
    this.link?.screenChanged();
  }

  hint(hints: PromptHints): void {
    if (typeof this.state === "object") return;
    const json = JSON.stringify(hints);
    if (json !== this.sentHints) this.peer?.emit("prompt", hints);
    this.sentHints = json;
  }

  withdraw(): void {
    this.peer?.emit("withdrawn");
  }

  moveTo(place: Place): void {
    if (place.game && place.game !== this.place?.game) this.home.observer?.entered(place.game);
    this.place = place;
    this.peer?.emit("place", place);
  }

  fixSize(size: Size): void {
    this.peer?.emit("size", size);
  }

  notify(text: string): void {
    this.peer?.emit("notice", { text });
  }

  becomePlayer(token: string, forgotten?: true): void {
    this.info = { ...this.info, player: token };
    this.playerMark = markOf(idOf(token));
    this.peer?.emit("session", { player: token, session: this.token, forgotten });
  }

  exit(status: ExitStatus, backTo?: FirstPage): void {
    if (this.state !== "running") return;
    this.state = { status, backTo };
    this.announceExit(this.state);
  }

  offerDownloads(downloads: Downloads | undefined): void {
    const [before, names] = [this.downloads?.names ?? [], downloads?.names ?? []];
    if (before.join("\0") !== names.join("\0")) this.peer?.emit("downloads", names);
    this.downloads = downloads;
  }

  fail(error: unknown): void {
    this.logBug(error);
    this.stopProgram();
    this.write(APOLOGY);
    this.exit({ code: 1 });
  }

  private startAsNewPlayer(place: Place): void {
    this.becomePlayer(newToken(), true);
    this.open(place);
    this.notify(FORGOTTEN_NOTICE);
  }

  private launch(): void {
    this.announceStart();
    this.stopProgram();
    this.program = undefined;
    this.offerDownloads(undefined);
    try {
      this.program = this.home.launch(this.info, this);
    } catch (error) {
      this.fail(error);
    }
    this.call((program) => {
      program.setAttached?.(true);
      if (this.flow.paused) program.setPaused(true);
      program.start();
    });
  }

  private announceExit({ status, backTo }: Exited): void {
    this.peer?.emit("exit", status);
    if (!backTo) return;
    this.peer?.emit("prompt", { choices: [{ label: `Back to the ${backTo}`, value: "" }], numeric: false });
    this.notify(exitNotice(status, ` for the ${backTo},`));
  }

  private announceStart(): void {
    this.activeAt = this.home.clock.now();
    this.state = "running";
    this.sentHints = undefined;
    this.peer?.emit("started");
  }

  private connect(peer: Peer | undefined): void {
    const wasPaused = this.flow.paused;
    const flow: FlowControl = new FlowControl(peer, () => {
      if (this.flow === flow) this.call((program) => program.setPaused(flow.paused));
    });
    this.flow = flow;
    this.sentHints = undefined;
    this.activeAt = this.home.clock.now();
    if (peer) this.endWhenQuiet(LIMITS.idleMs, "This session was closed after 30 minutes without a key.");
    else this.endWhenQuiet(this.program?.keepMs ?? LIMITS.detachedGameMs);
    this.home.onPresence(this, peer !== undefined);
    this.call((program) => {
      program.setAttached?.(peer !== undefined);
      if (wasPaused) program.setPaused(false);
    });
  }

  private endWhenQuiet(quietMs: number, reason?: string): void {
    const { activeAt, home } = this;
    this.cancelEnd?.();
    this.cancelEnd = home.clock.after(activeAt + quietMs - home.clock.now(), () =>
      this.activeAt === activeAt ? this.end(reason) : this.endWhenQuiet(quietMs, reason),
    );
  }

  /** A program's bug reaches only its own session, so this neither throws nor leaves a rejection. */
  private call(work: (program: Program) => unknown): void {
    try {
      const result = this.program && work(this.program);
      if (result instanceof Promise) result.catch((error: unknown) => this.fail(error));
    } catch (error) {
      this.fail(error);
    }
  }

  private stopProgram(): void {
    const { program, home } = this;
    if (!program) return;
    const stopped = (async () => program.stop())().catch((error: unknown) => this.logBug(error));
    home.stopping.add(stopped);
    void stopped.then(() => home.stopping.delete(stopped));
  }

  private logBug(error: unknown): void {
    this.home.log.error({ err: error, game: this.place?.game }, "A program failed");
    if (this.place?.game) this.home.observer?.failed(this.place.game, this.info.player, error);
  }
}
