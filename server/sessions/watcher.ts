// The watcher's side of watching. Nothing that a watcher sends is ever read.

import { LIMITS } from "../config/limits.ts";
import type { Bus } from "../runtime/bus.ts";
import { RESET, type Snapshot } from "../runtime/program.ts";
import { newToken } from "../runtime/tokens.ts";
import { HEARTBEAT_MS, playerTopic, type ToPlayer, type ToWatchers, watchersTopic } from "./broadcast.ts";
import type { Peer } from "./peer.ts";

const FIRST_SCREEN_MS = 1500;
/** Screens that may be on their way at once. A watcher who is further behind skips to the latest. */
const IN_FLIGHT = 20;

export class Watcher {
  private readonly name = newToken();
  private readonly unsubscribe: () => void;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private silence = setTimeout(() => this.offAir(), FIRST_SCREEN_MS);
  private latest: Snapshot | undefined;
  private shown: Snapshot | undefined;
  private takenAt = 0;
  private heardAt = Date.now();
  private undrawn = { screens: 0, characters: 0 };

  constructor(
    private readonly id: string,
    private readonly bus: Bus,
    private readonly peer: Peer,
  ) {
    this.unsubscribe = bus.subscribe<ToWatchers>(watchersTopic(id), (message) => this.hear(message));
    this.say(true);
  }

  close(): void {
    clearInterval(this.heartbeat);
    clearTimeout(this.silence);
    this.unsubscribe();
    this.say(false);
  }

  private hear(message: ToWatchers): void {
    this.heardAt = Date.now();
    if (message.kind === "closed") return this.offAir();
    if (message.kind === "opened") {
      this.takenAt = 0;
      return this.say(true);
    }
    if (message.at < this.takenAt) return;
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.offAir(), 3 * HEARTBEAT_MS);
    if (!this.latest) this.peer.emit("notice", { text: "You are watching. Your keys do nothing here." });
    this.takenAt = message.at;
    this.latest = message.screen;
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
      this.draw();
    });
  }

  /** The link may come back, as it does when the player's server restarts, so the watcher stays. */
  private offAir(): void {
    clearTimeout(this.silence);
    this.latest = undefined;
    this.peer.emit("notice", { text: "Nobody is sharing at this link now." });
  }

  private beat(): void {
    if (Date.now() - this.heardAt > LIMITS.idleMs)
      this.peer.close("Nobody has shared at this link for 30 minutes.");
    else this.say(true);
  }

  private say(here: boolean): void {
    this.bus.publish(playerTopic(this.id), { watcher: this.name, here } satisfies ToPlayer);
  }
}
