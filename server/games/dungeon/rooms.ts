// The Undermuddle: 25 rooms on a grid, and the doors between them. Saved rounds hold room numbers,
// counted in reading order, so rooms may be rewritten but not moved.
import type { Room } from "./features.ts";
import { FAR_NORTH } from "./rooms/far-north.ts";
import { FAR_SOUTH } from "./rooms/far-south.ts";
import { MIDDLE } from "./rooms/middle.ts";
import { NORTH } from "./rooms/north.ts";
import { SOUTH } from "./rooms/south.ts";

export const ROOMS: readonly Room[] = [...FAR_NORTH, ...NORTH, ...MIDDLE, ...SOUTH, ...FAR_SOUTH];

export const WIDTH = 5;
/** The Doormat. The way out is to its south. */
export const ENTRANCE = 22;

/** Each `o` is a room, and each line between two a door. */
const PLAN = [
  "o-o-o o-o",
  "|   | | |",
  "o-o o-o o",
  "| |   | |",
  "o o-o-o-o",
  "|   |   |",
  "o-o-o o-o",
  "|   | | |",
  "o-o-o-o o",
];

const DIRECTIONS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
export type Direction = keyof typeof DIRECTIONS;

/** Undefined where there is a wall. */
export function roomTowards(room: number, direction: Direction): number | undefined {
  const [dx, dy] = DIRECTIONS[direction];
  const door = PLAN[2 * Math.floor(room / WIDTH) + dy]?.[2 * (room % WIDTH) + dx];
  return door === "-" || door === "|" ? room + dx + dy * WIDTH : undefined;
}

export function exitsOf(room: number): Direction[] {
  return (["north", "east", "south", "west"] as const).filter((way) => roomTowards(room, way) !== undefined);
}

export function isDirection(way: string): way is Direction {
  return Object.hasOwn(DIRECTIONS, way);
}

export function roomAt(room: number): Room {
  const found = ROOMS[room];
  if (!found) throw new RangeError(`There is no room ${room}.`);
  return found;
}

/** Its name within a sentence: "the Doormat". */
export function placeOf(room: number): string {
  return roomAt(room).name.replace("The", "the");
}

/** A shortest walk from `start` to each room, the nearest first. */
export function routesFrom(start: number): Map<number, Direction[]> {
  const routes = new Map<number, Direction[]>([[start, []]]);
  for (const [room, route] of routes) {
    for (const way of exitsOf(room)) {
      const next = roomTowards(room, way) ?? room;
      if (!routes.has(next)) routes.set(next, [...route, way]);
    }
  }
  return routes;
}

/** As the crow flies: "north-west". */
export function bearing(from: number, to: number): string {
  const down = Math.sign(Math.floor(to / WIDTH) - Math.floor(from / WIDTH));
  const across = Math.sign((to % WIDTH) - (from % WIDTH));
  return [["north", "", "south"][down + 1], ["west", "", "east"][across + 1]].filter(Boolean).join("-");
}
