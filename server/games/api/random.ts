// Seeded randomness. Its state is plain JSON, so a round can carry it.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { z } from "zod";

/** The schema of `random.seed`, for a round that keeps its dice. */
export const seedSchema = z.array(z.int32()).length(4);

/** A seeded source of random numbers. Get a new one from `io.random()`. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  /** Makes a source that goes on from a `seed` that was saved earlier. */
  constructor(seed: readonly number[]) {
    this.generator = xoroshiro128plusFromState(seed);
  }

  /** The source's present state, as plain JSON. `new Random(random.seed)` goes on from here. */
  get seed(): number[] {
    return [...this.generator.getState()];
  }

  /** Gives a whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  /** Gives true in `percent` cases out of 100. */
  chance(percent: number): boolean {
    return this.int(1, 100) <= percent;
  }

  /** Gives one of the items. It throws if there are none. */
  pick<Item>(items: readonly Item[]): Item {
    const picked = items[this.int(0, items.length - 1)];
    if (picked === undefined) throw new Error("There is nothing to pick from");
    return picked;
  }

  /** Gives `count` different items in random order. `count` must not be more than there are. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const left = [...items];
    return Array.from({ length: count }).flatMap(() => left.splice(this.int(0, left.length - 1), 1));
  }
}
