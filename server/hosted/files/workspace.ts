// The life of a folder in which programs run: loaded before the first, and let go once the last has ended and
// everything is stored. In an outage it stays, with its changes, until the database is back.

import pLimit from "p-limit";
import { sleep } from "../../runtime/clock.ts";
import { Outage } from "../../runtime/outage.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { FolderSync } from "./folder-sync.ts";
import type { Owner } from "./queries.ts";
import type { WatchedRun } from "./watched-run.ts";

const STEP_MS = 200;
/** How long a stopping server waits for the database. The store's own last writes come after. */
const LAST_TRIES_MS = 2000;
const CANNOT_LOAD = "The database is not answering. The program starts as soon as its files can be loaded.";
const CANNOT_SAVE = "The database is not answering. Your files will be stored when it returns.";

export interface WorkspaceParts<Opened> {
  /** The workspace closes it. */
  scope: Scope;
  owner: Owner;
  open(): Promise<Opened>;
  /** Reads what a run needs from the store. It is called until no outage stops it. */
  load(opened: Opened): Promise<void>;
  /** It is called whenever the folder and the store have been compared. */
  stepped?(opened: Opened): void;
  /** It is called when the last run has left, though something may still be unsaved. */
  emptied?(opened: Opened): void;
  /** It is used no more. The argument is undefined if the folder could not be opened. */
  closed(opened: Opened | undefined): void;
}

export class Workspace<Opened extends { sync: FolderSync }> {
  private readonly runs = new Set<WatchedRun>();
  private readonly queue = pLimit(1);
  private opened: Opened | undefined;
  private loaded = false;
  /** After a bug, what is unsaved no longer keeps the workspace open. */
  private faulty = false;
  private leftAt = 0;

  constructor(private readonly parts: WorkspaceParts<Opened>) {}

  /** Resolves once the stored files are in the folder. `leave` must follow, also if it rejects. */
  async enter(run: WatchedRun): Promise<Opened> {
    this.runs.add(run);
    for (;;) {
      const opened = await this.queue(() => this.admit(run));
      if (opened) return opened;
      await sleep(this.parts.scope.runtime.clock, STEP_MS);
      run.request.signal.throwIfAborted();
    }
  }

  /** Stores what a run has left. The run must have ended. */
  leave(run: WatchedRun): Promise<void> {
    return this.queue(async () => {
      if (this.loaded) await this.step(true);
      this.runs.delete(run);
      this.opened?.sync.local.runs.delete(run);
      if (this.opened && this.runs.size === 0) this.parts.emptied?.(this.opened);
      this.leftAt = this.parts.scope.runtime.clock.now();
      this.closeIfDone();
    });
  }

  /** It is called at shutdown, when every run has left. It waits a short time for the database. */
  async stop(): Promise<void> {
    const { scope, owner } = this.parts;
    const { clock, log } = scope.runtime;
    await this.queue(() => this.tick());
    while (!scope.closed && clock.now() < this.leftAt + LAST_TRIES_MS) await sleep(clock, STEP_MS);
    if (scope.closed) return;
    const files = this.opened?.sync.unsaved;
    log.error({ ...owner, files }, "Stopping with changes to files that the database never took");
    this.close();
  }

  /** Gives undefined while the files cannot be loaded. */
  private async admit(run: WatchedRun): Promise<Opened | undefined> {
    this.opened ??= await this.open();
    const { sync } = this.opened;
    sync.local.runs.add(run);
    try {
      if (!this.loaded) await this.parts.load(this.opened);
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      run.tell(CANNOT_LOAD);
      return undefined;
    }
    this.loaded = true;
    run.retract(CANNOT_LOAD, "");
    sync.askStore();
    await this.step(false);
    return this.opened;
  }

  private async open(): Promise<Opened> {
    const { scope } = this.parts;
    const opened = await this.parts.open();
    const tickSoon = (): unknown => this.queue.pendingCount > 0 || this.queue(() => this.tick());
    scope.every(STEP_MS, tickSoon);
    scope.subscribe<string>(opened.sync.topic, (version) => {
      if (version === opened.sync.stored.version) return;
      opened.sync.askStore();
      return tickSoon();
    });
    return opened;
  }

  private async tick(): Promise<void> {
    if (this.parts.scope.closed) return;
    if (this.loaded && this.opened?.sync.due) await this.step(false);
    this.closeIfDone();
  }

  private async step(ended: boolean): Promise<void> {
    if (!this.opened) return;
    const { sync } = this.opened;
    try {
      await sync.step(ended);
      this.parts.stepped?.(this.opened);
      this.faulty = false;
      if (sync.unsaved.length === 0)
        for (const run of this.runs) run.retract(CANNOT_SAVE, "Your files are stored.");
    } catch (error) {
      if (error instanceof Outage) {
        if (sync.unsaved.length > 0) sync.tell(CANNOT_SAVE);
        return;
      }
      const details = { ...this.parts.owner, files: sync.unsaved, err: error };
      if (!this.faulty)
        this.parts.scope.runtime.log.error(details, "A program's files could not be kept in step");
      this.faulty = true;
      sync.tell("Sorry: something went wrong, and the latest changes to files may not be kept.");
    }
  }

  private closeIfDone(): void {
    const waiting = this.loaded && !this.faulty && this.opened?.sync.unsaved.length;
    if (this.runs.size === 0 && !waiting) this.close();
  }

  private close(): void {
    if (this.parts.scope.closed) return;
    this.parts.scope.close();
    this.parts.closed(this.opened);
  }
}
