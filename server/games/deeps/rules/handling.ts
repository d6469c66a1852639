// Works out which thing or monster a command means, or asks, and then hands it to the rule that acts on it.
import { type Command, capital, joined } from "../../adventure/index.ts";
import { SHOP } from "../world/atlas.ts";
import { ALL_THINGS, THINGS, type ThingId } from "../world/things.ts";
import { fightRound } from "./fight.ts";
import { foeOf, monsterHere } from "./fighters.ts";
import { stockFor, thingsIn } from "./hero.ts";
import { idle } from "./idle.ts";
import { personNamed } from "./listeners.ts";
import { meaningOf, thingAmong } from "./nouns.ts";
import { drop, isInUse, looseThings, pickUp, slotOf, supplies, takeOff, use, wear } from "./pack.ts";
import type { Play } from "./play.ts";
import { thingButtons } from "./wording.ts";

/** Applies a rule to the thing in the pack that the command names. With no noun, it offers those in `fitting`. */
function withThing(
  play: Play,
  command: Command,
  fitting: ThingId[],
  rule: (play: Play, thing: ThingId) => void,
): void {
  const { verb, noun } = command;
  const thing = thingAmong(thingsIn(play.hero.pack), noun);
  if (thing) return rule(play, thing);
  if (noun && noun !== "all") {
    const meant = meaningOf(play, noun);
    if (meant?.kind === "pack")
      return play.refuse("Coins are for the shop or for giving, and marbles for the Professor.");
    const lacking = meant ? meant.kind === "thing" : thingAmong(ALL_THINGS, noun);
    return lacking ? play.refuse("You have not got one of those.") : idle(play, command);
  }
  if (fitting.length === 0) return play.refuse(`You have nothing to ${verb}.`);
  const names = fitting.map((id) => THINGS[id].name);
  play.ask(`${capital(verb)} what: ${joined(names, "or")}?`, thingButtons(verb, fitting));
}

export function useNamed(play: Play, command: Command): void {
  withThing(play, command, supplies(play.hero), use);
}

export function consume(play: Play, command: Command): void {
  const food = supplies(play.hero).filter((thing) => THINGS[thing].kind === "food");
  withThing(play, command, food, (_, thing) =>
    food.includes(thing) ? use(play, thing) : play.refuse("It would only disagree with you."),
  );
}

export function wearNamed(play: Play, command: Command): void {
  const spare = looseThings(play.hero).filter((thing) => slotOf(thing) && !isInUse(play.hero, thing));
  withThing(play, command, spare, (_, thing) => (thing === "slipper" ? use : wear)(play, thing));
}

export function removeNamed(play: Play, command: Command): void {
  const inUse = looseThings(play.hero).filter((thing) => isInUse(play.hero, thing));
  withThing(play, command, inUse, takeOff);
}

export function dropNamed(play: Play, command: Command): void {
  withThing(play, command, looseThings(play.hero), drop);
}

export function throwNamed(play: Play, command: Command): void {
  const thing = thingAmong(supplies(play.hero), command.noun);
  if (thing === "banger" || thing === "pepper") use(play, thing);
  else if (foeOf(play)) play.refuse("Only a banger or a pepper pot is worth throwing. Try attack.");
  else idle(play, command);
}

export function take(play: Play, command: Command): void {
  const { noun } = command;
  const lying = thingsIn(play.roomState.pile);
  const thing = thingAmong(lying, noun);
  if (thing) return pickUp(play, thing);
  if (noun && noun !== "all" && noun !== "it") {
    if (play.hero.room === SHOP && thingAmong(stockFor(play.hero), noun))
      return play.refuse('"The word is buy, dear," says the magpie, who would know.');
    if (!thingAmong(thingsIn(play.hero.pack), noun)) return idle(play, command);
    return play.refuse("There is none lying here, but you have one in your pack.");
  }
  if (lying.length === 0) return play.refuse("Nothing is lying about here for the taking.");
  if (noun || lying.length === 1) for (const each of lying) pickUp(play, each);
  else play.ask("Take what?", thingButtons("take", lying));
}

export function loot(play: Play, command: Command): void {
  if (thingsIn(play.roomState.pile).length > 0) take(play, { ...command, noun: "all" });
  else idle(play, command);
}

/** Answers an attack by a hero who is not yet in a fight. */
export function attack(play: Play, command: Command): void {
  const monster = monsterHere(play);
  const target = command.noun ? meaningOf(play, command.noun) : undefined;
  if (personNamed(play, command.noun))
    play.refuse("Heroes do not hit each other. It is about the only rule.");
  else if (monster && (!target || target.kind === "monster")) fightRound(play, monster, "attack");
  else if (play.place.monster && !target)
    play.refuse("It has been beaten. It will be back in a minute or so.");
  else idle(play, command);
}
