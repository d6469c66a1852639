// Keeps one folder and the store in step, in both directions.
import type { Scope } from "../../runtime/scope.ts";
import { load } from "./load.ts";
import { save } from "./save.ts";
import { type FileSet, type Surroundings, SyncState } from "./sync-state.ts";

/** The word that another server has stored something may be lost, so the store is also asked this often. */
const POLL_MS = 2000;
/** How often one step tries, when others keep storing first. The next step goes on. */
const TRIES = 4;

export class FolderSync {
  private readonly states: SyncState[];
  private nextPoll = 0;

  /** `onNews` is called when someone else has stored a change to these files. */
  constructor(
    sets: FileSet[],
    private readonly around: Surroundings,
    private readonly scope: Scope,
    onNews: () => Promise<void>,
  ) {
    this.states = sets.map((set) => new SyncState(set, around));
    for (const state of this.states)
      scope.subscribe<string>(topicOf(state), async (version) => {
        if (version === state.version) return;
        this.nextPoll = 0;
        await onNews();
      });
  }

  get loaded(): boolean {
    return this.states.every(({ version }) => version !== undefined);
  }

  get unsaved(): boolean {
    return this.states.some(({ pending }) => pending.size > 0);
  }

  /** Whether a step has anything to do. */
  get due(): boolean {
    return this.around.folder.dirty || this.unsaved || this.scope.runtime.clock.now() >= this.nextPoll;
  }

  /** When a run has `ended`, it looks at every file, since a write through mapped memory sends no event. */
  async step(ended = false): Promise<void> {
    const changed = await this.around.folder.refresh(ended);
    for (const state of this.states) {
      for (const path of changed) state.touch(path);
      if (ended) for (const path of this.around.folder.everChanged) state.touch(path);
    }
    if (!this.around.folder.complete)
      this.around.tell("Some files are not being kept: too many, or unreadable.");
    this.nextPoll = this.scope.runtime.clock.now() + POLL_MS;
    for (const state of this.states) await this.exchange(state, ended);
  }

  /** After a bug: what waits is tried again with the next change, and not without end. */
  holdBack(): void {
    for (const { pending, held } of this.states) {
      for (const path of pending.keys()) held.add(path);
      pending.clear();
    }
  }

  private async exchange(state: SyncState, now: boolean): Promise<void> {
    for (let tries = 0; tries < TRIES; tries++) {
      if (!(await load(state))) continue;
      const before = state.version;
      const saved = await save(state, now);
      if (state.version !== before) this.scope.runtime.bus.publish(topicOf(state), state.version);
      if (saved) return;
    }
    this.nextPoll = 0;
  }
}

function topicOf({ set: { owner } }: SyncState): string {
  return `files:${owner.program}:${owner.player}`;
}
