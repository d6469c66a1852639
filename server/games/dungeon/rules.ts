// The dungeon's rules. Each action gives the next round, with the events that tell what happened.

import { z } from "zod";
import type { Direction } from "../adventure/index.ts";
import { Random, seedSchema } from "../api/index.ts";
import type { Monster } from "./monsters.ts";
import { ENTRANCE, ROOMS, roomTowards } from "./rooms.ts";
import type { Thing } from "./things.ts";

export const FULL_HEALTH = 10;
const MONSTER_HEALTH = 5;
const MONSTER_PERCENT = 25;
const STAB_PERCENT = 10;
const HEALING = 2;
export const COINS = { fewest: 3, most: 12 };

const room = z
  .int()
  .min(0)
  .max(ROOMS.length - 1);
const thing = z.enum(["cockerel", "teapot", "jar"]);
const monster = z.enum(["goblin", "rat", "pudding", "skeleton", "wardrobe", "goose"]);

const eventSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("arrived"), healed: z.int() }),
  z.object({ kind: z.literal("struck"), monster, damage: z.int(), left: z.int() }),
  z.object({ kind: z.literal("wounded"), monster, damage: z.int(), left: z.int() }),
  z.object({ kind: z.literal("slew"), monster, coins: z.int() }),
  z.object({ kind: z.literal("fled"), monster, damage: z.int() }),
  z.object({ kind: z.literal("took"), thing }),
]);

export const roundSchema = z.object({
  version: z.literal(1),
  seed: seedSchema,
  room,
  health: z.int().min(0).max(FULL_HEALTH),
  monster: monster.nullable(),
  moves: z.int(),
  coins: z.int(),
  /** Where each thing was put. */
  hidden: z.record(thing, room),
  carried: z.array(thing),
  seen: z.array(room),
  /** Rooms whose first monster has been slain. */
  looted: z.array(room),
  escaped: z.boolean(),
  events: z.array(eventSchema),
});
export type Round = z.infer<typeof roundSchema>;
export type Event = z.infer<typeof eventSchema>;

/** One thing lies in the north-west, one in the north-east and one nearer home, so every quest is a tour. */
const HIDING_PLACES = [
  [0, 1, 2, 5, 6, 10],
  [3, 4, 7, 8, 14],
  [16, 18, 19, 20, 24],
];

export function newRound(random: Random): Round {
  const [cockerel = 0, teapot = 0, jar = 0] = random
    .sample(HIDING_PLACES, 3)
    .map((rooms) => random.pick(rooms));
  return {
    version: 1,
    seed: random.seed,
    room: ENTRANCE,
    health: FULL_HEALTH,
    monster: null,
    moves: 0,
    coins: 0,
    hidden: { cockerel, teapot, jar },
    carried: [],
    seen: [ENTRANCE],
    looted: [],
    escaped: false,
    events: [{ kind: "arrived", healed: 0 }],
  };
}

export function isOver(round: Round): boolean {
  return round.escaped || round.health === 0;
}

export function missing(round: Round): Thing[] {
  return thing.options.filter((name) => !round.carried.includes(name));
}

export function hasEverything(round: Round): boolean {
  return round.carried.length === thing.options.length;
}

export function thingHere(round: Round): Thing | undefined {
  return thing.options.find((name) => round.hidden[name] === round.room && !round.carried.includes(name));
}

export function canLeave(round: Round): boolean {
  return round.room === ENTRANCE && hasEverything(round);
}

/** Returns undefined at a wall, which is no move at all. */
export function move(round: Round, direction: Direction): Round | undefined {
  if (direction === "south" && canLeave(round)) return { ...round, escaped: true, events: [] };
  const next = roomTowards(round.room, direction);
  if (next === undefined) return undefined;
  const random = new Random(round.seed);
  const met = random.chance(MONSTER_PERCENT) ? random.pick(monster.options) : null;
  const healed = met ? 0 : Math.min(HEALING, FULL_HEALTH - round.health);
  return {
    ...round,
    seed: random.seed,
    room: next,
    monster: met,
    health: round.health + healed,
    moves: round.moves + 1,
    seen: round.seen.includes(next) ? round.seen : [...round.seen, next],
    events: [{ kind: "arrived", healed }],
  };
}

export function fight(round: Round, foe: Monster): Round {
  const random = new Random(round.seed);
  const events: Event[] = [];
  let health = round.health;
  let foeHealth = MONSTER_HEALTH;
  while (health > 0) {
    const blow = random.int(1, 6);
    foeHealth = Math.max(0, foeHealth - blow);
    events.push({ kind: "struck", monster: foe, damage: blow, left: foeHealth });
    if (foeHealth === 0) break;
    const damage = random.int(1, 6);
    health = Math.max(0, health - damage);
    events.push({ kind: "wounded", monster: foe, damage, left: health });
  }
  const coins = health > 0 && !round.looted.includes(round.room) ? random.int(COINS.fewest, COINS.most) : 0;
  if (health > 0) events.push({ kind: "slew", monster: foe, coins });
  const looted = coins > 0 ? [...round.looted, round.room] : round.looted;
  return { ...round, seed: random.seed, monster: null, health, coins: round.coins + coins, looted, events };
}

export function flee(round: Round, foe: Monster): Round {
  const random = new Random(round.seed);
  const damage = random.chance(STAB_PERCENT) ? random.int(1, 4) : 0;
  const health = Math.max(0, round.health - damage);
  return {
    ...round,
    seed: random.seed,
    monster: null,
    health,
    events: [{ kind: "fled", monster: foe, damage }],
  };
}

export function take(round: Round, found: Thing): Round {
  return { ...round, carried: [...round.carried, found], events: [{ kind: "took", thing: found }] };
}

/** The chance that `fight` is fatal, from 0 to 1. */
export function riskOfFight(health: number, foeHealth = MONSTER_HEALTH): number {
  if (health <= 0) return 1;
  let risk = 0;
  for (let blow = 1; blow < foeHealth; blow++)
    for (let damage = 1; damage <= 6; damage++) risk += riskOfFight(health - damage, foeHealth - blow) / 36;
  return risk;
}

/** The chance that `flee` is fatal. */
export function riskOfFlight(health: number): number {
  return (STAB_PERCENT / 100) * (Math.max(0, 5 - health) / 4);
}
