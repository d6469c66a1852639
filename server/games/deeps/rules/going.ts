// The many ways of saying where to go.
import {
  type Command,
  DIRECTIONS,
  type Direction,
  findNoun,
  mentionsAny,
  type Way,
} from "../../adventure/index.ts";
import { blue } from "../../api/index.ts";
import { PLACES, placeOf } from "../world/atlas.ts";
import { ALL_THINGS, THINGS } from "../world/things.ts";
import { TOWN } from "../world/town.ts";
import { idle } from "./idle.ts";
import { askWhatToExamine, examine, search, tryAction } from "./looking.ts";
import { routeTo } from "./map.ts";
import { meaningOf } from "./nouns.ts";
import type { Play } from "./play.ts";
import { questList } from "./progress.ts";
import { question } from "./talking.ts";
import { describe, walk, wayBack, waysInWords } from "./travel.ts";

/** What the ways up and down are called in the rooms that have them. */
const STAIRS = /chain|hole|canyon|grating|zip|doorway|trapdoor/;

const OTHER_NAMES: Record<string, string[]> = {
  square: ["town", "settling", "surface", "village", "city", "start", "entrance"],
  inn: ["home", "bed", "tavern", "pub", "hotel"],
  plughole: ["dungeon", "way down", "hole", "deeps", "cave", "underground"],
  trap: ["drain"],
  crack: ["sofa"],
  threshold: ["mind"],
  throne: ["remote controller"],
  lair: ["dragon", "later"],
  shop: ["store", "market", "blacksmith"],
  hall: ["museum"],
};

const LANDMARKS = [...PLACES.values()].map((place) => ({
  place,
  names: [place.name, place.id, ...(place.local?.names.split("/") ?? []), ...(OTHER_NAMES[place.id] ?? [])],
}));

function directionOf(play: Play, way: string | undefined): Direction | undefined {
  return way === "back" || way === "out" ? wayBack(play) : DIRECTIONS.find((direction) => direction === way);
}

function stairsOf({ place }: Play, { verb, said, noun, direction }: Command): Direction | undefined {
  if (direction === "in" && place.down) return "down";
  if (direction || (noun ? !STAIRS.test(noun) : verb !== "climb")) return undefined;
  if (said === "ascend" || said === "descend") return said === "ascend" ? "up" : "down";
  return place.down ? "down" : place.up ? "up" : undefined;
}

export function go(play: Play, command: Command): void {
  const way = directionOf(play, command.direction) ?? stairsOf(play, command);
  const problem = command.direction ? "You can't go that way." : "Which way?";
  if (way) walk(play, way);
  else if (command.noun && !isPassage(play, command)) directions(play, command);
  else play.refuse(`${problem} ${waysInWords(play)}`);
}

/** Walks where a piece of scenery leads. Returns whether the command was to go by one. */
export function followLead(play: Play, { verb, noun = "" }: Command): boolean {
  const { lead } = play.place;
  if (!lead || !["go", "enter", "climb", "follow", "take", "use"].includes(verb)) return false;
  if (!mentionsAny(noun, lead.names)) return false;
  walk(play, lead.way);
  return true;
}

/** Scenery that is gone into or along, such as a pipe, does not say which exit is meant. */
function isPassage(play: Play, { verb, noun = "" }: Command): boolean {
  return verb === "go" && meaningOf(play, noun)?.kind === "scenery" && !findNoun(noun, LANDMARKS);
}

export function jump(play: Play, command: Command): void {
  if (command.direction || stairsOf(play, command) === "down") go(play, command);
  else idle(play, command);
}

export function leave(play: Play, command: Command): void {
  const home = command.said === "go home";
  go(play, { verb: "go", said: "go", ...(home ? { noun: "home" } : wayBack(play) && { direction: "back" }) });
}

/** Tells the way to a room that the hero has seen, or to anywhere in town. */
function directions(play: Play, command: Command): void {
  const { hero } = play;
  const { verb, noun = "" } = command;
  const found = findNoun(noun, LANDMARKS);
  const near = meaningOf(play, noun);
  const isAboutNear = verb === "climb" || (verb === "enter" && near?.kind === "local");
  if (!found || (near && (isAboutNear || !found.thing.names.includes(noun)))) return idle(play, command);
  const { id, floor } = found.thing.place;
  const route =
    floor === TOWN || hero.seen.includes(id) ? routeTo(hero, (place) => place.id === id) : undefined;
  const step = route?.length === 1 && verb !== "find" && directionOf(play, route[0]);
  if (step) walk(play, step);
  else if (route?.length) play.say(blue(`The way there is: ${route.join(", ")}.`));
  else if (route) play.say(blue("You are there already. That was quick."));
  else if (near) idle(play, command);
  else play.say(blue("You have not found the way there yet. A hint may help."));
}

export function look(play: Play, { said, direction }: Command): void {
  if (direction) lookTowards(play, direction);
  else if (/^(?:examine|x|ex|inspect|look at)$/.test(said)) askWhatToExamine(play);
  else describe(play);
}

function lookTowards(play: Play, way: Way): void {
  const direction = directionOf(play, way);
  const next = direction && play.place.exits[direction];
  const noun = way === "up" ? "ceiling" : way === "down" ? "floor" : "wall";
  if (!next) return examine(play, { verb: "examine", said: "look", noun });
  play.say(blue(`That way lies ${play.hero.seen.includes(next) ? placeOf(next).name : "somewhere new"}.`));
}

/** Answers "where is" and "look for" with a search, a quest's next step, or the way to a place. */
export function find(play: Play, command: Command): void {
  const { noun = "" } = command;
  if (/^(?:monsters?|fight)$/.test(noun)) return question(play, { ...command, noun: "monster" });
  if (/^(?:marbles?|coins?|money|gold|treasure|loot|items?|clues?|secrets?|(?:secret|hidden) .+)$/.test(noun))
    return search(play, { verb: "search", said: "search" });
  const name = noun.replace(/^(?:missing|lost|last) /, "");
  const lost = ALL_THINGS.find((id) => THINGS[id].kind === "keepsake" && THINGS[id].names.includes(name));
  if (!lost || play.hero.pack[lost]) directions(play, command);
  else if (command.said.startsWith("where") || !tryAction(play, { ...command, verb: "search" }))
    play.say(...questList(play.hero));
}
