// The arcade as a program for a session to run: the lobby, a game, the lobby again.

import type { Click, PromptHints } from "../protocol.ts";
import type { Launcher, Program, SessionInfo, Snapshot, Viewport } from "../runtime/program.ts";
import { Scope } from "../runtime/scope.ts";
import { idOf } from "../runtime/tokens.ts";
import { red } from "../terminal/colour.ts";
import { LineReader } from "../terminal/line-reader.ts";
import { Screen } from "../terminal/screen.ts";
import { ArcadeSession } from "./arcade-session.ts";
import { overtakenNotes } from "./leaderboards.ts";
import { chooseEntry } from "./lobby/menu.ts";
import { goodbyeScreen } from "./lobby/screens.ts";
import { type Destination, openGame } from "./open-game.ts";
import type { Arrival } from "./resume.ts";
import type { Services } from "./services.ts";

export function arcadeLauncher(services: Services): Launcher {
  return (info, port) => new ArcadeProgram(new ArcadeSession(info, services, port), info);
}

class ArcadeProgram implements Program {
  private run: { reader: LineReader; scope: Scope } | undefined;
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
    const { port, services } = this.session;
    const scope: Scope = new Scope(services, (error) => scope.closed || port.fail(error));
    // A view can be drawn again at any time, so nothing is kept for a browser that lags or is gone.
    const heard = (): boolean => !scope.closed && !this.paused;
    const outlet = {
      write: (text: string) => heard() && port.write(text),
      hint: (hints: PromptHints) => heard() && port.hint(hints),
      withdraw: () => scope.closed || port.withdraw(),
      fail: (error: unknown) => scope.closed || port.fail(error),
    };
    const reader = new LineReader(outlet, this.viewport);
    this.run = { reader, scope };
    wander(reader, scope, this.session, this.arrival).then(
      () => scope.closed || port.exit({ code: 0 }),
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
    this.run?.scope.close();
    this.run = undefined;
  }
}

/** Returns when the player quits the lobby, or leaves it for a hosted program. */
async function wander(
  reader: LineReader,
  scope: Scope,
  session: ArcadeSession,
  arrival: Arrival,
): Promise<void> {
  const { catalogue, title } = session.services;
  const news =
    catalogue.game(session.place.game) && arrival === "chosen" ? await overtakenNotes(session) : [];
  for (let next: Destination = { id: session.place.game, arrival, news }; ; ) {
    if (scope.closed) return;
    const { id } = next;
    const present = session.services.catalogue;
    const [game, program] = [present.game(id), present.programs.find((each) => each.id === id)];
    if (program?.available) return session.port.open({ game: id });
    if (game) next = await openGame(reader, scope, session, game, next);
    else {
      const refusal = program ? [red(`Sorry: ${program.title} is unavailable just now.`)] : [];
      const chosen = await chooseEntry(reader, scope.child(), session, [...next.news, ...refusal]);
      if (!chosen) break;
      next = { id: chosen, arrival: "chosen", news: [] };
    }
  }
  const goodbye = new Screen();
  goodbye.show(() => goodbyeScreen(title));
  reader.redraw(goodbye);
}
