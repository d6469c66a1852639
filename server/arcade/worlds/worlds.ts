// This server's share of each game's world, which is made when the first player opens it.
import { type Runtime, Scope } from "../../runtime/scope.ts";
import type { Connection } from "../../store/connection.ts";
import { Population } from "./population.ts";
import { StoredWorld } from "./stored-world.ts";

export class Worlds {
  private readonly stored = new Map<string, StoredWorld>();
  private readonly populations = new Map<string, Population>();

  constructor(
    private readonly connection: Connection,
    private readonly runtime: Runtime,
  ) {}

  /** The caller must join the population, which ends when its last session leaves. */
  open(game: string): { stored: StoredWorld; population: Population } {
    const stored = this.stored.get(game) ?? new StoredWorld(this.connection, game);
    const population = this.populations.get(game) ?? this.populate(game);
    this.stored.set(game, stored);
    this.populations.set(game, population);
    return { stored, population };
  }

  private populate(game: string): Population {
    const { runtime } = this;
    const scope = new Scope(runtime, (error) =>
      runtime.log.error({ err: error, game }, "A shared world failed"),
    );
    scope.onClose(() => this.populations.delete(game));
    return new Population(game, scope);
  }
}
