// Going from room to room, and being met there.
import { type Direction, joined, waysOut } from "../../adventure/index.ts";
import { green } from "../../api/index.ts";
import { MONSTERS } from "../world/monsters.ts";
import { describe, isShut } from "./describe.ts";
import { abandonFight, ambush } from "./fighters.ts";
import { hasBeatenHere } from "./foe.ts";
import { heal, maxHealthOf } from "./hero.ts";
import type { Play } from "./play.ts";

const WALK_HEALS = 2;

const COMING_FROM: Record<Direction, string> = {
  north: "the south",
  east: "the west",
  south: "the north",
  west: "the east",
  up: "below",
  down: "above",
};

/** Takes the hero out of any fight, and puts them in a room, where nothing attacks them. */
export function relocate(play: Play, room: string, leaves: string, arrives: string): void {
  const { hero } = play;
  abandonFight(play);
  play.announce(leaves, "move");
  hero.from = hero.room;
  hero.room = room;
  if (!hero.seen.includes(room)) hero.seen.push(room);
  play.announce(arrives, "move");
}

export function walk(play: Play, way: Direction): void {
  const { hero, place } = play;
  const room = place.exits[way];
  if (!room) return play.refuse(`You can't go that way. You can go ${joined(waysOut(place), "or")}.`);
  if (place.gate && isShut(hero, place, way)) return play.refuse(place.gate.text);
  relocate(play, room, `goes ${way}.`, `arrives from ${COMING_FROM[way]}.`);
  const { monster: id } = play.place;
  if (id && !hasBeatenHere(play)) {
    ambush(play, MONSTERS[id]);
    play.stop = true;
  } else {
    const healed = heal(hero, WALK_HEALS);
    if (healed > 0) play.say(green(`The walk does you good: +${healed} health.`));
  }
  describe(play);
}

/** The way back to the last room, if one leads there. */
export function wayBack({ hero, place }: Play): Direction | undefined {
  return waysOut(place).find((way) => place.exits[way] === hero.from);
}

export function rest(play: Play): void {
  const { hero, place } = play;
  if (!place.rest)
    return play.refuse(
      "You cannot settle here. There are beds at the inn, and one snug place on each floor.",
    );
  const healed = heal(hero, maxHealthOf(hero));
  play.say(
    green(`${place.rest} ${healed > 0 ? `+${healed} health.` : "You were well already, but it is nice."}`),
  );
}
