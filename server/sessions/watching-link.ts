// The player's side of watching: whether a session is shared, and under which link. It sends whole screens, a few
// times a second at most, so a watcher who is slow, late or on another server only ever needs the latest.

import type { Peer } from "../protocol.ts";
import { SYSTEM_CLOCK } from "../runtime/clock.ts";
import { Presence } from "../runtime/presence.ts";
import type { Snapshot } from "../runtime/program.ts";
import { type Runtime, Scope } from "../runtime/scope.ts";
import { idOf, newToken } from "../runtime/tokens.ts";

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

/** A link is live until its scope closes. */
interface Link {
  key: string;
  id: string;
  scope: Scope;
  watchers: Presence<true>;
  /** The player was last told of this many watchers. */
  reported: number;
  frameDue: boolean;
}

export class WatchingLink {
  private link: Link | undefined;
  /** This is true once the player has started or stopped sharing here. Any other key that a tab brings is then stale. */
  private decided = false;
  private frameSentAt = 0;

  constructor(
    private readonly runtime: Runtime,
    private readonly session: { readonly peer: Peer | undefined; snapshot(): Promise<Snapshot> },
  ) {}

  start(): void {
    this.end();
    this.open(newToken());
  }

  /** Takes over the link of one of the tab's earlier sessions. */
  resume(key: string): void {
    if (this.live) return;
    if (this.decided && key !== this.link?.key) this.session.peer?.emit("sharing", null);
    else this.open(key);
  }

  stop(): void {
    this.end();
    this.session.peer?.emit("sharing", null);
  }

  /** The session is over, and its tab may bring the key to the next. */
  suspend(): void {
    if (this.live) this.tell(this.live, { kind: "closed" });
    this.link?.scope.close();
  }

  /** Nothing is shown while the player's page is away, since they could not stop it from there. */
  peerChanged(): void {
    if (!this.live) return;
    this.report(this.live);
    this.tell(this.live, { kind: this.session.peer ? "opened" : "closed" });
  }

  screenChanged(): void {
    const link = this.live;
    if (!link || link.watchers.count === 0 || link.frameDue) return;
    link.frameDue = true;
    // The frame rate bounds the server's work, so it goes by real time.
    link.scope.after(
      this.frameSentAt + FRAME_MS - performance.now(),
      () => this.sendFrame(link),
      SYSTEM_CLOCK,
    );
  }

  private get live(): Link | undefined {
    return this.link?.scope.closed ? undefined : this.link;
  }

  private open(key: string): void {
    const id = idOf(key);
    this.runtime.bus.publish(supersededTopic(id), true);
    const scope = new Scope(this.runtime, (error) => this.fail(error));
    scope.subscribe(supersededTopic(id), () => {
      scope.close();
      this.session.peer?.emit("sharing", null);
    });
    const onReport = (_: string, here: true | undefined): void => {
      if (watchers.count !== link.reported) this.report(link);
      // A screen follows each heartbeat too, which makes up for a screen that was lost between servers.
      if (here) this.screenChanged();
    };
    const watchers = new Presence(scope, watchersTopic(id), { listen: { silenceMs: SILENCE_MS, onReport } });
    const link = { key, id, scope, watchers, reported: 0, frameDue: false };
    this.link = link;
    this.peerChanged();
  }

  private end(): void {
    const { link } = this;
    this.decided = true;
    this.link = undefined;
    if (!link) return;
    link.scope.close();
    this.runtime.bus.publish(supersededTopic(link.id), true);
    this.tell(link, { kind: "closed", forGood: true });
  }

  private report(link: Link): void {
    link.reported = link.watchers.count;
    this.session.peer?.emit("sharing", { key: link.key, id: link.id, watchers: link.reported });
  }

  private async sendFrame(link: Link): Promise<void> {
    link.frameDue = false;
    this.frameSentAt = performance.now();
    if (!this.session.peer) return;
    const at = this.runtime.clock.now();
    const screen = await this.session.snapshot();
    if (link === this.live && this.session.peer) this.tell(link, { kind: "screen", at, screen });
  }

  private tell({ id }: Link, message: ToWatchers): void {
    this.runtime.bus.publish(watchersTopic(id), message);
  }

  private fail(error: unknown): void {
    this.runtime.log.error({ err: error }, "Sharing failed");
    this.stop();
    this.session.peer?.emit("notice", {
      text: "Sorry, sharing has stopped: something went wrong on our side.",
    });
  }
}
