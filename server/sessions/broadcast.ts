// The player's side of one watching link. It sends whole screens, a few times a second at most, so a
// watcher who is slow, late or on another server only ever needs the latest.

import type { Sharing } from "../protocol.ts";
import { SYSTEM_CLOCK } from "../runtime/clock.ts";
import type { Snapshot } from "../runtime/program.ts";
import { type Runtime, Scope } from "../runtime/scope.ts";
import { idOf } from "../runtime/tokens.ts";

/** `superseded`: another session, perhaps on another server, has taken the link over or ended it. */
export type ToPlayer = { watcher: string; here: boolean } | "superseded";
export type ToWatchers =
  | { kind: "opened" }
  /** Unless it is `forGood`, the link may come back, as it does after a restart. */
  | { kind: "closed"; forGood?: boolean }
  | { kind: "screen"; at: number; screen: Snapshot };

export const playerTopic = (id: string): string => `watched:${id}`;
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
  private readonly lastHeard = new Map<string, number>();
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
    this.scope.subscribe<ToPlayer>(playerTopic(this.id), (message) => this.hear(message));
    this.scope.every(HEARTBEAT_MS, () => this.dropSilentWatchers());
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
    if (this.lastHeard.size === 0 || this.frameDue) return;
    this.frameDue = true;
    // The frame rate bounds the server's work, so it goes by real time.
    const wait = Math.max(0, this.frameSentAt + FRAME_MS - performance.now());
    this.scope.after(wait, () => this.sendFrame(), SYSTEM_CLOCK);
  }

  /** A later session may take the link up again with its key. */
  suspend(): void {
    if (this.live) this.tell({ kind: "closed" });
    this.stop();
  }

  end(): void {
    this.stop();
    this.supersedeOthers();
    this.tell({ kind: "closed", forGood: true });
  }

  private stop(): void {
    this.scope.close();
    this.lastHeard.clear();
  }

  private announce(): void {
    this.source.report({ key: this.key, id: this.id, watchers: this.lastHeard.size });
  }

  private async sendFrame(): Promise<void> {
    this.frameDue = false;
    this.frameSentAt = performance.now();
    if (!this.playerPresent) return;
    const at = this.runtime.clock.now();
    const screen = await this.source.snapshot();
    if (this.playerPresent && this.lastHeard.size > 0) this.tell({ kind: "screen", at, screen });
  }

  private hear(message: ToPlayer): void {
    if (message === "superseded") {
      this.stop();
      return this.source.report(null);
    }
    const { watcher, here } = message;
    const before = this.lastHeard.size;
    if (here) this.lastHeard.set(watcher, this.runtime.clock.now());
    else this.lastHeard.delete(watcher);
    if (this.lastHeard.size !== before) this.announce();
    // Also after a heartbeat, which makes up for a screen that was lost between servers.
    if (here) this.screenChanged();
  }

  private dropSilentWatchers(): void {
    for (const [watcher, heard] of this.lastHeard) {
      if (this.runtime.clock.now() - heard > SILENCE_MS) this.hear({ watcher, here: false });
    }
  }

  private supersedeOthers(): void {
    this.runtime.bus.publish(playerTopic(this.id), "superseded" satisfies ToPlayer);
  }

  private tell(message: ToWatchers): void {
    this.runtime.bus.publish(watchersTopic(this.id), message);
  }
}
