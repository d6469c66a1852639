// The Undermuddle: 25 rooms on a grid, and the doors between them. Saved rounds hold room numbers,
// counted in reading order, so rooms may be rewritten but not moved.
import {
  type Answers,
  type Direction,
  detailsOf,
  type Feature,
  outline,
  type Position,
  readPlan,
  shortestRoutes,
  waysOut,
} from "../adventure/index.ts";
import { FAR_NORTH } from "./rooms/far-north.ts";
import { FAR_SOUTH } from "./rooms/far-south.ts";
import { MIDDLE } from "./rooms/middle.ts";
import { NORTH } from "./rooms/north.ts";
import { SOUTH } from "./rooms/south.ts";

/** The Doormat. The way out is to its south. */
export const ENTRANCE = 22;

const PLAN = [
  "0---1---2   3---4",
  "|       |   |   |",
  "5---6   7---8   9",
  "|   |       |   |",
  "10  11--12--13--14",
  "|       |       |",
  "15--16--17  18--19",
  "|       |   |   |",
  "20--21--22--23  24",
];

export interface Room extends Position<number> {
  name: string;
  text: string;
  /** The answer to "why" about anything in the room. */
  why: string;
  /** The answers to verbs with no noun. For any other verb, the first feature that has an answer gives it. */
  answers: Answers;
  features: Feature[];
}

/** Under a room's name and text comes its `why`. The rest is written as for a thing: see adventure/scenery.ts. */
const WRITTEN = outline(FAR_NORTH + NORTH + MIDDLE + SOUTH + FAR_SOUTH);

export const ROOMS: readonly Room[] = readPlan(PLAN, 4, Number).map((position) => {
  const room = WRITTEN[position.id];
  const [why, ...details] = room?.children ?? [];
  if (!room || why?.key !== "why") throw new Error(`Room ${position.id} needs a name, a text and a why.`);
  const { answers, parts } = detailsOf(details);
  return { ...position, name: room.key, text: room.text, why: why.text, answers, features: parts };
});

export function roomAt(room: number): Room {
  const found = ROOMS[room];
  if (!found) throw new RangeError(`There is no room ${room}.`);
  return found;
}

/** Returns undefined where there is a wall. */
export function roomTowards(room: number, direction: Direction): number | undefined {
  return roomAt(room).exits[direction];
}

export function exitsOf(room: number): Direction[] {
  return waysOut(roomAt(room));
}

/** The room's name within a sentence, such as "the Doormat". */
export function placeOf(room: number): string {
  return roomAt(room).name.replace("The", "the");
}

/** A shortest walk from `start` to each room, the nearest first. */
export function routesFrom(start: number): Map<number, string[]> {
  return new Map(shortestRoutes(start, (room) => roomAt(room).exits));
}

/** The direction in a straight line, such as "north-west". */
export function bearing(from: number, to: number): string {
  const down = Math.sign(roomAt(to).row - roomAt(from).row);
  const across = Math.sign(roomAt(to).column - roomAt(from).column);
  return [["north", "", "south"][down + 1], ["west", "", "east"][across + 1]].filter(Boolean).join("-");
}
