// The watcher's side of watching. Nothing that a watcher sends is ever read.

import { LIMITS } from "../config/limits.ts";
import type { Peer } from "../protocol.ts";
import { Presence } from "../runtime/presence.ts";
import { RESET, type Snapshot } from "../runtime/program.ts";
import { type Runtime, Scope } from "../runtime/scope.ts";
import { HEARTBEAT_MS, SILENCE_MS, type ToWatchers, watchersTopic } from "./watching-link.ts";

const FIRST_SCREEN_MS = 1500;
/** Screens that may be on their way at once. A watcher who is further behind skips to the latest. */
const IN_FLIGHT = 20;
const NOBODY = "Nobody is sharing at this link now.";

export class Watcher {
  private readonly presence: Presence<true>;
  private readonly scope: Scope;
  private cancelSilence: () => void;
  private latest: Snapshot | undefined;
  private shown: Snapshot | undefined;
  /** When the latest screen was taken, by the player's server. An older one is ignored. */
  private takenAt = 0;
  private heardAt: number;
  private readonly undrawn = { screens: 0, characters: 0 };

  constructor(
    id: string,
    private readonly runtime: Runtime,
    private readonly peer: Peer,
  ) {
    this.heardAt = runtime.clock.now();
    this.scope = new Scope(runtime, (error) => {
      runtime.log.error({ err: error }, "Watching failed");
      peer.close("Sorry, something went wrong on our side. Reload the page to watch again.");
    });
    this.scope.subscribe<ToWatchers>(watchersTopic(id), (message) => this.hear(message));
    this.presence = new Presence(this.scope, watchersTopic(id), { own: () => true });
    this.scope.every(HEARTBEAT_MS, () => this.heartbeat());
    this.cancelSilence = this.scope.after(FIRST_SCREEN_MS, () => this.showNothing());
    this.presence.announce();
  }

  close(): void {
    this.scope.close();
  }

  private hear(message: ToWatchers): void {
    this.heardAt = this.runtime.clock.now();
    if (message.kind === "screen") this.receive(message.screen, message.at);
    else if (message.kind === "opened") {
      this.takenAt = 0;
      this.presence.announce();
    } else if (message.forGood) {
      this.showNothing();
      this.peer.close(`${NOBODY} The player has ended it.`);
    } else this.sayNobodyShares();
  }

  private receive(screen: Snapshot, takenAt: number): void {
    if (takenAt < this.takenAt) return;
    this.cancelSilence();
    this.cancelSilence = this.scope.after(SILENCE_MS, () => this.showNothing());
    if (!this.latest) this.peer.emit("notice", { text: "You are watching. Your keys do nothing here." });
    this.takenAt = takenAt;
    this.latest = screen;
    this.draw();
  }

  private draw(): void {
    const { latest, shown, undrawn } = this;
    const behind = undrawn.screens >= IN_FLIGHT || undrawn.characters > LIMITS.unacknowledgedOutput;
    if (!latest || behind) return;
    const resized = latest.cols !== shown?.cols || latest.rows !== shown.rows;
    if (!resized && latest.text === shown.text) return;
    if (resized) this.peer.emit("size", { cols: latest.cols, rows: latest.rows });
    this.shown = latest;
    undrawn.screens++;
    undrawn.characters += latest.text.length;
    this.peer.emit("output", RESET + latest.text, () => {
      undrawn.screens--;
      undrawn.characters -= latest.text.length;
      this.scope.run(() => this.draw());
    });
  }

  /** The last screen stays for a moment, so that the player's reload or a restart does not blank it. */
  private sayNobodyShares(): void {
    this.latest = undefined;
    this.peer.emit("notice", { text: NOBODY });
  }

  private showNothing(): void {
    if (this.shown) this.peer.emit("output", RESET);
    this.shown = undefined;
    this.sayNobodyShares();
  }

  private heartbeat(): void {
    if (this.runtime.clock.now() - this.heardAt > LIMITS.idleMs)
      this.peer.close("Nobody has shared at this link for 30 minutes.");
    else this.presence.announce();
  }
}
