// Works out which thing or monster a command means, or asks, and then hands it to the rule that acts on it.
import { type Command, capital, type Handler, joined } from "../../adventure/index.ts";
import { SHOP } from "../world/atlas.ts";
import { THINGS, type ThingId } from "../world/things.ts";
import { fightRound } from "./fight.ts";
import { foeOf, monsterHere } from "./fighters.ts";
import { type Hero, stockFor, thingsIn } from "./hero.ts";
import { idle } from "./idle.ts";
import { personNamed } from "./listeners.ts";
import { isInProse, kindCalled, meaningOf, thingAmong } from "./nouns.ts";
import { drop, isInUse, looseThings, pickUp, slotOf, takeOff, use, wear } from "./pack.ts";
import type { Play } from "./play.ts";
import { thingButtons } from "./wording.ts";

const NOT_CARRIED = "You have not got one of those.";

/** Makes a verb's handler, which acts on the thing in the pack that is named. With no noun, it offers those that fit. */
function withThing(
  fits: (hero: Hero, thing: ThingId) => boolean,
  act: (play: Play, thing: ThingId) => void,
): Handler<Play, void> {
  return (play, command) => {
    const { verb, noun } = command;
    const thing = thingAmong(thingsIn(play.hero.pack), noun);
    if (thing) return act(play, thing);
    const meant = noun ? meaningOf(play, noun) : undefined;
    const kind = noun && !meant ? kindCalled(noun) : undefined;
    if (meant?.kind === "pack")
      return play.refuse("Coins are for the shop or for giving, and marbles for the Professor.");
    if (noun && noun !== "all" && !kind) {
      const isScenery = meant ? meant.kind !== "thing" : isInProse(play, noun) || personNamed(play, noun);
      return isScenery ? idle(play, command) : play.refuse(NOT_CARRIED);
    }
    const fitting = looseThings(play.hero).filter((each) =>
      kind ? THINGS[each].kind === kind : fits(play.hero, each),
    );
    const [best] = fitting.toSorted((one, other) => THINGS[other].power - THINGS[one].power);
    if (kind && !best)
      return play.refuse(`You have no ${kind}. The shop in town, east of the square, can put that right.`);
    if (kind && best && (fitting.length === 1 || verb === "wear")) return act(play, best);
    if (fitting.length === 0) return play.refuse(`You have nothing to ${verb}.`);
    const names = fitting.map((id) => THINGS[id].name);
    play.ask(`${capital(verb)} what: ${joined(names, "or")}?`, thingButtons(verb, fitting));
  };
}

export const useNamed = withThing((_, thing) => !slotOf(thing), use);
export const removeNamed = withThing(isInUse, takeOff);
export const dropNamed = withThing(() => true, drop);
export const consume = withThing(
  (_, thing) => THINGS[thing].kind === "food",
  (play, thing) =>
    THINGS[thing].kind === "food" ? use(play, thing) : play.refuse("It would only disagree with you."),
);
export const wearNamed = withThing(
  (hero, thing) => slotOf(thing) !== undefined && !isInUse(hero, thing),
  (play, thing) => (thing === "slipper" ? use : wear)(play, thing),
);

export function throwNamed(play: Play, command: Command): void {
  const thing = thingAmong(["banger", "pepper"], command.noun);
  if (thing && play.hero.pack[thing]) use(play, thing);
  else if (thing) play.refuse(NOT_CARRIED);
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
