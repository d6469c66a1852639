// Finds the shortest way for a hero to get somewhere.
import { shortestRoutes, waysOut } from "../../adventure/index.ts";
import { type Place, placeOf } from "../world/atlas.ts";
import { isShut } from "./describe.ts";
import type { Hero } from "./hero.ts";
import { sceneFor } from "./scenes.ts";

/** Maps each command that leads out of a place to where it leads. */
function waysFrom(hero: Hero, place: Place): Record<string, string | undefined> {
  const open = waysOut(place).filter((way) => !isShut(hero, place, way));
  return Object.fromEntries([
    ...open.map((way) => [way, place.exits[way]]),
    ...(place.actions ?? []).map(({ command, scenes }) => [command, sceneFor(hero, scenes)?.goes]),
  ]);
}

/** Returns the commands that lead to the nearest such place. */
export function routeTo(hero: Hero, isGoal: (place: Place) => boolean): string[] | undefined {
  for (const [id, route] of shortestRoutes(hero.room, (from) => waysFrom(hero, placeOf(from))))
    if (isGoal(placeOf(id))) return route;
  return undefined;
}
