// The player's side of one watching link. It sends whole screens, a few times a second at most, so a
// watcher who is slow, late or on another server only ever needs the latest.

import type { Sharing } from "../protocol.ts";
import { SYSTEM_CLOCK } from "../runtime/clock.ts";
import { Presence } from "../runtime/presence.ts";
import type { Snapshot } from "../runtime/program.ts";
import { type Runtime, Scope } from "../runtime/scope.ts";
import { idOf } from "../runtime/tokens.ts";

export type ToWatchers =
  | { kind: "opened" }
  /** Unless it is `forGood`, the link may come back, as it does after a restart. */
  | { kind: "closed"; forGood?: boolean }
  | { kind: "screen"; at: number; screen: Snapshot };

/** A message here says that another session, perhaps on another server, has taken the link over or ended it. */
const supersededTopic = (id: string): string => `superseded:${id}`;
/** The player's screens are sent on this topic, and the watchers announce their presence under the same name. */
export const watchersTopic = (id: string): string => `watching:${id}`;

/** How often a watcher says that it is still there. */
export const HEARTBEAT_MS = 5000;
/** After this long without a word, either side takes the other to be gone. */
export const SILENCE_MS = 3 * HEARTBEAT_MS;
const FRAME_MS = 100;

/** The session that is being watched. */
export interface Source {
  snapshot(): Promise<Snapshot>;
  /** With null, another session has taken the link. */
  report(sharing: Sharing | null): void;
  fail(error: unknown): void;
}

export class Broadcast {
  private readonly id: string;
  private readonly scope: Scope;
  private readonly watchers: Presence<true>;
  /** The player was last told of this many watchers. */
  private reported = 0;
  private playerPresent = true;
  private frameDue = false;
  private frameSentAt = 0;

  constructor(
    readonly key: string,
    private readonly runtime: Runtime,
    private readonly source: Source,
  ) {
    this.id = idOf(key);
    this.supersedeOthers();
    this.scope = new Scope(runtime, (error) => source.fail(error));
    this.scope.subscribe(supersededTopic(this.id), () => {
      this.scope.close();
      source.report(null);
    });
    this.watchers = new Presence(this.scope, watchersTopic(this.id), {
      listen: { silenceMs: SILENCE_MS, onReport: (_, here) => this.hear(here) },
    });
  }

  get live(): boolean {
    return !this.scope.closed;
  }

  /** Nothing is shown while the player's page is away, since they could not stop it from there. */
  setPlayerPresent(present: boolean): void {
    if (!this.live) return;
    this.playerPresent = present;
    if (present) this.announce();
    this.tell({ kind: present ? "opened" : "closed" });
  }

  screenChanged(): void {
    if (this.watchers.count === 0 || this.frameDue || !this.live) return;
    this.frameDue = true;
    // The frame rate bounds the server's work, so it goes by real time.
    const wait = Math.max(0, this.frameSentAt + FRAME_MS - performance.now());
    this.scope.after(wait, () => this.sendFrame(), SYSTEM_CLOCK);
  }

  /** A later session may take the link up again with its key. */
  suspend(): void {
    if (this.live) this.tell({ kind: "closed" });
    this.scope.close();
  }

  end(): void {
    this.scope.close();
    this.supersedeOthers();
    this.tell({ kind: "closed", forGood: true });
  }

  private announce(): void {
    this.reported = this.watchers.count;
    this.source.report({ key: this.key, id: this.id, watchers: this.reported });
  }

  private async sendFrame(): Promise<void> {
    this.frameDue = false;
    this.frameSentAt = performance.now();
    if (!this.playerPresent) return;
    const at = this.runtime.clock.now();
    const screen = await this.source.snapshot();
    if (this.live && this.playerPresent && this.watchers.count > 0) this.tell({ kind: "screen", at, screen });
  }

  private hear(here: true | undefined): void {
    if (this.watchers.count !== this.reported) this.announce();
    // A screen follows each heartbeat too, which makes up for a screen that was lost between servers.
    if (here) this.screenChanged();
  }

  private supersedeOthers(): void {
    this.runtime.bus.publish(supersededTopic(this.id), true);
  }

  private tell(message: ToWatchers): void {
    this.runtime.bus.publish(watchersTopic(this.id), message);
  }
}
