// Carrying, wearing, using and dropping things.
import { capital } from "../../adventure/index.ts";
import { type Block, blue, bold, count, green, grey, item } from "../../api/index.ts";
import { INN } from "../world/atlas.ts";
import { MARBLES } from "../world/quests.ts";
import { THINGS, type ThingId } from "../world/things.ts";
import { fightRound, hit, MOST_OPENINGS } from "./fight.ts";
import { foeOf } from "./fighters.ts";
import {
  addTo,
  armourOf,
  type Hero,
  hasDone,
  heal,
  levelOf,
  marblesFound,
  maxHealthOf,
  nextLevelAt,
  partWith,
  strengthOf,
  thingsIn,
} from "./hero.ts";
import type { Play } from "./play.ts";
import { describe, relocate } from "./travel.ts";
import { a, useOf } from "./wording.ts";

export function slotOf(thing: ThingId): "weapon" | "armour" | undefined {
  const { kind } = THINGS[thing];
  return kind === "weapon" || kind === "armour" ? kind : undefined;
}

export function isInUse(hero: Hero, thing: ThingId): boolean {
  return hero.weapon === thing || hero.armour === thing;
}

/** Whether it is gear, and better than what the hero has in use. */
export function isUpgrade(hero: Hero, thing: ThingId): boolean {
  const slot = slotOf(thing);
  if (!slot) return false;
  const used = hero[slot];
  return !used || THINGS[thing].power > THINGS[used].power;
}

/** What can be sold, dropped or given, with the gear in use last. */
export function looseThings(hero: Hero): ThingId[] {
  const loose = thingsIn(hero.pack).filter((thing) => THINGS[thing].kind !== "keepsake");
  return loose.sort((one, other) => Number(isInUse(hero, one)) - Number(isInUse(hero, other)));
}

export function supplies(hero: Hero): ThingId[] {
  return looseThings(hero).filter((thing) => !slotOf(thing));
}

/** Refuses to let a keepsake go, and returns whether it was one. */
export function clingsTo(play: Play, thing: ThingId): boolean {
  if (THINGS[thing].kind !== "keepsake") return false;
  play.refuse(`You keep hold of ${a(thing)}. Somebody is waiting for that.`);
  return true;
}

/** Adds to the pack. Better gear is put to use at once. */
export function receive(play: Play, thing: ThingId, amount = 1): void {
  addTo(play.hero.pack, thing, amount);
  if (isUpgrade(play.hero, thing)) wear(play, thing);
}

export function wear(play: Play, thing: ThingId): void {
  const slot = slotOf(thing);
  const { name } = THINGS[thing];
  if (!slot) return play.refuse(`The ${name} would not stay on.`);
  if (isInUse(play.hero, thing)) return play.say(`You are using the ${name} already, and it suits you.`);
  play.hero[slot] = thing;
  play.say(green(`You ${slot === "weapon" ? "take up" : "put on"} the ${name}: ${useOf(thing)}.`));
}

export function takeOff(play: Play, thing: ThingId): void {
  const slot = slotOf(thing);
  if (!slot || !isInUse(play.hero, thing))
    return play.refuse(`The ${THINGS[thing].name} is in your pack already.`);
  delete play.hero[slot];
  play.say(`You put away the ${THINGS[thing].name}.`);
}

export function use(play: Play, thing: ThingId): void {
  const { hero } = play;
  const { kind, name, power } = THINGS[thing];
  const monster = foeOf(play);
  if (slotOf(thing)) return wear(play, thing);
  if (kind === "keepsake")
    return play.refuse(`This is not the place for ${a(thing)}. Your quests say where is.`);
  if (kind === "slipper") return goHome(play);
  if (kind === "food" && hero.health === maxHealthOf(hero) && !hero.fight?.ache)
    return play.refuse(`You are in perfect health. The ${name} will keep.`);
  if (kind !== "food" && !monster) return play.refuse(`Save the ${name} for a fight.`);
  partWith(hero, thing);
  const eat = (): void => play.say(green(`You finish the ${name}: +${heal(hero, power)} health.`));
  if (!monster) return eat();
  fightRound(play, monster, (round) => {
    if (kind === "banger") return hit(round, power, "BANG! It was a firework. You singe");
    if (kind === "food") {
      round.fight.ache = 0;
      return eat();
    }
    round.fight.openings = MOST_OPENINGS;
    round.move = undefined;
    play.say(green("You let fly with the pepper. It can do nothing but sneeze. Two openings!"));
  });
}

function goHome(play: Play): void {
  if (play.hero.room === INN) return play.refuse("The slipper is home already, and is not going out again.");
  partWith(play.hero, "slipper");
  play.say(green("You put one foot in the slipper. The rest of you catches up at the inn."));
  relocate(play, INN, "is dragged off by a slipper.", "arrives, one foot first.");
  describe(play);
}

export function drop(play: Play, thing: ThingId): void {
  if (clingsTo(play, thing)) return;
  const pile = { ...play.roomState.pile };
  partWith(play.hero, thing);
  addTo(pile, thing);
  play.roomState = { ...play.roomState, pile };
  play.say(`You leave ${a(thing)} for whoever comes next.`);
  play.announce(`puts down ${a(thing)}.`);
}

export function pickUp(play: Play, thing: ThingId): void {
  const pile = { ...play.roomState.pile };
  addTo(pile, thing, -1);
  play.roomState = { ...play.roomState, pile };
  play.say(green(`You pick up ${a(thing)}.`));
  play.announce(`picks up ${a(thing)}.`);
  receive(play, thing);
}

export function inventory({ hero }: Play): Block[] {
  const marbles = hasDone(hero, "marbles-home") ? 0 : marblesFound(hero);
  const lines = thingsIn(hero.pack).map((thing) => {
    const many = hero.pack[thing] === 1 ? "" : ` x${hero.pack[thing]}`;
    const used = isInUse(hero, thing) ? " (in use)" : "";
    return item("-", `${capital(THINGS[thing].name)}${many}${used}: ${grey(useOf(thing))}`);
  });
  if (marbles > 0) lines.push(item("-", `Marbles: ${marbles} of ${MARBLES.length}`));
  return [
    `You have ${count(hero.coins, "coin")}${lines.length > 0 ? ", and:" : ", and a pack full of room."}`,
    ...lines,
  ];
}

export function gearOf({ weapon, armour }: Hero): string {
  return `${weapon ? a(weapon) : "bare hands"} and ${armour ? a(armour) : "no armour"}`;
}

export function stats({ hero, name }: Play): Block[] {
  const next = nextLevelAt(hero);
  const wins = Object.values(hero.kills).reduce((sum, kills) => sum + kills, 0);
  const strength = strengthOf(hero);
  return [
    bold(`${name}, level ${levelOf(hero)}`),
    blue(`You have ${hero.health} health, out of ${maxHealthOf(hero)}.`),
    blue(`Experience: ${hero.experience}${next ? ` (next level at ${next})` : ""}. Coins: ${hero.coins}.`),
    blue(
      `With ${gearOf(hero)}, you hit for ${strength + 1} to ${strength + 6}, and take ${armourOf(hero)} off each blow.`,
    ),
    blue(`Rooms seen: ${hero.seen.length}. Fights won: ${wins}. Deaths: ${hero.deaths}.`),
  ];
}
