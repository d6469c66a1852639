// The floors, joined up: where each room is, and where its exits lead.
import { DRAIN } from "./drain.ts";
import { MIND } from "./mind.ts";
import { SOFA } from "./sofa.ts";
import { TOWN } from "./town.ts";
import { DIRECTIONS, type Direction, type Floor, type Room } from "./types.ts";

export const START = "square";
export const INN = "inn";
export const SHOP = "shop";
export const FLOORS = [TOWN, DRAIN, SOFA, MIND];

export interface Place extends Room {
  id: string;
  floor: Floor;
  row: number;
  column: number;
  exits: Partial<Record<Direction, string>>;
}

const COLUMN_WIDTH = 12;

function placesOn(floor: Floor): Place[] {
  const cell = (line: number, column: number): string =>
    floor.plan[line]?.slice(column * COLUMN_WIDTH, (column + 1) * COLUMN_WIDTH) ?? "";
  const idAt = (line: number, column: number): string | undefined => /^[a-z]+/.exec(cell(line, column))?.[0];
  return Object.entries(floor.rooms).map(([id, room]) => {
    const word = new RegExp(`\\b${id}\\b`);
    const line = floor.plan.findIndex((text) => word.test(text));
    const column = (floor.plan[line]?.search(word) ?? 0) / COLUMN_WIDTH;
    const exits = {
      north: cell(line - 1, column).startsWith("|") ? idAt(line - 2, column) : undefined,
      east: cell(line, column).endsWith("-") ? idAt(line, column + 1) : undefined,
      south: cell(line + 1, column).startsWith("|") ? idAt(line + 2, column) : undefined,
      west: cell(line, column - 1).endsWith("-") ? idAt(line, column - 1) : undefined,
      up: room.up,
      down: room.down,
    };
    return { ...room, id, floor, row: line / 2, column, exits };
  });
}

export const PLACES: ReadonlyMap<string, Place> = new Map(
  FLOORS.flatMap(placesOn).map((place) => [place.id, place]),
);

export function placeOf(id: string): Place {
  const place = PLACES.get(id);
  if (!place) throw new Error(`The Deeps have no room called ${id}`);
  return place;
}

export function exitsOf(place: Place): Direction[] {
  return DIRECTIONS.filter((way) => place.exits[way]);
}
