// What a noun can mean where the hero stands.

import { findNoun, isMentioned, type Named, wordsOf } from "../../adventure/index.ts";
import type { Person } from "../../api/index.ts";
import { PLACES, type Place, SHOP, START } from "../world/atlas.ts";
import { MONSTERS, type Monster } from "../world/monsters.ts";
import { PASTIMES } from "../world/pastimes.ts";
import { THINGS, type ThingId } from "../world/things.ts";
import { LORE } from "../world/topics.ts";
import type { Local, Scene } from "../world/types.ts";
import { monsterHere } from "./foe.ts";
import { thingsIn } from "./hero.ts";
import type { Play } from "./play.ts";
import { stockFor } from "./shop.ts";
import { chalkHere, gravesHere } from "./traces.ts";
import { the } from "./wording.ts";

type Meaning =
  | { kind: "scenery"; answer: string | Scene[] }
  | { kind: "local"; local: Local }
  | { kind: "monster"; monster: Monster }
  | { kind: "thing"; thing: ThingId }
  | { kind: "board" | "graves" | "chalk" | "me" | "pack" | "map" };

/** `the` is how a sentence speaks of it. */
export type Noun = Named & { the: string } & Meaning;

function noun(names: string, meaning: Meaning, called?: string): Noun {
  const all = names.split("/");
  return { names: all, the: called ?? `the ${all[0]}`, ...meaning };
}

function scenery(nouns: Place["nouns"]): Noun[] {
  return Object.entries(nouns).map(([names, answer]) => noun(names, { kind: "scenery", answer }));
}

const BOARD = noun("notice board/board/notices/deeds/bounty", { kind: "board" });
const GRAVES = noun("grave/gravestone/tomb/epitaph", { kind: "graves" });
const CHALK = noun("chalk/chalk marks", { kind: "chalk" });
const BODY = noun(
  "hands/feet/head/face/legs/arms/nose/ears",
  { kind: "scenery", answer: "Your own, and still attached." },
  "yourself",
);
const ALWAYS = [
  noun("me", { kind: "me" }, "yourself"),
  noun("pack/inventory/bag/coins/money/marbles", { kind: "pack" }, "your pack"),
  noun("map", { kind: "map" }),
  BODY,
];

// Made once, because the parser keeps an index for each list of names.
const ROOM_NOUNS = new Map(
  [...PLACES.values()].map(({ id, local, nouns, floor }) => [
    id,
    {
      own: [
        ...(local ? [noun(local.names, { kind: "local", local })] : []),
        ...(id === START ? [BOARD] : []),
        ...scenery(nouns),
      ],
      general: scenery(floor.nouns),
    },
  ]),
);
const MONSTER_NOUNS = new Map(
  Object.values(MONSTERS).map((monster) => [
    monster,
    noun(`${monster.names}/${monster.name}/monster/enemy`, { kind: "monster", monster }, the(monster)),
  ]),
);
const THING_NOUNS = new Map(
  (Object.keys(THINGS) as ThingId[]).map((thing) => [
    thing,
    noun(`${THINGS[thing].name}/${THINGS[thing].names}`, { kind: "thing", thing }),
  ]),
);

function nounsOf(things: ThingId[]): Noun[] {
  return things.flatMap((thing) => THING_NOUNS.get(thing) ?? []);
}

/** What the room's description shows. */
export function inSight(play: Play): Noun[] {
  const monster = monsterHere(play);
  const foe = monster && MONSTER_NOUNS.get(monster);
  return [
    ...(foe ? [foe] : []),
    ...(ROOM_NOUNS.get(play.hero.room)?.own ?? []),
    ...(gravesHere(play).length > 0 ? [GRAVES] : []),
    ...(chalkHere(play).length > 0 ? [CHALK] : []),
  ];
}

export function scopeOf(play: Play): Noun[] {
  const { hero, site } = play;
  const things = [
    ...thingsIn(hero.pack),
    ...thingsIn(site.pile),
    ...(hero.room === SHOP ? stockFor(hero) : []),
  ];
  return [...inSight(play), ...nounsOf(things), ...(ROOM_NOUNS.get(hero.room)?.general ?? []), ...ALWAYS];
}

/** "It" is whatever matters most in the room. */
export function meaningOf(play: Play, phrase: string): Noun | undefined {
  const scope = scopeOf(play);
  if (phrase === "it") return scope[0];
  // To the very letter first, since "ants" are not the ant who leads them.
  return scope.find(({ names }) => names.includes(phrase)) ?? findNoun(phrase, scope)?.thing;
}

/** Whether every word of the phrase belongs to something here. */
export function isAllName(play: Play, phrase: string): boolean {
  const fit = findNoun(phrase, scopeOf(play))?.fit;
  return fit !== undefined && fit !== "partly";
}

/** How a reply speaks of what the phrase means: scenery by the player's own word for it, if that is one of its names. */
export function calledBy(play: Play, phrase: string): string | undefined {
  const noun = meaningOf(play, phrase);
  if (noun?.kind !== "scenery") return noun?.the;
  const name = noun.names.includes(phrase) ? phrase : noun.names.find((each) => isMentioned(each, phrase));
  return name ? `${noun === BODY ? "your" : "the"} ${name}` : noun.the;
}

/** Whether the phrase has in it any of the words, which are joined by slashes. */
export function mentionsAny(phrase: string, words: string): boolean {
  return words.split("/").some((word) => isMentioned(word, phrase));
}

export function loreOf(phrase: string): string | undefined {
  return Object.entries(LORE).find(([words]) => mentionsAny(phrase, words))?.[1];
}

/** Whether anything that can be read in this room speaks of it. */
export function isInProse(play: Play, phrase: string): boolean {
  const { id, text, nouns, local } = play.place;
  const monster = monsterHere(play);
  const answers = [...Object.values(nouns), ...Object.values(PASTIMES[id] ?? {})].flatMap((answer) =>
    typeof answer === "string" ? answer : answer.map((scene) => scene.text),
  );
  const ofMonster = monster ? [monster.arrives, monster.look, ...monster.moves.map(({ tell }) => tell)] : [];
  return isMentioned(phrase, [text, ...answers, local?.seen, local?.look, ...ofMonster].join(" "));
}

/** Words that say how a hero feels about a thing, and not which thing it is. */
const EPITHETS = /\b(?:old|new|own|spare|trusty|nice|lovely|little|useless|last|missing|lost|other) /g;

export function thingAmong(things: ThingId[], phrase: string | undefined): ThingId | undefined {
  const found = phrase === undefined ? undefined : findNoun(phrase.replace(EPITHETS, ""), nounsOf(things));
  // A stray word may be somebody's name, or mean another thing, and a thing that is given away does not come back.
  return found?.thing.kind === "thing" && found.fit !== "partly" ? found.thing.thing : undefined;
}

/** A word for someone whose name is shared, or cannot be told from the rest of a command. */
export function tagOf({ player }: Person): string {
  let hash = 0;
  for (const letter of player) hash = (hash * 31 + letter.charCodeAt(0)) % 999_983;
  return `hero${hash}`;
}

export function hasTag(person: Person, word: string): boolean {
  return word.startsWith("hero") && tagOf(person) === word;
}

/** Most commands are held against everyone in the room, so each name is taken apart once. */
const spokenNames = new WeakMap<Person, string>();

/** A name as the parser hands it on: in lower case, with no accents or punctuation. */
function spoken(person: Person): string {
  if (!spokenNames.has(person)) spokenNames.set(person, wordsOf(person.name).join(" "));
  return spokenNames.get(person) ?? "";
}

/** The name that the phrase begins with, if more words follow it: the "sam" of "sam a bun". */
export function leadingName(people: readonly Person[], phrase: string): string | undefined {
  return people.map(spoken).find((name) => phrase.startsWith(`${name} `));
}

/** Only a name that is typed in full, and that nobody else here has, so that a gift cannot go astray. */
export function personNamed({ actor }: Play, phrase: string | undefined): Person | undefined {
  if (phrase === undefined) return undefined;
  const named = actor.others.filter((other) => spoken(other) === phrase || hasTag(other, phrase));
  return named.length === 1 ? named[0] : undefined;
}
