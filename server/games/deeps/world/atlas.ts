// Joins up the floors, and says where each room is and where its exits lead.
import { type Position, readPlan } from "../../adventure/index.ts";
import { type Floor, type Pastime, pastimesOf, type Room, type Scenery, sceneryOf } from "./details.ts";
import { DRAIN } from "./drain.ts";
import { MIND } from "./mind.ts";
import { SOFA } from "./sofa.ts";
import { TOWN } from "./town.ts";

export const START = "square";
export const INN = "inn";
export const SHOP = "shop";
export const FLOORS = [TOWN, DRAIN, SOFA, MIND];

export interface Place extends Room, Position<string> {
  floor: Floor;
  scenery: Scenery[];
  pastimes: Pastime[];
}

const COLUMN_WIDTH = 12;

function placesOn(floor: Floor): Place[] {
  const positions = readPlan(floor.plan, COLUMN_WIDTH, String);
  return Object.entries(floor.rooms).map(([id, room]) => {
    const position = positions.find((each) => each.id === id);
    if (!position) throw new Error(`The room ${id} is not on the plan of ${floor.name}.`);
    const { up, down, details, discovery } = room;
    const contents = { scenery: sceneryOf(details, discovery), pastimes: pastimesOf(details) };
    return { ...room, ...position, ...contents, floor, exits: { ...position.exits, up, down } };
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
