// Examining and searching, and the room's own actions.
import { type Command, capital, findNoun, joined } from "../../adventure/index.ts";
import { type Block, blue, grey } from "../../api/index.ts";
import { PLACES, SHOP } from "../world/atlas.ts";
import type { Action } from "../world/details.ts";
import { MARBLES } from "../world/quests.ts";
import { THINGS } from "../world/things.ts";
import { foeOf, monsterHere } from "./fighters.ts";
import { type Hero, hasEnded, heroSchema, levelOf, marblesFound, sceneFor, thingsIn } from "./hero.ts";
import { adviceOn, idle, notHere } from "./idle.ts";
import { personNamed } from "./listeners.ts";
import { inSight, loreOf, meaningOf, type Sight, thingAmong } from "./nouns.ts";
import { gearOf, slotOf } from "./pack.ts";
import type { Play } from "./play.ts";
import { perform } from "./scenes.ts";
import { actionsHere } from "./travel.ts";
import { button, useOf } from "./wording.ts";

const EVERYWHERE = /^(?:room|all|here|area|marbles?|treasure|secrets?|clues?|everywhere|corners?)$/;

const HOARD = /^(?:marbles?|treasure)$/;

const ACTION_NAMES = new Map(
  [...PLACES.values()].flatMap(({ actions = [] }) =>
    actions.map((action) => [action, { action, names: action.nouns.split("/") }] as const),
  ),
);

export function examine(play: Play, command: Command): void {
  const phrase = command.noun ?? "";
  if (phrase === "it" && !play.place.local && !monsterHere(play)) return askWhatToExamine(play);
  if (/^marbles?$/.test(phrase)) return play.say(blue(aboutMarbles(play.hero)));
  const person = personNamed(play, phrase);
  const other = person && play.state.character(heroSchema, person.player);
  const noun = meaningOf(play, phrase);
  if (other && !noun?.names.includes(phrase))
    return play.say(blue(`${person.name} is a hero of level ${levelOf(other)}, with ${gearOf(other)}.`));
  const lore = noun ? undefined : loreOf(phrase);
  if (lore) return play.say(blue(lore));
  if (!noun) return notHere(play, command);
  if (noun.kind === "scenery") perform(play, noun.scenes);
  else play.say(...sightOf(play, noun));
}

/** A name by itself asks for a look. With a strange word before it, something else was wanted. */
export function examineUnknown(play: Play, command: Command): void {
  const { said, noun } = command;
  const advice = adviceOn(play, command);
  if (!noun || !meaningOf(play, noun) || (advice && !meaningOf(play, noun.replace(/.* /, "")))) {
    const next = foeOf(play) ? "attack, block, dodge, shout or flee" : "look, examine, search or a direction";
    return play.refuse(advice ?? `That is a new one, even down here. Try ${next}, or ask for a hint.`);
  }
  if (noun !== said && !meaningOf(play, said))
    play.say(grey("(You are not sure how to do that, and take a look instead.)"));
  examine(play, command);
}

function aboutMarbles(hero: Hero): string {
  return `Small, round and glass, and no two of a colour. You have found ${marblesFound(hero)} of the Professor's ${MARBLES.length}.`;
}

function sightOf(play: Play, noun: Exclude<Sight, { kind: "scenery" }>): Block[] {
  switch (noun.kind) {
    case "local":
      return [blue(((hasEnded(play.hero) && noun.local.afterwards) || noun.local).look)];
    case "monster":
      return [blue(noun.monster.look), grey(`(A fair fight at level ${noun.monster.stats.level}.)`)];
    case "thing": {
      const { look, name, price, stocked } = THINGS[noun.thing];
      const isOwned = slotOf(noun.thing) && play.hero.pack[noun.thing];
      const sale =
        play.hero.room === SHOP && stocked !== undefined && !isOwned
          ? ` For ${price} coins: buy ${name}.`
          : "";
      return [blue(look), grey(`(${capital(useOf(noun.thing))}.${sale})`)];
    }
    default:
      return noun.show(play);
  }
}

export function askWhatToExamine(play: Play): void {
  const names = inSight(play).map((noun) => noun.names[0] ?? "");
  const choices = names.map((name) => button(`examine ${name}`, name));
  play.ask(`Examine what? You notice: ${names.join(", ")}.`, choices);
}

/** Finds what is hidden here, unless the command names some other thing. Returns whether it did. */
function uncover(play: Play, { verb, noun }: Command): boolean {
  const { hidden } = play.place;
  if (!hidden) return false;
  const anywhere = !noun || (verb === "search" ? EVERYWHERE : HOARD).test(noun);
  const isWithin = hidden.within
    .split("/")
    .some((name) => meaningOf(play, name) === meaningOf(play, noun ?? ""));
  return (anywhere || isWithin) && perform(play, [hidden]);
}

/** Moving a thing finds what is hidden in it, as a search would. Returns whether it did. */
export function uncoverByHand(play: Play, command: Command): boolean {
  const moves = ["take", "lift", "open", "push", "dig"].includes(command.verb);
  return moves && command.noun !== undefined && uncover(play, command);
}

export function search(play: Play, command: Command): void {
  if (uncover(play, command)) return;
  if (command.noun && command.said.endsWith(" through") && /slot|window|split|hole|bars/.test(command.noun))
    return examine(play, command);
  if (command.noun && !EVERYWHERE.test(command.noun)) return idle(play, command);
  const found = play.place.hidden
    ? "You have already had what was hidden here."
    : "You find nothing hidden here.";
  play.say(blue(`${play.place.floor.searched} ${found}`));
}

/** Hands a keepsake to the local who is waiting for it. Returns whether it did. */
export function deliver(play: Play, { verb, noun, second }: Command): boolean {
  if (!["give", "use", "put", "fit"].includes(verb)) return false;
  const talks = play.place.local?.talk ?? [];
  const wanted = sceneFor(play.hero, talks)?.takes;
  const isNamed = [noun, second].some((phrase) => thingAmong(thingsIn(play.hero.pack), phrase) === wanted);
  return wanted !== undefined && isNamed && perform(play, talks);
}

/** Does one of the room's own actions, or asks which. Returns whether the command was about any. */
export function tryAction(play: Play, { verb, noun, second, speech, direction }: Command): boolean {
  if (direction) return false;
  const fitting = (play.place.actions ?? []).filter(({ verbs }) => verbs.includes(verb));
  const phrases = [noun, second, speech].filter((phrase) => phrase !== undefined);
  const meant =
    phrases.length > 0
      ? actionsNamed(fitting, phrases)
      : actionsHere(play).filter(({ verbs }) => verbs[0] === verb);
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
function actionsNamed(actions: Action[], phrases: string[]): Action[] {
  const candidates = actions.flatMap((action) => ACTION_NAMES.get(action) ?? []);
  const meanings = phrases.flatMap((phrase) => {
    const found = findNoun(phrase, candidates);
    if (!found) return [];
    const meant = [found.thing, ...found.others].map(({ action }) => action);
    const risky = found.fit !== "whole" && meant.some(({ scenes }) => scenes.some(({ hurts }) => hurts));
    return [risky ? actions : meant];
  });
  return meanings.sort((one, other) => one.length - other.length)[0] ?? [];
}
