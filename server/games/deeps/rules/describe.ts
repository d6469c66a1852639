// A room, as a hero sees it.
import { capital, type Direction, waysOut } from "../../adventure/index.ts";
import { type Block, blue, bold, grey, heading, red, yellow } from "../../api/index.ts";
import { type Place, placeOf, SHOP, START } from "../world/atlas.ts";
import type { Monster } from "../world/monsters.ts";
import type { Action } from "../world/types.ts";
import { foeOf } from "./fighters.ts";
import { hasBeatenHere, monsterHere, standoff } from "./foe.ts";
import { type Hero, hasDone, hasEnded, thingsIn } from "./hero.ts";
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
  play.say("", heading(place.name), blue(((hasEnded(hero) && place.afterwards) || place.text) + changed));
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
  if (play.roomState.fighters.length > 0) return [`${name} is in a fight. ${grey("(attack, to join in)")}`];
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
