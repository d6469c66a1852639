// The shortest way for a hero to get somewhere.
import { exitsOf, type Place, placeOf } from "../world/atlas.ts";
import { isShut } from "./describe.ts";
import type { Hero } from "./hero.ts";
import { sceneFor } from "./scenes.ts";

/** Each command that leads out of a place, and where to. */
function waysFrom(hero: Hero, place: Place): [string, string | undefined][] {
  const open = exitsOf(place).filter((way) => !isShut(hero, place, way));
  return [
    ...open.map((way): [string, string | undefined] => [way, place.exits[way]]),
    ...(place.actions ?? []).map(({ command, scenes }): [string, string | undefined] => [
      command,
      sceneFor(hero, scenes)?.goes,
    ]),
  ];
}

/** The commands that lead to the nearest such place. */
export function routeTo(hero: Hero, isGoal: (place: Place) => boolean): string[] | undefined {
  const routes = new Map<string, string[]>([[hero.room, []]]);
  for (const [id, route] of routes) {
    const place = placeOf(id);
    if (isGoal(place)) return route;
    for (const [command, next] of waysFrom(hero, place))
      if (next && !routes.has(next)) routes.set(next, [...route, command]);
  }
  return undefined;
}
