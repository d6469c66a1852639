// Small turns of phrase.
import { capital, joined } from "../../adventure/index.ts";
import type { Choice } from "../../api/index.ts";
import type { Monster } from "../world/monsters.ts";
import { THINGS, type ThingId } from "../world/things.ts";
import { type Pack, thingsIn } from "./hero.ts";

export const WHOLE_NUMBERS = "Down here things come in whole numbers, from one upwards.";

export function the({ name, proper }: Monster): string {
  return proper ? name : `the ${name}`;
}

export function a(thing: ThingId, amount = 1): string {
  const { name, kind } = THINGS[thing];
  if (amount !== 1) return `${amount} ${name.replace(/(?= of )|$/, "s").replace("cosys", "cosies")}`;
  return `${kind === "keepsake" ? "the" : "a"} ${name}`;
}

export function contentsOf(pack: Pack): string {
  return joined(thingsIn(pack).map((thing) => a(thing, pack[thing])));
}

/** A button that is labelled with what it types, unless it is given another label. */
export function button(value: string, label = value): Choice {
  return { label: capital(label), value };
}

export function thingButtons(verb: string, things: ThingId[]): Choice[] {
  return things.map((thing) => button(`${verb} ${THINGS[thing].name}`, THINGS[thing].name));
}

/** What a thing is good for, in a few words. */
export function useOf(thing: ThingId): string {
  const { kind, power, knack } = THINGS[thing];
  return {
    weapon: `+${power} to each blow${knack ? `, and a good ${knack} also wounds` : ""}`,
    armour: `takes ${power} off each blow`,
    food: `mends ${power} health`,
    banger: `does ${power} to any monster`,
    pepper: "makes two openings",
    slipper: "takes you to the inn",
    keepsake: "for a quest",
  }[kind];
}
