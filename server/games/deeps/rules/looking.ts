// Examining and searching, and the room's own actions.

import { findNoun } from "../../adventure/index.ts";
import { type Block, blue, grey } from "../../api/index.ts";
import { PLACES, SHOP } from "../world/atlas.ts";
import { THINGS } from "../world/things.ts";
import { MARBLES } from "../world/town.ts";
import type { Action } from "../world/types.ts";
import { actionsHere } from "./describe.ts";
import { monsterHere } from "./foe.ts";
import { type Hero, hasDone, hasEnded, heroSchema, levelOf, thingsIn } from "./hero.ts";
import { idle, notHere } from "./idle.ts";
import { mapOf } from "./map.ts";
import { gearOf, inventory, slotOf, stats } from "./pack.ts";
import type { Play } from "./play.ts";
import { perform, sceneFor } from "./scenes.ts";
import { inSight, loreOf, meaningOf, type Noun, personNamed, thingAmong } from "./scope.ts";
import { readChalk, readGraves, readNoticeBoard } from "./traces.ts";
import type { Order } from "./verbs.ts";
import { button, capital, joined, useOf } from "./wording.ts";

const EVERYWHERE = /^(?:room|all|here|area|marbles?|treasure|secrets?|clues?)$/;

const HOARD = /^(?:marbles?|treasure)$/;

const ACTION_NAMES = new Map(
  [...PLACES.values()].flatMap(({ actions = [] }) =>
    actions.map((action) => [action, { action, names: action.nouns.split("/") }] as const),
  ),
);

export function examine(play: Play, order: Order): void {
  const phrase = order.noun ?? "";
  if (phrase === "it" && !play.place.local && !monsterHere(play)) return askWhatToExamine(play);
  if (/^marbles?$/.test(phrase)) return play.say(blue(aboutMarbles(play.hero)));
  const person = personNamed(play, phrase);
  const other = person && play.state.character(heroSchema, person.player);
  const noun = meaningOf(play, phrase);
  if (other && !noun?.names.includes(phrase))
    return play.say(blue(`${person.name} is a hero of level ${levelOf(other)}, with ${gearOf(other)}.`));
  const lore = noun ? undefined : loreOf(phrase);
  if (lore) return play.say(blue(lore));
  if (!noun) return notHere(play, phrase);
  if (noun.kind === "scenery" && typeof noun.answer !== "string") perform(play, noun.answer);
  else play.say(...sightOf(play, noun));
}

function aboutMarbles(hero: Hero): string {
  const found = MARBLES.filter((flag) => hasDone(hero, flag)).length;
  return `Small, round and glass, and no two of a colour. You have found ${found} of the Professor's ${MARBLES.length}.`;
}

function sightOf(play: Play, noun: Noun): Block[] {
  switch (noun.kind) {
    case "scenery":
      return typeof noun.answer === "string" ? [blue(noun.answer)] : [];
    case "local":
      return [blue(((hasEnded(play.hero) && noun.local.afterwards) || noun.local).look)];
    case "monster":
      return [blue(noun.monster.look), grey(`(A fair fight at level ${noun.monster.level}.)`)];
    case "thing": {
      const { look, name, price, stocked } = THINGS[noun.thing];
      const isOwned = slotOf(noun.thing) && play.hero.pack[noun.thing];
      const sale =
        play.hero.room === SHOP && stocked !== undefined && !isOwned
          ? ` For ${price} coins: buy ${name}.`
          : "";
      return [blue(look), grey(`(${capital(useOf(noun.thing))}.${sale})`)];
    }
    case "board":
      return readNoticeBoard(play);
    case "graves":
      return readGraves(play);
    case "chalk":
      return readChalk(play);
    case "me":
      return stats(play);
    case "pack":
      return inventory(play.hero);
    case "map":
      return mapOf(play.hero, play.place);
  }
}

export function askWhatToExamine(play: Play): void {
  const names = inSight(play).map((noun) => noun.names[0] ?? "");
  const choices = names.map((name) => button(`examine ${name}`, name));
  play.ask(`Examine what? You notice: ${names.join(", ")}.`, choices);
}

/** Finds what is hidden here, unless the order names some other thing. Returns whether it did. */
export function uncover(play: Play, { verb, noun }: Order): boolean {
  const { hidden } = play.place;
  if (!hidden) return false;
  const anywhere = !noun || (verb === "search" ? EVERYWHERE : HOARD).test(noun);
  const isWithin = hidden.within
    .split("/")
    .some((name) => meaningOf(play, name) === meaningOf(play, noun ?? ""));
  return (anywhere || isWithin) && perform(play, [hidden]);
}

export function search(play: Play, order: Order): void {
  if (uncover(play, order)) return;
  if (order.noun && order.said.endsWith(" through") && /slot|window|split|hole|bars/.test(order.noun))
    return examine(play, order);
  if (order.noun && !EVERYWHERE.test(order.noun)) return idle(play, order);
  const found = play.place.hidden
    ? "You have already had what was hidden here."
    : "You find nothing hidden here.";
  play.say(blue(`${play.place.floor.searched} ${found}`));
}

/** Hands a keepsake to the local who is waiting for it. Returns whether it did. */
export function deliver(play: Play, { noun, second }: Order): boolean {
  const talks = play.place.local?.talk ?? [];
  const wanted = sceneFor(play.hero, talks)?.takes;
  const named = [noun, second].some((phrase) => thingAmong(thingsIn(play.hero.pack), phrase) === wanted);
  return wanted !== undefined && named && perform(play, talks);
}

/** Does one of the room's own actions, or asks which. Returns whether the order was about any. */
export function tryAction(play: Play, { verb, noun, second, speech }: Order): boolean {
  const fitting = (play.place.actions ?? []).filter(({ verbs }) => verbs.includes(verb));
  const phrases = [noun, second, speech].filter((phrase) => phrase !== undefined);
  const meant =
    phrases.length > 0 ? named(fitting, phrases) : actionsHere(play).filter(({ verbs }) => verbs[0] === verb);
  const [action] = meant;
  if (!action || (verb === "unknown" && meant.length > 1)) return false;
  if (meant.length === 1) return perform(play, action.scenes);
  const commands = meant.map(({ command }) => command);
  play.ask(
    `Which: ${joined(commands, "or")}?`,
    commands.map((command) => button(command)),
  );
  return true;
}

/** The actions that the most telling of the phrases could mean. A guess at a typo never springs a trap. */
function named(actions: Action[], phrases: string[]): Action[] {
  const scope = actions.flatMap((action) => ACTION_NAMES.get(action) ?? []);
  const meanings = phrases.flatMap((phrase) => {
    const found = findNoun(phrase, scope);
    if (!found) return [];
    const meant = [found.thing, ...found.others].map(({ action }) => action);
    const risky = found.fit !== "whole" && meant.some(({ scenes }) => scenes.some(({ hurts }) => hurts));
    return [risky ? actions : meant];
  });
  return meanings.sort((one, other) => one.length - other.length)[0] ?? [];
}
