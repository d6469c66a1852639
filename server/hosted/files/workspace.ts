// The life of a folder in which programs run: loaded before the first, and let go once the last has ended and
// everything is stored. In an outage it stays, with its changes, until the database is back.
import { setTimeout as sleep } from "node:timers/promises";
import type { Bus } from "../../runtime/bus.ts";
import { Outage } from "../../runtime/outage.ts";
import type { Guest } from "../launch.ts";
import { Mirror } from "./folder-sync.ts";
import type { FolderWatch } from "./folder-watch.ts";
import { Queue } from "./queue.ts";
import type { Scope, Surroundings } from "./sync-state.ts";

const STEP_MS = 200;
/** How long a stopping server waits for the database. The store's own last writes come after. */
const LAST_TRIES_MS = 2000;
const CANNOT_LOAD = "The database is not answering. The program starts as soon as its files can be loaded.";
const CANNOT_SAVE = "The database is not answering. Your files will be stored when it returns.";

export interface WorkspaceParts extends Omit<Surroundings, "folder" | "tell"> {
  bus: Bus;
  scopes: Scope[];
  open(): Promise<FolderWatch>;
  /** It is used no more. The folder is undefined if it could not be opened. */
  closed(folder: FolderWatch | undefined): void;
}

export class Workspace {
  /** With what each has been told, so that nothing is said twice. */
  private readonly guests = new Map<Guest, Set<string>>();
  private readonly queue = new Queue();
  private opened: { folder: FolderWatch; mirror: Mirror } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private leftAt = 0;
  private isClosed = false;

  constructor(private readonly parts: WorkspaceParts) {}

  /** Resolves with the folder once the stored files are in it. `leave` must follow, also if it rejects. */
  async enter(guest: Guest): Promise<string> {
    this.guests.set(guest, new Set());
    for (;;) {
      const root = await this.queue.run(async () => {
        this.opened ??= await this.open();
        await this.step(false);
        return this.opened.mirror.loaded && this.opened.folder.root;
      });
      if (root) return root;
      await sleep(STEP_MS, undefined, { signal: guest.signal });
    }
  }

  async leave(guest: Guest): Promise<void> {
    await this.queue.run(async () => {
      if (this.opened?.mirror.loaded) await this.step(true);
      this.guests.delete(guest);
      this.leftAt = performance.now();
      this.closeIfDone();
    });
  }

  /** At shutdown, when everyone has left. */
  async stop(): Promise<void> {
    await this.queue.run(() => this.tick());
    while (!this.isClosed && performance.now() < this.leftAt + LAST_TRIES_MS) await sleep(STEP_MS);
    if (this.isClosed) return;
    const owners = this.parts.scopes.map(({ owner }) => owner);
    this.parts.log.error({ owners }, "Stopping with changes to files that the database never took");
    await this.queue.run(async () => this.close());
  }

  private async open(): Promise<{ folder: FolderWatch; mirror: Mirror }> {
    const { scopes, bus, files, log, room } = this.parts;
    const folder = await this.parts.open();
    const around = { folder, files, log, room, tell: (text: string) => this.tell(text) };
    const mirror = new Mirror(scopes, around, bus, () => void this.queue.run(() => this.tick()));
    this.timer = setTimeout(() => void this.queue.run(() => this.tick()), STEP_MS).unref();
    return { folder, mirror };
  }

  private async tick(): Promise<void> {
    if (this.isClosed) return;
    if (this.opened?.mirror.loaded && this.opened.mirror.due) await this.step(false);
    this.timer?.refresh();
    this.closeIfDone();
  }

  /** It rejects only while the files are not loaded, so that no program starts without them. */
  private async step(ended: boolean): Promise<void> {
    const mirror = this.opened?.mirror;
    if (!mirror) return;
    try {
      await mirror.step(ended);
      for (const [{ port }, told] of this.guests) {
        if (told.delete(CANNOT_LOAD)) port.notify("");
        if (!mirror.unsaved && told.delete(CANNOT_SAVE)) port.notify("Your files are stored.");
      }
    } catch (error) {
      if (error instanceof Outage) {
        if (!mirror.loaded) this.tell(CANNOT_LOAD);
        else if (mirror.unsaved) this.tell(CANNOT_SAVE);
        return;
      }
      if (!mirror.loaded) throw error;
      mirror.holdBack();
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
    const mirror = this.opened?.mirror;
    if (this.guests.size === 0 && !(mirror?.loaded && mirror.unsaved)) this.close();
  }

  private close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.timer);
    this.opened?.mirror.close();
    this.parts.closed(this.opened?.folder);
  }
}
