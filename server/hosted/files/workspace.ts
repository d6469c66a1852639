// The life of a folder in which programs run: loaded before the first, and let go once the last has ended and
// everything is stored. In an outage it stays, with its changes, until the database is back.

import pLimit from "p-limit";
import { sleep } from "../../runtime/clock.ts";
import { Outage } from "../../runtime/outage.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { FolderSync } from "./folder-sync.ts";
import type { WatchedRun } from "./watched-run.ts";

const STEP_MS = 200;
/** How long a stopping server waits for the database. The store's own last writes come after. */
const LAST_TRIES_MS = 2000;
const CANNOT_LOAD = "The database is not answering. The program starts as soon as its files can be loaded.";
const CANNOT_SAVE = "The database is not answering. Your files will be stored when it returns.";

export interface Folder {
  sync: FolderSync;
  /** Reads what a run needs from the store. It is called until no outage stops it. */
  load(): Promise<void>;
  /** It is called whenever the folder and the store have been compared. */
  stepped?(): void;
  /** It is called when the last run has left, though something may still be unsaved. */
  emptied?(): void;
}

/** Makes a folder ready. The scope closes when that is used no more. */
type Opener<Opened> = (scope: Scope) => Promise<Opened>;

/** The folders of one program that are in use, each under its key. */
export class Workspaces<Key, Opened extends Folder> {
  readonly inUse = new Map<Key, Workspace<Opened>>();
  private readonly entered = new WeakMap<WatchedRun, Workspace<Opened>[]>();

  constructor(private readonly scope: Scope) {}

  /** Resolves once the stored files are in the folder. `leave` must follow, also if it rejects. */
  enter(run: WatchedRun, key: Key, open: Opener<Opened>): Promise<Opened> {
    let workspace = this.inUse.get(key);
    if (!workspace) {
      const scope = this.scope.child();
      scope.onClose(() => this.inUse.delete(key));
      workspace = new Workspace(scope, open);
      this.inUse.set(key, workspace);
    }
    this.entered.set(run, [workspace, ...(this.entered.get(run) ?? [])]);
    return workspace.enter(run);
  }

  /** Stores what a run has left, beginning with the folder that it entered last. The run must have ended. */
  async leave(run: WatchedRun): Promise<void> {
    for (const workspace of this.entered.get(run) ?? []) await workspace.leave(run);
  }

  async stop(): Promise<void> {
    await Promise.all([...this.inUse.values()].map((workspace) => workspace.stop()));
  }
}

class Workspace<Opened extends Folder> {
  private readonly runs = new Set<WatchedRun>();
  private readonly queue = pLimit(1);
  private opened: Opened | undefined;
  private loaded = false;
  /** After a bug, what is unsaved no longer keeps the workspace open. */
  private faulty = false;
  private leftAt = 0;

  constructor(
    private readonly scope: Scope,
    private readonly opener: Opener<Opened>,
  ) {}

  async enter(run: WatchedRun): Promise<Opened> {
    this.runs.add(run);
    for (;;) {
      const opened = await this.queue(() => this.admit(run));
      if (opened) return opened;
      await sleep(this.scope.runtime.clock, STEP_MS);
      run.request.signal.throwIfAborted();
    }
  }

  leave(run: WatchedRun): Promise<void> {
    return this.queue(async () => {
      if (this.loaded) await this.step(true);
      this.runs.delete(run);
      this.opened?.sync.local.runs.delete(run);
      if (this.runs.size === 0) this.opened?.emptied?.();
      this.leftAt = this.scope.runtime.clock.now();
      this.closeIfDone();
    });
  }

  /** It is called at shutdown, when every run has left. It waits a short time for the database. */
  async stop(): Promise<void> {
    const { scope } = this;
    const { clock, log } = scope.runtime;
    await this.queue(() => this.tick());
    while (!scope.closed && clock.now() < this.leftAt + LAST_TRIES_MS) await sleep(clock, STEP_MS);
    if (scope.closed) return;
    const details = { ...this.opened?.sync.set.owner, files: this.opened?.sync.unsaved };
    log.error(details, "Stopping with changes to files that the database never took");
    scope.close();
  }

  /** Gives undefined while the files cannot be loaded. */
  private async admit(run: WatchedRun): Promise<Opened | undefined> {
    this.opened ??= await this.open();
    const { sync } = this.opened;
    sync.local.runs.add(run);
    try {
      if (!this.loaded) await this.opened.load();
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
    const { scope } = this;
    const opened = await this.opener(scope);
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
    if (this.scope.closed) return;
    if (this.loaded && this.opened?.sync.due) await this.step(false);
    this.closeIfDone();
  }

  private async step(ended: boolean): Promise<void> {
    if (!this.opened) return;
    const { sync } = this.opened;
    try {
      await sync.step(ended);
      this.opened.stepped?.();
      this.faulty = false;
      if (sync.unsaved.length === 0)
        for (const run of this.runs) run.retract(CANNOT_SAVE, "Your files are stored.");
    } catch (error) {
      if (error instanceof Outage) {
        if (sync.unsaved.length > 0) sync.tell(CANNOT_SAVE);
        return;
      }
      const details = { ...sync.set.owner, files: sync.unsaved, err: error };
      if (!this.faulty) this.scope.runtime.log.error(details, "A program's files could not be kept in step");
      this.faulty = true;
      sync.tell("Sorry: something went wrong, and the latest changes to files may not be kept.");
    }
  }

  private closeIfDone(): void {
    const waiting = this.loaded && !this.faulty && this.opened?.sync.unsaved.length;
    if (this.runs.size === 0 && !waiting) this.scope.close();
  }
}
