// The player's side of watching. It sends whole screens, a few times a second at most, so a watcher who
// is slow, late or on another server only ever needs the latest.

import type { Sharing } from "../protocol.ts";
import type { Bus } from "../runtime/bus.ts";
import type { Snapshot } from "../runtime/program.ts";
import { idOf } from "../runtime/tokens.ts";

/** `superseded`: the player's session has moved to another server, and taken the link along. */
export type ToPlayer = { watcher: string; here: boolean } | "superseded";
export type ToWatchers =
  { kind: "opened" } | { kind: "closed" } | { kind: "screen"; at: number; screen: Snapshot };

export const playerTopic = (id: string): string => `watched:${id}`;
export const watchersTopic = (id: string): string => `watching:${id}`;

/** How often a watcher says that it is still there. */
export const HEARTBEAT_MS = 5000;
const FRAME_MS = 100;

export class Broadcast {
  live = true;
  private readonly id: string;
  private readonly lastHeard = new Map<string, number>();
  private readonly unsubscribe: () => void;
  private readonly roll = setInterval(() => this.dropSilent(), HEARTBEAT_MS);
  private timer: NodeJS.Timeout | undefined;
  private sentAt = 0;

  constructor(
    readonly key: string,
    private readonly bus: Bus,
    private readonly snapshot: () => Promise<Snapshot>,
    private readonly report: (sharing: Sharing) => void,
  ) {
    this.id = idOf(key);
    bus.publish(playerTopic(this.id), "superseded" satisfies ToPlayer);
    this.unsubscribe = bus.subscribe<ToPlayer>(playerTopic(this.id), (message) => this.hear(message));
    this.announce();
    this.tell({ kind: "opened" });
  }

  announce(): void {
    this.report({ key: this.key, id: this.id, watchers: this.lastHeard.size });
  }

  /** The screen has changed. */
  touch(): void {
    if (this.lastHeard.size === 0) return;
    this.timer ??= setTimeout(() => void this.send(), Math.max(0, this.sentAt + FRAME_MS - Date.now()));
  }

  close(): void {
    if (this.live) this.tell({ kind: "closed" });
    this.stop();
  }

  private stop(): void {
    this.live = false;
    clearInterval(this.roll);
    clearTimeout(this.timer);
    this.lastHeard.clear();
    this.unsubscribe();
  }

  private async send(): Promise<void> {
    this.timer = undefined;
    const at = Date.now();
    this.sentAt = at;
    // A view that throws also throws for the player, which is where it is reported.
    const screen = await this.snapshot().catch(() => undefined);
    if (screen && this.lastHeard.size > 0) this.tell({ kind: "screen", at, screen });
  }

  private hear(message: ToPlayer): void {
    if (message === "superseded") return this.stop();
    const { watcher, here } = message;
    const before = this.lastHeard.size;
    if (here) this.lastHeard.set(watcher, Date.now());
    else this.lastHeard.delete(watcher);
    if (this.lastHeard.size !== before) this.announce();
    // Also after a heartbeat, which makes up for a screen that was lost between servers.
    if (here) this.touch();
  }

  private dropSilent(): void {
    for (const [watcher, heard] of this.lastHeard) {
      if (Date.now() - heard > 3 * HEARTBEAT_MS) this.hear({ watcher, here: false });
    }
  }

  private tell(message: ToWatchers): void {
    this.bus.publish(watchersTopic(this.id), message);
  }
}
