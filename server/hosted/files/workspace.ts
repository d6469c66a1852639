// The life of a folder in which programs run: loaded before the first, and let go once the last has ended and
// everything is stored. In an outage it stays, with its changes, until the database is back.

import pLimit from "p-limit";
import { sleep } from "../../runtime/clock.ts";
import { Outage } from "../../runtime/outage.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { LaunchRequest } from "../launch.ts";
import { FolderSync } from "./folder-sync.ts";
import type { FolderWatch } from "./folder-watch.ts";
import type { FileSet, Surroundings } from "./sync-state.ts";

const STEP_MS = 200;
/** How long a stopping server waits for the database. The store's own last writes come after. */
const LAST_TRIES_MS = 2000;
const CANNOT_LOAD = "The database is not answering. The program starts as soon as its files can be loaded.";
const CANNOT_SAVE = "The database is not answering. Your files will be stored when it returns.";

export interface WorkspaceParts extends Omit<Surroundings, "folder" | "tell"> {
  /** The workspace closes it. */
  scope: Scope;
  sets: FileSet[];
  open(): Promise<FolderWatch>;
  /** It is used no more. The folder is undefined if it could not be opened. */
  closed(folder: FolderWatch | undefined): void;
}

export class Workspace {
  /** With what each has been told, so that nothing is said twice. */
  private readonly guests = new Map<LaunchRequest, Set<string>>();
  private readonly queue = pLimit(1);
  private opened: { folder: FolderWatch; sync: FolderSync } | undefined;
  private leftAt = 0;

  constructor(private readonly parts: WorkspaceParts) {}

  /** Resolves with the folder once the stored files are in it. `leave` must follow, also if it rejects. */
  async enter(guest: LaunchRequest): Promise<string> {
    this.guests.set(guest, new Set());
    for (;;) {
      const root = await this.queue(async () => {
        this.opened ??= await this.open();
        await this.step(false);
        return this.opened.sync.loaded && this.opened.folder.root;
      });
      if (root) return root;
      await sleep(this.parts.scope.runtime.clock, STEP_MS);
      guest.signal.throwIfAborted();
    }
  }

  async leave(guest: LaunchRequest): Promise<void> {
    await this.queue(async () => {
      if (this.opened?.sync.loaded) await this.step(true);
      this.guests.delete(guest);
      this.leftAt = this.parts.scope.runtime.clock.now();
      this.closeIfDone();
    });
  }

  /** At shutdown, when everyone has left. */
  async stop(): Promise<void> {
    await this.queue(() => this.tick());
    const { clock } = this.parts.scope.runtime;
    while (!this.parts.scope.closed && clock.now() < this.leftAt + LAST_TRIES_MS) await sleep(clock, STEP_MS);
    if (this.parts.scope.closed) return;
    const owners = this.parts.sets.map(({ owner }) => owner);
    this.parts.log.error({ owners }, "Stopping with changes to files that the database never took");
    await this.queue(async () => this.close());
  }

  private async open(): Promise<{ folder: FolderWatch; sync: FolderSync }> {
    const { sets, scope, files, log, quota } = this.parts;
    const folder = await this.parts.open();
    const around = { folder, files, log, quota, tell: (text: string) => this.tell(text) };
    const sync = new FolderSync(sets, around, scope, () => this.queue(() => this.tick()));
    scope.every(STEP_MS, () => this.queue.pendingCount > 0 || this.queue(() => this.tick()));
    return { folder, sync };
  }

  private async tick(): Promise<void> {
    if (this.parts.scope.closed) return;
    if (this.opened?.sync.loaded && this.opened.sync.due) await this.step(false);
    this.closeIfDone();
  }

  /** It rejects only while the files are not loaded, so that no program starts without them. */
  private async step(ended: boolean): Promise<void> {
    const sync = this.opened?.sync;
    if (!sync) return;
    try {
      await sync.step(ended);
      for (const [{ port }, told] of this.guests) {
        if (told.delete(CANNOT_LOAD)) port.notify("");
        if (!sync.unsaved && told.delete(CANNOT_SAVE)) port.notify("Your files are stored.");
      }
    } catch (error) {
      if (error instanceof Outage) {
        if (!sync.loaded) this.tell(CANNOT_LOAD);
        else if (sync.unsaved) this.tell(CANNOT_SAVE);
        return;
      }
      if (!sync.loaded) throw error;
      sync.holdBack();
      if (this.tell("Sorry: something went wrong, and the latest changes to files may not be kept."))
        this.parts.log.error({ err: error }, "A program's files could not be kept in step");
    }
  }

  /** False if everyone here has heard it already. */
  private tell(text: string): boolean {
    const others = [...this.guests].filter(([, told]) => !told.has(text));
    for (const [{ port }, told] of others) {
      // A program can think of any number of file names.
      if (told.size > 100) told.clear();
      told.add(text);
      port.notify(text);
    }
    return others.length > 0 || this.guests.size === 0;
  }

  private closeIfDone(): void {
    const sync = this.opened?.sync;
    if (this.guests.size === 0 && !(sync?.loaded && sync.unsaved)) this.close();
  }

  private close(): void {
    if (this.parts.scope.closed) return;
    this.parts.scope.close();
    this.parts.closed(this.opened?.folder);
  }
}
