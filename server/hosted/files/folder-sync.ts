// Keeps one folder and the store in step, in both directions.
import type { Bus } from "../../runtime/bus.ts";
import { load } from "./load.ts";
import { save } from "./save.ts";
import { Ledger, type Scope, type Surroundings } from "./sync-state.ts";

/** The word that another server has stored something may be lost, so the store is also asked this often. */
const POLL_MS = 2000;
/** How often one step tries, when others keep storing first. The next step goes on. */
const TRIES = 4;

export class Mirror {
  private readonly ledgers: Ledger[];
  private readonly unsubscribe: (() => void)[];
  private nextPoll = 0;

  /** `onNews` is called when someone else has stored a change to these files. */
  constructor(
    scopes: Scope[],
    private readonly around: Surroundings,
    private readonly bus: Bus,
    onNews: () => void,
  ) {
    this.ledgers = scopes.map((scope) => new Ledger(scope, around));
    this.unsubscribe = this.ledgers.map((ledger) =>
      bus.subscribe<string>(topicOf(ledger), (version) => {
        if (version === ledger.version) return;
        this.nextPoll = 0;
        onNews();
      }),
    );
  }

  get loaded(): boolean {
    return this.ledgers.every(({ version }) => version !== undefined);
  }

  get unsaved(): boolean {
    return this.ledgers.some(({ pending }) => pending.size > 0);
  }

  /** Whether a step has anything to do. */
  get due(): boolean {
    return this.around.folder.stirred || this.unsaved || performance.now() >= this.nextPoll;
  }

  /** When a run has `ended`, it looks at every file, since a write through mapped memory sends no event. */
  async step(ended = false): Promise<void> {
    const changed = await this.around.folder.refresh(ended);
    for (const ledger of this.ledgers) {
      for (const path of changed) ledger.touch(path);
      if (ended) for (const path of this.around.folder.everChanged) ledger.touch(path);
    }
    if (!this.around.folder.complete)
      this.around.tell("Some files are not being kept: too many, or unreadable.");
    this.nextPoll = performance.now() + POLL_MS;
    for (const ledger of this.ledgers) await this.exchange(ledger, ended);
  }

  /** After a bug: what waits is tried again with the next change, and not without end. */
  holdBack(): void {
    for (const { pending, held } of this.ledgers) {
      for (const path of pending.keys()) held.add(path);
      pending.clear();
    }
  }

  close(): void {
    for (const unsubscribe of this.unsubscribe) unsubscribe();
  }

  private async exchange(ledger: Ledger, now: boolean): Promise<void> {
    for (let tries = 0; tries < TRIES; tries++) {
      if (!(await load(ledger))) continue;
      const before = ledger.version;
      const saved = await save(ledger, now);
      if (ledger.version !== before) this.bus.publish(topicOf(ledger), ledger.version);
      if (saved) return;
    }
    this.nextPoll = 0;
  }
}

function topicOf({ scope: { owner } }: Ledger): string {
  return `files:${owner.program}:${owner.player}`;
}
