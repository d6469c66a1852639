// Whether a session is shared, and under which link. The session decides that; a page only asks.
import type { Snapshot } from "../runtime/program.ts";
import type { Runtime } from "../runtime/scope.ts";
import { newToken } from "../runtime/tokens.ts";
import { Broadcast } from "./broadcast.ts";
import type { Peer } from "./peer.ts";

export class WatchingLink {
  private broadcast: Broadcast | undefined;
  /** This is true once the player has started or stopped sharing here. Any other key that a tab brings is then stale. */
  private decided = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly peer: () => Peer | undefined,
    private readonly snapshot: () => Promise<Snapshot>,
  ) {}

  start(): void {
    this.decided = true;
    this.broadcast?.end();
    this.open(newToken());
  }

  /** Takes over the link of one of the tab's earlier sessions. */
  resume(key: string): void {
    const { broadcast } = this;
    if (broadcast?.live) return;
    if (this.decided && key !== broadcast?.key) this.peer()?.emit("sharing", null);
    else this.open(key);
  }

  stop(): void {
    this.decided = true;
    this.broadcast?.end();
    this.broadcast = undefined;
    this.peer()?.emit("sharing", null);
  }

  /** The session is over, and its tab may bring the key to the next. */
  suspend(): void {
    this.broadcast?.suspend();
  }

  setPlayerPresent(present: boolean): void {
    this.broadcast?.setPlayerPresent(present);
  }

  screenChanged(): void {
    this.broadcast?.screenChanged();
  }

  private open(key: string): void {
    this.broadcast = new Broadcast(key, this.runtime, {
      snapshot: this.snapshot,
      report: (sharing) => this.peer()?.emit("sharing", sharing),
      fail: (error) => this.fail(error),
    });
    this.broadcast.setPlayerPresent(true);
  }

  private fail(error: unknown): void {
    this.runtime.log.error({ err: error }, "Sharing failed");
    this.stop();
    this.peer()?.emit("notice", { text: "Sorry, sharing has stopped: something went wrong on our side." });
  }
}
