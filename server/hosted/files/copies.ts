// Copies of a project, one for each player who is there. A real copy is the only thing that keeps every kind of
// write apart without privileges, so those of a large project are made ahead, and put right between players.

import { mkdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { within } from "../../runtime/clock.ts";
import type { Scope } from "../../runtime/scope.ts";
import { FILE_LIMITS } from "../limits.ts";
import { newScratchFolder, removeFolder } from "../process/scratch.ts";
import { FolderWatch, ROOT, statOf } from "./folder-watch.ts";
import type { Project } from "./project.ts";

/** Of a large project, this many copies are always ready. */
const SPARES = 2;
/** A spare is replaced after this long, so that copying does not slow the start of the program that took it. */
const START_MS = 1000;
/** More are kept this long after a crowd has left, as between two lessons. */
const SURPLUS_MS = 15 * 60_000;
/** How long a stopping server waits for the copies to be removed. The next one removes what is left. */
const TIDY_MS = 2000;

export class Copies {
  private readonly ready: FolderWatch[] = [];
  /** For each copy, this has the paths at which the project has changed since the copy was made. */
  private readonly stale = new Map<FolderWatch, Set<string>>();
  private readonly looks = pLimit(1);
  /** Work in the background is done one piece at a time, so that it takes little from those who are playing. */
  private readonly background = pLimit(1);
  private home: Promise<string> | undefined;
  private made = 0;
  private cancelTrimming = (): void => {};
  private chores: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly project: Project,
    private readonly scope: Scope,
  ) {
    this.topUp();
  }

  /** Finds what has changed in the project. */
  lookAtProject(): Promise<void> {
    return this.looks(async () => {
      const changed = await this.project.watch.refresh(this.project.isSmall);
      for (const paths of this.stale.values()) for (const path of changed) paths.add(path);
    });
  }

  /** Gives a copy of the project as it is now. */
  async take(): Promise<FolderWatch> {
    await this.lookAtProject();
    const spare = this.ready.shift();
    // A cleaner of temporary files may have removed some of it.
    if (spare && (await this.reset(spare, false).catch(() => false))) {
      this.topUpSoon();
      return spare;
    }
    if (spare) await this.discard(spare);
    return this.make().finally(() => this.topUpSoon());
  }

  /** No process may be left in the copy. */
  giveBack(copy: FolderWatch): void {
    this.later(async () => {
      const wanted = !this.project.isSmall && !this.scope.closed;
      if (!wanted || !(await this.reset(copy, true).catch(() => false))) return this.discard(copy);
      this.ready.push(copy);
      this.cancelTrimming();
      this.cancelTrimming = this.scope.after(SURPLUS_MS, () => {
        for (const surplus of this.ready.splice(SPARES)) this.later(() => this.discard(surplus));
      });
    });
  }

  async close(): Promise<void> {
    this.scope.close();
    this.later(async () => {
      for (const watch of [this.project.watch, ...this.stale.keys()]) watch.close();
      if (this.home) await removeFolder(await this.home);
    });
    await within(TIDY_MS, this.chores);
  }

  private topUpSoon(): void {
    this.scope.after(START_MS, () => this.topUp());
  }

  private topUp(): void {
    if (this.project.isSmall) return;
    this.later(async () => {
      while (this.ready.length < SPARES && !this.scope.closed) this.ready.push(await this.make());
    });
  }

  private later(chore: () => Promise<void>): void {
    this.chores = this.background(chore).catch((error: unknown) =>
      this.scope.runtime.log.error({ err: error }, "A copy of a program's folder failed"),
    );
  }

  private async make(): Promise<FolderWatch> {
    const { known } = this.project.watch;
    this.home ??= this.makeHome();
    const root = join(await this.home, String(++this.made));
    const copy = new FolderWatch(root, { most: known.size + FILE_LIMITS.watchedEntries, remembers: true });
    this.stale.set(copy, new Set());
    try {
      await mkdir(root, { recursive: true, mode: 0o700 });
      await this.project.restore(root, known.keys());
      await copy.refresh();
      copy.everChanged.clear();
      return copy;
    } catch (error) {
      await this.discard(copy);
      throw error;
    }
  }

  /** Node looks for packages in the folders above a program too, so it finds the project's. */
  private async makeHome(): Promise<string> {
    const home = await newScratchFolder();
    const packages = join(this.project.watch.root, "node_modules");
    if (await statOf(packages)) await symlink(packages, join(home, "node_modules"));
    return home;
  }

  /** Makes a copy equal to the project again. Returns false if it may hold something that its watcher did not see. */
  private async reset(copy: FolderWatch, thoroughly: boolean): Promise<boolean> {
    await copy.refresh(thoroughly);
    if (!copy.complete || copy.everChanged.has(ROOT)) return false;
    const paths = new Set([...copy.everChanged, ...(this.stale.get(copy) ?? [])]);
    this.stale.set(copy, new Set());
    await this.project.restore(copy.root, paths);
    await copy.refresh(thoroughly);
    copy.everChanged.clear();
    return true;
  }

  private async discard(copy: FolderWatch): Promise<void> {
    this.stale.delete(copy);
    copy.close();
    await removeFolder(copy.root);
  }
}
