import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { Random } from "../../server/games/api/random.ts";

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Small seeds start alike.
  generator.jump();
  return new Random(generator.getState());
}

export function times<Made>(count: number, make: (index: number) => Made): Made[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
