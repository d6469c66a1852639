// A fleet battle against the computer.
import { Random, seedSchema, z } from "../../api/index.ts";
import { aim, type Level, sightingOf } from "./opponents.ts";
import { EMPTY, isDefeated, placeAtRandom, watersSchema, withShot } from "./waters.ts";

export const battleSchema = z.object({
  version: z.literal(1),
  mode: z.literal("fleet"),
  level: z.enum(["easy", "medium", "hard"]),
  seed: seedSchema,
  own: watersSchema,
  enemy: watersSchema,
  resigned: z.boolean().optional(),
});
export type Battle = z.infer<typeof battleSchema>;

export function newBattle(level: Level, random: Random): Battle {
  const enemy = placeAtRandom(EMPTY, random);
  return { version: 1, mode: "fleet", level, seed: random.seed, own: EMPTY, enemy };
}

/** Fires the player's shot and, unless that wins, the computer's answer. */
export function exchangeFire(battle: Battle, cell: number): Battle {
  const enemy = withShot(battle.enemy, cell);
  if (isDefeated(enemy)) return { ...battle, enemy };
  const random = new Random(battle.seed);
  const own = withShot(battle.own, aim(battle.level, sightingOf(battle.own), random));
  return { ...battle, seed: random.seed, enemy, own };
}

export function isOver({ own, enemy, resigned }: Battle): boolean {
  return resigned === true || isDefeated(own) || isDefeated(enemy);
}
