// A player's lasting character, and the numbers that follow from it.
import { z } from "../../api/index.ts";
import { START } from "../world/atlas.ts";
import type { Scene } from "../world/details.ts";
import { MONSTERS } from "../world/monsters.ts";
import { MARBLES } from "../world/quests.ts";
import { ALL_THINGS, THINGS, type ThingId } from "../world/things.ts";

const whole = z.int().min(0);
const thingId = z.enum(ALL_THINGS);
export const packSchema = z.partialRecord(thingId, whole);
export type Pack = z.infer<typeof packSchema>;

/** This hero's side of a fight. The monster's wounds are shared, and are kept with the room. */
const fightSchema = z.object({
  /** Which of the room's monsters this is, counting from its first. */
  bout: whole,
  /** The move that lands in this round, and the one that a monster who delays has put off until the next. */
  move: whole.optional(),
  putOff: whole.optional(),
  openings: whole,
  /** What the monster has gained in strength. */
  fury: whole,
  /** Rounds of toothache to come. */
  ache: whole,
  tangled: z.boolean(),
  /** Coins that the monster holds until it is beaten. */
  pinched: whole,
  last: z.string().optional(),
});
export type Fight = z.infer<typeof fightSchema>;

export const heroSchema = z.object({
  version: z.literal(1),
  room: z.string(),
  /** Where fleeing leads. */
  from: z.string(),
  health: whole,
  experience: whole,
  /** The experience that the board was last told of. */
  scored: whole,
  coins: whole,
  /** Includes what is held and worn. */
  pack: packSchema,
  weapon: thingId.optional(),
  armour: thingId.optional(),
  seen: z.array(z.string()),
  /** The flags that the world's scenes set, and `beat:ROOM` for each room whose monster was beaten. */
  done: z.array(z.string()),
  kills: z.record(z.string(), whole),
  deaths: whole,
  /** The last day on which the notice board's bounty was earned, in days since 1970. */
  bounty: whole,
  /** The puzzle that the last hint was about. The next hint gives it away. */
  nudged: z.string().optional(),
  fight: fightSchema.optional(),
});
export type Hero = z.infer<typeof heroSchema>;

/** The experience at which each level starts. */
const LEVELS = [0, 12, 35, 75, 135, 220, 330, 470, 650, 880, 1200, 1600];
const FIRST_HEALTH = 10;
const HEALTH_A_LEVEL = 4;

export function newHero(): Hero {
  return {
    version: 1,
    room: START,
    from: START,
    health: FIRST_HEALTH,
    experience: 0,
    scored: 0,
    coins: 0,
    pack: {},
    seen: [START],
    done: [],
    kills: {},
    deaths: 0,
    bounty: 0,
  };
}

export function levelOf(hero: Hero): number {
  return LEVELS.findLastIndex((start) => hero.experience >= start) + 1;
}

/** Undefined at the top level. */
export function nextLevelAt(hero: Hero): number | undefined {
  return LEVELS[levelOf(hero)];
}

export function maxHealthOf(hero: Hero): number {
  return FIRST_HEALTH + HEALTH_A_LEVEL * (levelOf(hero) - 1);
}

/** What is added to the die for each blow. */
export function strengthOf(hero: Hero): number {
  return Math.floor(levelOf(hero) / 2) + (hero.weapon ? THINGS[hero.weapon].power : 0);
}

export function armourOf(hero: Hero): number {
  return hero.armour ? THINGS[hero.armour].power : 0;
}

/** `seen:ROOM` is a flag too. */
export function hasDone(hero: Hero, flag: string): boolean {
  return flag.startsWith("seen:") ? hero.seen.includes(flag.slice("seen:".length)) : hero.done.includes(flag);
}

/** Whether the hero has brought back the End, which wins the game. */
export function hasEnded(hero: Hero): boolean {
  return hasDone(hero, "ended");
}

export function markDone(hero: Hero, flag: string): void {
  if (!hasDone(hero, flag)) hero.done.push(flag);
}

/** Returns how much was mended. */
export function heal(hero: Hero, amount: number): number {
  const healed = Math.min(amount, maxHealthOf(hero) - hero.health);
  hero.health += healed;
  return healed;
}

export function thingsIn(pack: Pack): ThingId[] {
  return Object.keys(pack) as ThingId[];
}

export function addTo(pack: Pack, thing: ThingId, amount = 1): void {
  const total = (pack[thing] ?? 0) + amount;
  if (total > 0) pack[thing] = total;
  else delete pack[thing];
}

/** Takes from the pack, and out of the hero's hand or off their back if it was the last. */
export function partWith(hero: Hero, thing: ThingId, amount = 1): void {
  addTo(hero.pack, thing, -amount);
  if (hero.pack[thing]) return;
  if (hero.weapon === thing) delete hero.weapon;
  if (hero.armour === thing) delete hero.armour;
}

const GUARDIANS = Object.entries(MONSTERS).flatMap(([id, { guardian }]) => (guardian ? [id] : []));

/** The shop gets better stock in for each guardian that the hero has beaten. */
export function stockFor(hero: Hero): ThingId[] {
  const beaten = GUARDIANS.filter((id) => hero.kills[id]).length;
  return ALL_THINGS.filter((thing) => (THINGS[thing].stocked ?? Infinity) <= beaten);
}

export function marblesFound(hero: Hero): number {
  return MARBLES.filter((flag) => hasDone(hero, flag)).length;
}

/** Finds the first of the scenes that is possible for this hero. */
export function sceneFor(hero: Hero, scenes: Scene[]): Scene | undefined {
  return scenes.find(
    ({ needs = [], sets }) => needs.every((flag) => hasDone(hero, flag)) && !(sets && hasDone(hero, sets)),
  );
}
