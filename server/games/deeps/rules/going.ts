// The many ways of saying where to go.

import { findNoun, type Way } from "../../adventure/index.ts";
import { blue } from "../../api/index.ts";
import { exitsOf, PLACES, placeOf } from "../world/atlas.ts";
import { TOWN } from "../world/town.ts";
import { DIRECTIONS, type Direction } from "../world/types.ts";
import { idle } from "./idle.ts";
import { examine } from "./looking.ts";
import type { Play } from "./play.ts";
import { routeTo } from "./routes.ts";
import { meaningOf, mentionsAny } from "./scope.ts";
import { walk, wayBack } from "./travel.ts";
import type { Order } from "./verbs.ts";
import { joined } from "./wording.ts";

/** What the ways up and down are called in the rooms that have them. */
const STAIRS = /chain|hole|canyon|grating|zip|doorway|trapdoor/;

const OTHER_NAMES: Record<string, string[]> = {
  square: ["town", "settling"],
  inn: ["home", "bed"],
  trap: ["drain"],
  crack: ["sofa"],
  threshold: ["mind"],
  throne: ["remote controller"],
  lair: ["dragon", "later"],
  shop: ["store"],
  hall: ["museum"],
};

const LANDMARKS = [...PLACES.values()].map((place) => ({
  place,
  names: [place.name, place.id, ...(place.local?.names.split("/") ?? []), ...(OTHER_NAMES[place.id] ?? [])],
}));

function directionOf(play: Play, way: string | undefined): Direction | undefined {
  return way === "back" || way === "out" ? wayBack(play) : DIRECTIONS.find((direction) => direction === way);
}

function stairsOf({ place }: Play, { verb, said, noun, direction }: Order): Direction | undefined {
  if (direction === "in" && place.down) return "down";
  if (direction || (noun ? !STAIRS.test(noun) : verb !== "climb")) return undefined;
  if (said === "ascend" || said === "descend") return said === "ascend" ? "up" : "down";
  return place.down ? "down" : place.up ? "up" : undefined;
}

export function go(play: Play, order: Order): void {
  const way = directionOf(play, order.direction) ?? stairsOf(play, order);
  const problem = order.direction ? "You can't go that way." : "Which way?";
  if (way) walk(play, way);
  else if (order.noun && !isPassage(play, order)) directions(play, order);
  else play.refuse(`${problem} You can go ${joined(exitsOf(play.place), "or")}.`);
}

/** Walks where a piece of scenery leads. Returns whether the order was to go by one. */
export function followLead(play: Play, { verb, noun = "" }: Order): boolean {
  const { lead } = play.place;
  if (!lead || !["go", "enter", "climb", "follow", "take", "use"].includes(verb)) return false;
  if (!mentionsAny(noun, lead.names)) return false;
  walk(play, lead.way);
  return true;
}

/** Scenery that is gone into or along, such as a pipe, does not say which exit is meant. */
function isPassage(play: Play, { verb, noun = "" }: Order): boolean {
  return verb === "go" && meaningOf(play, noun)?.kind === "scenery" && !findNoun(noun, LANDMARKS);
}

export function jump(play: Play, order: Order): void {
  if (order.direction || stairsOf(play, order) === "down") go(play, order);
  else idle(play, order);
}

export function leave(play: Play, order: Order): void {
  const home = order.said === "go home";
  go(play, { verb: "go", said: "go", ...(home ? { noun: "home" } : wayBack(play) && { direction: "back" }) });
}

/** Tells the way to a room that the hero has seen, or to anywhere in town. */
export function directions(play: Play, order: Order): void {
  const { hero } = play;
  const { verb, noun = "" } = order;
  const found = findNoun(noun, LANDMARKS);
  const near = meaningOf(play, noun);
  if (
    !found ||
    (near &&
      (verb === "climb" || (verb === "enter" && near.kind === "local") || !found.thing.names.includes(noun)))
  )
    return idle(play, order);
  const { id, floor } = found.thing.place;
  const route =
    floor === TOWN || hero.seen.includes(id) ? routeTo(hero, (place) => place.id === id) : undefined;
  const step = route?.length === 1 && verb !== "find" && directionOf(play, route[0]);
  if (step) walk(play, step);
  else if (route?.length) play.say(blue(`The way there is: ${route.join(", ")}.`));
  else if (route) play.say(blue("You are there already. That was quick."));
  else if (near) idle(play, order);
  else play.say(blue("You have not found the way there yet. A hint may help."));
}

export function lookTowards(play: Play, way: Way): void {
  const direction = directionOf(play, way);
  const next = direction && play.place.exits[direction];
  if (next)
    play.say(blue(`That way lies ${play.hero.seen.includes(next) ? placeOf(next).name : "somewhere new"}.`));
  else
    examine(play, {
      verb: "examine",
      said: "look",
      noun: way === "up" ? "ceiling" : way === "down" ? "floor" : "wall",
    });
}
