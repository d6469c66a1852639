// The built-in games as a program for a session to run.

import type { PromptHints } from "../protocol.ts";
import type { Launcher, Program, Snapshot, Viewport } from "../runtime/program.ts";
import { LineReader } from "../terminal/line-reader.ts";
import type { Services } from "./api/game.ts";
import { Visit } from "./api/visit.ts";
import type { Catalogue } from "./catalogue.ts";
import { runArcade } from "./lobby/play.ts";

/** Unwinds a run that is no longer wanted. Its round stays saved. */
class Stopped extends Error {}

export function arcadeLauncher(catalogue: Catalogue, services: Services): Launcher {
  return (visitor, port) =>
    new Arcade(
      catalogue,
      new Visit(visitor, services, port),
      visitor.viewport,
      visitor.earlierSession !== undefined,
    );
}

class Arcade implements Program {
  private reader: LineReader | undefined;
  private paused = false;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly visit: Visit,
    private viewport: Viewport,
    private resuming: boolean,
  ) {}

  start(): void {
    void this.stop();
    const { port } = this.visit;
    // A view can be drawn again at any time, so nothing is kept for a browser that lags or is gone.
    const heard = (): boolean => this.reader === reader && !this.paused;
    const outlet = {
      write: (text: string) => heard() && port.write(text),
      hint: (hints: PromptHints) => heard() && port.hint(hints),
    };
    const reader: LineReader = new LineReader(outlet, this.viewport);
    this.reader = reader;
    runArcade(this.catalogue, reader, this.visit, this.resuming).then(
      () => this.reader === reader && port.exit(0),
      (error: unknown) => error instanceof Stopped || port.fail(error),
    );
    this.resuming = false;
  }

  input(keys: string): void {
    this.reader?.input(keys);
  }

  resize(viewport: Viewport): void {
    this.viewport = viewport;
    this.reader?.resize(viewport);
  }

  async redraw(): Promise<void> {
    this.reader?.redraw();
  }

  async snapshot(): Promise<Snapshot> {
    return { text: this.reader?.frame(true) ?? "", cols: this.viewport.cols, rows: this.viewport.rows };
  }

  setAttached(attached: boolean): void {
    this.visit.attached = attached;
    this.visit.onPresence?.();
    // The player may be on their way to another server.
    if (!attached) void this.visit.services.store.outbox.flush();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (!paused) this.reader?.redraw();
  }

  async stop(): Promise<void> {
    this.reader?.close(new Stopped());
    this.reader = undefined;
  }
}
