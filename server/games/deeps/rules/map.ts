// What a hero knows of the way: the shortest route to a place, and the map of their floor.
import { drawMap, shortestRoutes, waysOut } from "../../adventure/index.ts";
import { type Block, bold, grey, grid, heading, yellow } from "../../api/index.ts";
import { PLACES, type Place, placeOf, SHOP } from "../world/atlas.ts";
import { type Hero, hasDone, sceneFor } from "./hero.ts";
import type { Play } from "./play.ts";
import { exitsInWords, isShut } from "./travel.ts";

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

const LEGEND = ["@ you  ? not seen  ! monster", "R rest  $ shop  ^ way up  v way down"];

export function mapOf({ hero, place: { floor } }: Play): Block[] {
  const places = [...PLACES.values()].filter((place) => place.floor === floor);
  const drawing = drawMap(places, hero.seen, (place) => signOf(hero, place));
  const words = places
    .filter(({ id }) => hero.seen.includes(id))
    .map(
      (place) =>
        `${place.name}${place.id === hero.room ? " (you are here)" : ""}: ${exitsInWords(hero, place)}`,
    );
  return [heading(floor.name), grid([...drawing, ...LEGEND.map(grey)], words)];
}

function signOf(hero: Hero, { id, monster, rest, up, down }: Place): string {
  if (id === hero.room) return bold(yellow("[@]"));
  if (monster && !hasDone(hero, `beat:${id}`)) return "[!]";
  if (rest) return "[R]";
  if (id === SHOP) return "[$]";
  return down ? "[v]" : up ? "[^]" : "[ ]";
}
