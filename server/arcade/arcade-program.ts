// The arcade as a program for a session to run: the lobby, a game, the lobby again.
import type { Click, PromptHints } from "../protocol.ts";
import type { Launcher, Program, SessionInfo, Snapshot, Viewport } from "../runtime/program.ts";
import { idOf } from "../runtime/tokens.ts";
import { red } from "../terminal/colour.ts";
import { LineReader } from "../terminal/line-reader.ts";
import { Screen } from "../terminal/screen.ts";
import { ArcadeSession } from "./arcade-session.ts";
import { chooseEntry } from "./lobby/menu.ts";
import { overtakenNotes } from "./lobby/notes.ts";
import { goodbyeScreen } from "./lobby/screens.ts";
import { type Destination, openGame } from "./open-game.ts";
import type { Arrival } from "./saved-round.ts";
import type { Services } from "./services.ts";

/** Unwinds a run that is no longer wanted. Its round stays saved. */
const STOPPED = new Error("The session was stopped");

export function arcadeLauncher(services: Services): Launcher {
  return (info, port) => new ArcadeProgram(new ArcadeSession(info, services, port), info);
}

class ArcadeProgram implements Program {
  private run: { reader: LineReader; stopper: AbortController } | undefined;
  private viewport: Viewport;
  private arrival: Arrival;
  private paused = false;

  constructor(
    private readonly session: ArcadeSession,
    { viewport, earlierSession }: SessionInfo,
  ) {
    this.viewport = viewport;
    this.arrival = earlierSession === undefined ? "chosen" : { lostSession: idOf(earlierSession) };
  }

  start(): void {
    void this.stop();
    const { port } = this.session;
    const stopper = new AbortController();
    const { signal } = stopper;
    // A view can be drawn again at any time, so nothing is kept for a browser that lags or is gone.
    const heard = (): boolean => !signal.aborted && !this.paused;
    const outlet = {
      write: (text: string) => heard() && port.write(text),
      hint: (hints: PromptHints) => heard() && port.hint(hints),
      withdraw: () => signal.aborted || port.withdraw(),
      fail: (error: unknown) => signal.aborted || port.fail(error),
    };
    const reader = new LineReader(outlet, this.viewport);
    this.run = { reader, stopper };
    wander(reader, signal, this.session, this.arrival).then(
      () => signal.aborted || port.exit(0),
      outlet.fail,
    );
    this.arrival = "chosen";
  }

  input(keys: string): void {
    this.run?.reader.input(keys);
  }

  click(click: Click): void {
    this.run?.reader.click(click);
  }

  resize(viewport: Viewport): void {
    this.viewport = viewport;
    this.run?.reader.resize(viewport);
  }

  async redraw(): Promise<void> {
    this.run?.reader.redraw();
  }

  async snapshot(): Promise<Snapshot> {
    return { text: this.run?.reader.frame() ?? "", cols: this.viewport.cols, rows: this.viewport.rows };
  }

  setAttached(attached: boolean): void {
    this.session.setAttached(attached);
    // The player may be on their way to another server.
    if (!attached) void this.session.services.store.outbox.flush();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (!paused) this.run?.reader.redraw();
  }

  async stop(): Promise<void> {
    this.run?.stopper.abort(STOPPED);
    this.run = undefined;
  }
}

/** Returns when the player quits the lobby, or leaves it for a hosted program. */
async function wander(
  reader: LineReader,
  signal: AbortSignal,
  session: ArcadeSession,
  arrival: Arrival,
): Promise<void> {
  const { catalogue, title } = session.services;
  const news =
    catalogue.game(session.place.game) && arrival === "chosen" ? await overtakenNotes(session) : [];
  for (let next: Destination = { id: session.place.game, arrival, news }; ; ) {
    signal.throwIfAborted();
    const { id } = next;
    const [game, program] = [catalogue.game(id), catalogue.programs.find((each) => each.id === id)];
    if (program?.available) return session.port.open({ game: id });
    if (game) next = await openGame(reader, signal, session, game, next);
    else {
      const refusal = program ? [red(`Sorry: ${program.title} is unavailable just now.`)] : [];
      next = {
        id: await chooseEntry(reader, signal, session, [...next.news, ...refusal]),
        arrival: "chosen",
        news: [],
      };
      if (!next.id) break;
    }
  }
  const goodbye = new Screen();
  goodbye.show(() => goodbyeScreen(title));
  reader.redraw(goodbye);
}
