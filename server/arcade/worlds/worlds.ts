// This server's share of each game's world, made when the first player opens it.
import type { Bus } from "../../runtime/bus.ts";
import type { Clock } from "../../runtime/clock.ts";
import type { Store } from "../../store/store.ts";
import { StoredWorld } from "../../store/world.ts";
import { Presence } from "./presence.ts";

export class Worlds {
  private readonly byGame = new Map<string, { stored: StoredWorld; presence: Presence }>();

  constructor(
    private readonly store: Store,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  of(game: string): { stored: StoredWorld; presence: Presence } {
    const world = this.byGame.get(game) ?? {
      stored: new StoredWorld(this.store.connection, game),
      presence: new Presence(game, this.bus, this.clock),
    };
    this.byGame.set(game, world);
    return world;
  }
}
