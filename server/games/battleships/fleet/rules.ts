// A fleet battle against one of three computer captains. Each is handed only what a player would see.
import { Random, seedSchema, z } from "../../api/index.ts";
import { type CellState, range } from "../grid.ts";
import {
  berthsFor,
  cellStatesOf,
  EMPTY,
  isDefeated,
  placeAtRandom,
  SIZE,
  shipsAfloat,
  type Waters,
  watersSchema,
  withShot,
} from "./waters.ts";

interface Sighting {
  states: CellState[];
  /** The lengths of the ships that have not been announced as sunk. */
  afloat: number[];
}

export type Level = "easy" | "medium" | "hard";

/** A berth through a hit is this much likelier than one through open water, for each hit. */
const HIT_WEIGHT = 50;
const CELLS = range(SIZE * SIZE);

export function sightingOf(waters: Waters): Sighting {
  return { states: cellStatesOf(waters, false), afloat: shipsAfloat(waters).map((ship) => ship.length) };
}

function untried({ states }: Sighting): number[] {
  return CELLS.filter((cell) => states[cell] === "water");
}

/** Gives the open cells next to a hit, or every open cell if there is no hit. */
function huntAndTarget(sighting: Sighting): number[] {
  const { states } = sighting;
  const targets = berthsFor(2)
    .filter((pair) => pair.some((cell) => states[cell] === "hit"))
    .flat()
    .filter((cell) => states[cell] === "water");
  return targets.length > 0 ? targets : untried(sighting);
}

/** Gives the cells where the most ways of laying the remaining ships cross. */
function densest(sighting: Sighting): number[] {
  const { states, afloat } = sighting;
  const density = new Float64Array(states.length);
  for (const length of afloat) {
    for (const cells of berthsFor(length)) {
      let weight = 1;
      for (const cell of cells)
        weight *= states[cell] === "hit" ? HIT_WEIGHT : states[cell] === "water" ? 1 : 0;
      for (const cell of cells) density[cell] = (density[cell] ?? 0) + weight;
    }
  }
  const open = untried(sighting);
  const best = Math.max(...open.map((cell) => density[cell] ?? 0));
  return open.filter((cell) => density[cell] === best);
}

export const OPPONENTS: Record<
  Level,
  { name: string; manner: string; candidates(sighting: Sighting): number[] }
> = {
  easy: { name: "Deckhand Dither", manner: "fires with his eyes shut", candidates: untried },
  medium: { name: "Bosun Brisk", manner: "hunts, then closes in", candidates: huntAndTarget },
  hard: { name: "Admiral Abacus", manner: "has worked out the odds", candidates: densest },
};

export function aim(level: Level, sighting: Sighting, random: Random): number {
  return random.pick(OPPONENTS[level].candidates(sighting));
}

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
