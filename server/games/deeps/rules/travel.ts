// Going from room to room, and what a hero sees and meets there.
import { capital, type Direction, joined, waysOut, wayTo } from "../../adventure/index.ts";
import { type Block, blue, bold, green, grey, heading, red, yellow } from "../../api/index.ts";
import { type Place, placeOf, SHOP, START } from "../world/atlas.ts";
import type { Action } from "../world/details.ts";
import { MONSTERS, type Monster } from "../world/monsters.ts";
import {
  abandonFight,
  ambush,
  foeOf,
  hasBeatenHere,
  isUnderAttack,
  monsterHere,
  standoff,
} from "./fighters.ts";
import { type Hero, hasDone, hasEnded, heal, maxHealthOf, sceneFor, thingsIn } from "./hero.ts";
import type { Play } from "./play.ts";
import { tracesSeen } from "./traces.ts";
import { contentsOf, the } from "./wording.ts";

export function isShut(hero: Hero, { gate }: Place, way: Direction): boolean {
  return gate?.way === way && !hasDone(hero, gate.needs);
}

/** What can be done in this room and not in every other. */
export function actionsHere({ hero, place }: Play): Action[] {
  return (place.actions ?? []).filter(({ until }) => !until || !hasDone(hero, until));
}

export function commandsHere(play: Play): string[] {
  const { place } = play;
  return [
    ...actionsHere(play).map(({ command }) => command),
    ...(place.id === START ? ["read board"] : []),
    ...(place.id === SHOP ? ["buy", "sell"] : []),
    ...(place.rest ? ["rest"] : []),
  ];
}

export function describe(play: Play): void {
  const { hero, place, roomState } = play;
  const { change, local } = place;
  const monster = monsterHere(play);
  const commands = foeOf(play) ? [] : commandsHere(play);
  const exits = waysOut(place).map((way) => (isShut(hero, place, way) ? `${way} (shut)` : way));
  const changed = change ? ` ${hasDone(hero, change.flag) ? change.after : change.before}` : "";
  play.described = true;
  play.say("", heading(place.name), blue(sceneFor(hero, place.texts)?.text + changed));
  if (local) play.say(`${((hasEnded(hero) && local.afterwards) || local).seen} ${grey("(talk)")}`);
  if (thingsIn(roomState.pile).length > 0)
    play.say(`${yellow(`Somebody has left ${contentsOf(roomState.pile)}.`)} ${grey("(take)")}`);
  play.say(...tracesSeen(play));
  if (commands.length > 0) play.say(grey(`Here you can: ${commands.join(", ")}.`));
  play.say(`Exits: ${exits.join(", ")}.`);
  if (monster) play.say(...monsterSeen(play, monster));
}

function monsterSeen(play: Play, monster: Monster): Block[] {
  const { fight } = play.hero;
  if (fight) return [bold(red(monster.arrives)), ...standoff(play, monster, fight)];
  const name = capital(the(monster));
  if (isUnderAttack(play)) return [`${name} is in a fight. ${grey("(attack, to join in)")}`];
  return [
    `${hasBeatenHere(play) ? monster.cowed : `${name} is waiting for a turn with you.`} ${grey("(attack)")}`,
  ];
}

/** Each exit, and where it leads if the hero has been there. */
export function exitsInWords(hero: Hero, place: Place): string {
  const ways = waysOut(place).map((way) => {
    const next = placeOf(place.exits[way] ?? place.id);
    const shut = isShut(hero, place, way) ? " (shut)" : "";
    return `${way} to ${hero.seen.includes(next.id) ? next.name : "somewhere new"}${shut}`;
  });
  return `${ways.join("; ")}.`;
}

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

export function waysInWords({ place }: Play): string {
  return `You can go ${joined(waysOut(place), "or")}.`;
}

export function walk(play: Play, way: Direction): void {
  const { hero, place } = play;
  const room = place.exits[way];
  if (!room) return play.refuse(`You can't go that way. ${waysInWords(play)}`);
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
  return wayTo(place, hero.from);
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
