// What a noun can mean where the hero stands.
import { findNoun, isMentioned, mentionsAny, type Noun, named, outline } from "../../adventure/index.ts";
import type { Block } from "../../api/index.ts";
import { FLOORS, PLACES, SHOP, START } from "../world/atlas.ts";
import { type Local, type Scene, type Scenery, sceneryOf } from "../world/details.ts";
import { LORE } from "../world/lore.ts";
import { MONSTERS, type Monster } from "../world/monsters.ts";
import { ALL_THINGS, THINGS, type Thing, type ThingId } from "../world/things.ts";
import { monsterHere } from "./fighters.ts";
import { stockFor, thingsIn } from "./hero.ts";
import { mapOf } from "./map.ts";
import { inventory, stats } from "./pack.ts";
import type { Play } from "./play.ts";
import { chalkHere, gravesHere, readChalk, readGraves, readNoticeBoard } from "./traces.ts";
import { the } from "./wording.ts";

type Meaning =
  | { kind: "scenery"; scenes: Scene[] }
  | { kind: "local"; local: Local }
  | { kind: "monster"; monster: Monster }
  | { kind: "thing"; thing: ThingId }
  | { kind: "trace" | "me" | "pack" | "map"; show: (play: Play) => Block[] };

/** Something that a command can name, and what it is. */
export type Sight = Noun & Meaning;

function sight(key: string, meaning: Meaning & { the?: string }): Sight {
  return { ...named(key), ...meaning };
}

function sightsOf(scenery: Scenery[]): Sight[] {
  return scenery.map((each) => ({ ...each, kind: "scenery" }));
}

const BOARD = sight("the notice board/board/notices/deeds/bounty", { kind: "trace", show: readNoticeBoard });
const GRAVES = sight("the grave/gravestone/tomb/epitaph", { kind: "trace", show: readGraves });
const CHALK = sight("the chalk/chalk marks", { kind: "trace", show: readChalk });
const BODY = sight("hands/feet/head/face/legs/arms/nose/ears", {
  kind: "scenery",
  the: "yourself",
  scenes: [{ text: "Your own, and still attached." }],
});
const ALWAYS = [
  sight("me", { kind: "me", the: "yourself", show: stats }),
  sight("your pack/inventory/bag/coins/money/marbles", { kind: "pack", show: inventory }),
  sight("the map", { kind: "map", show: mapOf }),
  BODY,
];

// These are made once, because the parser keeps an index for each list of names.
const FLOOR_NOUNS = new Map(FLOORS.map((floor) => [floor, sightsOf(sceneryOf(outline(floor.details)))]));
const ROOM_NOUNS = new Map(
  [...PLACES.values()].map(({ id, local, scenery }) => {
    const people = local ? [sight(`the ${local.names}`, { kind: "local", local })] : [];
    return [id, [...people, ...(id === START ? [BOARD] : []), ...sightsOf(scenery)]];
  }),
);
const MONSTER_NOUNS = new Map(
  Object.values(MONSTERS).map((monster) => [
    monster,
    sight(`${monster.names}/${monster.name}/monster/enemy`, { kind: "monster", monster, the: the(monster) }),
  ]),
);
const THING_NOUNS = new Map(
  ALL_THINGS.map((thing) => [thing, sight(`the ${THINGS[thing].names.join("/")}`, { kind: "thing", thing })]),
);

function nounsOf(things: ThingId[]): Sight[] {
  return things.flatMap((thing) => THING_NOUNS.get(thing) ?? []);
}

/** What the room's description shows. */
export function inSight(play: Play): Sight[] {
  const monster = monsterHere(play);
  const foe = monster && MONSTER_NOUNS.get(monster);
  return [
    ...(foe ? [foe] : []),
    ...(ROOM_NOUNS.get(play.hero.room) ?? []),
    ...(gravesHere(play).length > 0 ? [GRAVES] : []),
    ...(chalkHere(play).length > 0 ? [CHALK] : []),
  ];
}

/** Lists everything that can be named here, the likeliest first. */
function nounsHere(play: Play): Sight[] {
  const { hero, roomState } = play;
  const things = [
    ...thingsIn(hero.pack),
    ...thingsIn(roomState.pile),
    ...(hero.room === SHOP ? stockFor(hero) : []),
  ];
  return [...inSight(play), ...nounsOf(things), ...(FLOOR_NOUNS.get(play.place.floor) ?? []), ...ALWAYS];
}

/** "It" is whatever matters most in the room. */
export function meaningOf(play: Play, phrase: string): Sight | undefined {
  const nouns = nounsHere(play);
  if (phrase === "it") return nouns[0];
  // To the very letter first, since "ants" are not the ant who leads them.
  return nouns.find(({ names }) => names.includes(phrase)) ?? findNoun(phrase, nouns)?.thing;
}

/** Whether every word of the phrase belongs to something here. */
export function isAllName(play: Play, phrase: string): boolean {
  const fit = findNoun(phrase, nounsHere(play))?.fit;
  return fit !== undefined && fit !== "partly";
}

/** How a reply speaks of what the phrase means: scenery by the player's own word for it, if that is one of its names. */
export function calledBy(play: Play, phrase: string): string | undefined {
  const noun = meaningOf(play, phrase);
  if (noun?.kind !== "scenery") return noun?.the;
  const name = noun.names.includes(phrase) ? phrase : noun.names.find((each) => isMentioned(each, phrase));
  return name ? `${noun === BODY ? "your" : "the"} ${name}` : noun.the;
}

export function loreOf(phrase: string): string | undefined {
  return LORE.find(({ key }) => mentionsAny(phrase, key))?.text;
}

/** Whether anything that can be read in this room speaks of it. */
export function isInProse(play: Play, phrase: string): boolean {
  const { text, scenery, pastimes, local } = play.place;
  const monster = monsterHere(play);
  const answers = [...scenery, ...pastimes].flatMap(({ scenes }) => scenes.map((scene) => scene.text));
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

const WORDS_FOR_KINDS = [
  ["weapon", "weapon/sword/blade/axe/dagger/knife/spear/club"],
  ["armour", "armour/armor/shield/helmet/protection"],
  ["food", "food/potion/medicine/healing/snack/eat/ration"],
] as const;

/** Gives the kind of thing that a player means by a word from other games, such as "sword" or "potion". */
export function kindCalled(phrase: string): Thing["kind"] | undefined {
  return WORDS_FOR_KINDS.find(([, words]) => mentionsAny(phrase, words))?.[0];
}
