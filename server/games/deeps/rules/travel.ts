// Going from room to room, and being met there.
import { count, green, red } from "../../api/index.ts";
import { exitsOf } from "../world/atlas.ts";
import { MONSTERS, type Monster } from "../world/monsters.ts";
import type { Direction } from "../world/types.ts";
import { describe, isShut } from "./describe.ts";
import { hasBeatenHere } from "./foe.ts";
import { type Fight, heal, maxHealthOf } from "./hero.ts";
import type { Play } from "./play.ts";
import { withFighters } from "./site.ts";
import { joined } from "./wording.ts";

const WALK_HEALS = 2;
/** What a monster that `returns` gains each time that it is beaten. */
const FURY_A_RETURN = 1;

const COMING_FROM: Record<Direction, string> = {
  north: "the south",
  east: "the west",
  south: "the north",
  west: "the east",
  up: "below",
  down: "above",
};

/** A fight in which the monster has yet to show a move. */
export function newFight(play: Play, monster: Monster): Fight {
  const returns = monster.traits.includes("returns") ? (play.hero.kills[play.place.monster ?? ""] ?? 0) : 0;
  return {
    bout: play.site.bout,
    openings: 0,
    fury: returns * FURY_A_RETURN,
    ache: 0,
    tangled: false,
    pinched: 0,
  };
}

/** Takes the hero out of any fight, and puts them in a room, where nothing attacks them. */
export function relocate(play: Play, room: string, leaves: string, arrives: string): void {
  const { hero, actor } = play;
  if (hero.fight) {
    const { site } = play;
    const staying = site.fighters.filter(({ player }) => player !== actor.player);
    if (staying.length < site.fighters.length) play.site = withFighters(site, staying);
    if (hero.fight.pinched > 0)
      play.say(red(`It keeps the ${count(hero.fight.pinched, "coin")} that it pinched.`));
    delete hero.fight;
  }
  play.announce(leaves, "move");
  hero.from = hero.room;
  hero.room = room;
  if (!hero.seen.includes(room)) hero.seen.push(room);
  play.announce(arrives, "move");
}

export function walk(play: Play, way: Direction): void {
  const { hero, place } = play;
  const room = place.exits[way];
  if (!room) return play.refuse(`You can't go that way. You can go ${joined(exitsOf(place), "or")}.`);
  if (place.gate && isShut(hero, place, way)) return play.refuse(place.gate.text);
  relocate(play, room, `goes ${way}.`, `arrives from ${COMING_FROM[way]}.`);
  play.moved = way;
  const { monster: id } = play.place;
  if (id && !hasBeatenHere(play)) {
    const monster = MONSTERS[id];
    hero.fight = { ...newFight(play, monster), [monster.traits.includes("delays") ? "putOff" : "move"]: 0 };
    play.stop = true;
  } else {
    const healed = heal(hero, WALK_HEALS);
    if (healed > 0) play.say(green(`The walk does you good: +${healed} health.`));
  }
  describe(play);
}

/** The way back to the last room, if one leads there. */
export function wayBack({ hero, place }: Play): Direction | undefined {
  return exitsOf(place).find((way) => place.exits[way] === hero.from);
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
