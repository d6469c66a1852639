// Joins up the floors, and says where each room is and where its exits lead.
import { outline, type Position, readPlan } from "../../adventure/index.ts";
import {
  type Floor,
  type Pastime,
  pastimesOf,
  type Room,
  type Scene,
  type Scenery,
  sceneryOf,
  scenesOf,
} from "./details.ts";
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
  name: string;
  /** The first of these that is possible describes the room. The last is `text`. */
  texts: Scene[];
  text: string;
  scenery: Scenery[];
  pastimes: Pastime[];
}

const COLUMN_WIDTH = 12;

function placesOn(floor: Floor): Place[] {
  const positions = readPlan(floor.plan, COLUMN_WIDTH, String);
  return Object.entries(floor.rooms).map(([id, room]) => {
    const position = positions.find((each) => each.id === id);
    const [prose] = outline(room.prose);
    if (!position || !prose) throw new Error(`The room ${id} needs its prose, and a place on the plan.`);
    const words = { name: prose.key, text: prose.text, texts: scenesOf(prose) };
    const contents = {
      scenery: sceneryOf(prose.children, room.discovery),
      pastimes: pastimesOf(prose.children),
    };
    const exits = { ...position.exits, up: room.up, down: room.down };
    return { ...room, ...position, ...words, ...contents, floor, exits };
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
