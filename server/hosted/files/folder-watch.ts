// Knows what is in a folder, and finds what has changed there without going through all of it.
import { type BigIntStats, type FSWatcher, watch } from "node:fs";
import { lstat, opendir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isMissing } from "./anchored.ts";
import { type PathTest, VENV_MARK } from "./names.ts";

export const ROOT = ".";
/** Past this, a folder loses its watcher until the next refresh lists it, so that a busy writer costs little. */
const EVENTS = { most: 100, withinMs: 200 };
/** It looks at only this many paths at once, so that other work gets its turn in Node's thread pool. */
const AT_ONCE = 16;

export interface WatchOptions {
  /** It follows at most this many paths. */
  most: number;
  /** With this, it follows only these paths, and no virtual environment. */
  only?: PathTest;
  /** With this, it fills `everChanged`. */
  remembers?: boolean;
}

export class FolderWatch {
  readonly known = new Map<string, { stamp: string; isFolder: boolean; size: number }>();
  /** This has every path that a refresh has reported, until its owner clears it. */
  readonly everChanged = new Set<string>();
  /** These virtual environments were passed over. */
  readonly environments = new Set<string>();
  /** This is false once there has been something that it could not follow. */
  complete = true;
  /** This hears of a path at once, when an event names it. */
  onEvent: ((path: string) => void) | undefined;
  private readonly folders = new Map<string, { paths: Set<string>; watcher?: FSWatcher }>();
  /** Events have named these paths since the last refresh. */
  private named = new Set<string>();
  /** No watcher covers these folders. */
  private unwatched = new Set<string>();
  private changed = new Set<string>();
  private events = { count: 0, until: 0 };

  constructor(
    /** Its owner changes this if the folder is moved. */
    public root: string,
    private readonly options: WatchOptions,
  ) {}

  get dirty(): boolean {
    return this.named.size + this.unwatched.size > 0;
  }

  /** Gives the paths that may have changed. With `everything`, it does not rely on events. Calls must not overlap. */
  async refresh(everything = false): Promise<Set<string>> {
    const { named, unwatched } = this;
    [this.named, this.unwatched, this.changed] = [new Set(), new Set(), new Set(named)];
    await this.look(ROOT, everything);
    for (const path of named) if (this.folders.has(dirname(path))) await this.look(path, true);
    for (const path of unwatched) if (this.folders.has(path)) await this.list(path, false);
    if (!this.options.remembers) return this.changed;
    // A name that came and went between two refreshes must not pile up.
    for (const path of this.changed) {
      if (this.everChanged.size < 2 * this.options.most) this.everChanged.add(path);
      else this.complete = false;
    }
    return this.changed;
  }

  /** Makes the next refresh report a path. One that the server writes may be gone again before any watcher has seen it. */
  expect(path: string): void {
    if (dirname(path) !== ROOT && !this.folders.has(dirname(path))) this.expect(dirname(path));
    this.named.add(path);
  }

  close(): void {
    for (const { watcher } of this.folders.values()) watcher?.close();
    this.folders.clear();
  }

  private async look(path: string, deep: boolean): Promise<void> {
    const before = this.known.get(path);
    let stats: BigIntStats | undefined;
    try {
      stats = await statOf(join(this.root, path));
    } catch {
      this.complete = false;
      return;
    }
    // Node gives a name that is not UTF-8 in a form that finds nothing.
    if (!stats && path.includes("\ufffd")) this.complete = false;
    if (!stats?.isDirectory()) this.forget(path, stats === undefined);
    if (!stats) return;
    if (!before && this.known.size >= this.options.most) {
      this.complete = false;
      return;
    }
    const now = { stamp: stampOf(stats), isFolder: stats.isDirectory(), size: Number(stats.size) };
    this.known.set(path, now);
    if (path !== ROOT) this.folders.get(dirname(path))?.paths.add(path);
    if (now.stamp !== before?.stamp) this.changed.add(path);
    if (now.isFolder && (deep || now.stamp !== before?.stamp)) await this.list(path, true);
  }

  private async list(path: string, deep: boolean): Promise<void> {
    const folder = this.folders.get(path) ?? { paths: new Set<string>() };
    this.folders.set(path, folder);
    // The watcher is set before the listing, so that no change falls between the two.
    const watcher = this.watch(path);
    folder.watcher?.close();
    folder.watcher = watcher;
    const listed = await this.pathsIn(path);
    if (this.options.only && path !== ROOT && listed.includes(join(path, VENV_MARK))) {
      this.environments.add(path);
      return this.forget(path, true);
    }
    const paths = [...new Set([...folder.paths, ...listed.filter((each) => this.follows(each))])];
    for (let start = 0; start < paths.length; start += AT_ONCE)
      await Promise.all(paths.slice(start, start + AT_ONCE).map((each) => this.look(each, deep)));
  }

  private async pathsIn(path: string): Promise<string[]> {
    const paths: string[] = [];
    try {
      for await (const { name } of await opendir(join(this.root, path), { bufferSize: 128 })) {
        if (paths.push(join(path, name)) > this.options.most) throw new RangeError("Too many files");
      }
    } catch (error) {
      if (!isMissing(error)) this.complete = false;
    }
    return paths;
  }

  private follows(path: string): boolean {
    return this.options.only?.(path) ?? true;
  }

  /** Gives undefined if the system has no more watchers to give. */
  private watch(path: string): FSWatcher | undefined {
    const giveUp = (watcher?: FSWatcher): undefined => {
      watcher?.close();
      this.unwatched.add(path);
    };
    try {
      const watcher = watch(join(this.root, path), { persistent: false }, (_, name) => {
        if (!name || this.isFlooded()) return giveUp(watcher);
        // An event about the folder itself comes under its own name too.
        const own = name === basename(join(this.root, path)) && !this.known.has(join(path, name));
        if (own) this.unwatched.add(path);
        else if (this.follows(join(path, name))) {
          this.named.add(join(path, name));
          this.onEvent?.(join(path, name));
        }
      });
      return watcher.on("error", () => giveUp(watcher));
    } catch {
      return giveUp();
    }
  }

  private isFlooded(): boolean {
    const now = performance.now();
    if (now > this.events.until) this.events = { count: 0, until: now + EVENTS.withinMs };
    return ++this.events.count > EVENTS.most || this.named.size > this.options.most;
  }

  /** Forgets what was inside a path, and with `itself` the path too. */
  private forget(path: string, itself: boolean): void {
    const folder = this.folders.get(path);
    folder?.watcher?.close();
    for (const inner of folder?.paths ?? []) this.forget(inner, true);
    this.folders.delete(path);
    if (!itself) return;
    this.folders.get(dirname(path))?.paths.delete(path);
    if (this.known.delete(path)) this.changed.add(path);
  }
}

export function statOf(path: string): Promise<BigIntStats | undefined> {
  return lstat(path, { bigint: true }).catch((error: unknown) => {
    if (!isMissing(error)) throw error;
    return undefined;
  });
}

/** It changes when a file does. A program can set a file's date, but not its `ctime`. */
function stampOf(stats: BigIntStats): string {
  return [stats.ino, stats.mode, ...(stats.isDirectory() ? [] : [stats.size, stats.ctimeNs])].join();
}
