// Commands about getting from room to room.

import { findNoun, type Way } from "../adventure/index.ts";
import { red } from "../api/index.ts";
import { CHARACTERS } from "./characters.ts";
import { missing } from "./clues.ts";
import {
  type Direction,
  ENTRANCE,
  exitsOf,
  isDirection,
  placeOf,
  ROOMS,
  roomAt,
  roomTowards,
  routesFrom,
} from "./rooms.ts";
import { canLeave, move, type Round } from "./rules.ts";
import { type Reply, type Scene, said } from "./scene.ts";
import { tell } from "./screens.ts";
import { THINGS } from "./things.ts";

/** A room goes by its name, and by whoever is in it. */
const PLACES = ROOMS.map(({ name }, room) => ({
  room,
  names: [
    name,
    name.replace(/ of .*/, ""),
    ...CHARACTERS.filter((character) => character.room === room).flatMap(({ names }) => names.slice(0, 2)),
    ...(room === ENTRANCE ? ["start", "entrance", "exit", "way out", "home", "town"] : []),
  ],
}));

export function played(round: Round): Reply {
  return { round, blocks: tell(round) };
}

export function walk({ round, back }: Scene, way: Way): Reply {
  if (way === "back")
    return back ? step(round, back) : said(`You cannot think which way you came. ${exitList(round)}`);
  if (isDirection(way)) return step(round, way);
  if (way === "out" || (way === "up" && round.room === ENTRANCE)) return leave(round);
  if (way === "in" && round.room === ENTRANCE) return step(round, "north");
  const { features } = roomAt(round.room);
  const climbable =
    way === "up" ? features : features.filter(({ names }) => way === "down" && names.includes("floor"));
  const climbed = climbable.find(({ answers }) => answers.climb)?.answers.climb;
  const why = ["left", "right", "forward"].includes(way)
    ? "Down here one steers by the compass."
    : "You can't go that way.";
  return { ...(climbed ? said(climbed) : { blocks: [red(`${why} ${exitList(round)}`)] }), failed: true };
}

function step(round: Round, direction: Direction): Reply {
  const next = move(round, direction);
  if (next) return played(next);
  const door = round.room === ENTRANCE && direction === "south";
  const why = door ? "The door wants all three things first." : exitList(round);
  return { blocks: [red(`You can't go that way. ${why}`)], failed: true };
}

/** Through the door, if this is the door and it will open. */
export function leave(round: Round): Reply {
  if (canLeave(round)) return step(round, "south");
  if (round.room !== ENTRANCE) return said(`There is only one way out. ${routeTo(ENTRANCE, round)}`);
  const wanted = missing(round).map((thing) => THINGS[thing].the);
  return said(
    `The door counts its hooks, and stays shut. It wants all three things at once, and you still need ${new Intl.ListFormat("en-GB").format(wanted)}.`,
  );
}

export function placeNamed(noun: string): number | undefined {
  const found = findNoun(noun, PLACES);
  return found && found.fit !== "partly" && found.others.length === 0 ? found.thing.room : undefined;
}

/** A room next door is walked to. For any other, the player gets directions. */
export function goTo(room: number, round: Round): Reply {
  const way = exitsOf(round.room).find((exit) => roomTowards(round.room, exit) === room);
  return way ? step(round, way) : said(routeTo(room, round));
}

export function routeTo(room: number, round: Round): string {
  if (room === round.room)
    return `This is ${placeOf(room)}. ${room === ENTRANCE ? "The way out is south." : "You have arrived."}`;
  return `For ${placeOf(room)}, go ${routesFrom(round.room).get(room)?.join(", ")}.`;
}

export function lookTowards(round: Round, direction: Direction): string {
  const next = roomTowards(round.room, direction);
  if (round.room === ENTRANCE && direction === "south")
    return "To the south is the door with three hooks, and the way out.";
  if (next === undefined) return `To the ${direction} is a wall, and it means to stay one.`;
  return `To the ${direction} is ${round.seen.includes(next) ? placeOf(next) : "a way that you have not been yet"}.`;
}

export function exits(round: Round): Reply {
  const ways: Direction[] = round.room === ENTRANCE ? [...exitsOf(round.room), "south"] : exitsOf(round.room);
  return { blocks: ways.map((way) => lookTowards(round, way)) };
}

export function exitList(round: Round): string {
  return `Exits: ${[...exitsOf(round.room), ...(canLeave(round) ? ["south"] : [])].join(", ")}.`;
}
