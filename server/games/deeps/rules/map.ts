// The map of the floor that the hero is on, as far as they have seen it.
import { type Block, bold, grey, grid, heading, yellow } from "../../api/index.ts";
import { exitsOf, PLACES, type Place, SHOP } from "../world/atlas.ts";
import { exitsInWords } from "./describe.ts";
import { type Hero, hasDone } from "./hero.ts";

const LEGEND = ["@ you  ? not seen  ! monster", "R rest  $ shop  ^ way up  v way down"];

export function mapOf(hero: Hero, { floor }: Place): Block[] {
  const places = [...PLACES.values()].filter((place) => place.floor === floor);
  const seen = (id: string | undefined): boolean => id !== undefined && hero.seen.includes(id);
  const door = (place: Place | undefined, way: "east" | "south"): boolean =>
    place?.exits[way] !== undefined && (seen(place.id) || seen(place.exits[way]));
  const cell = (place: Place | undefined): string => {
    if (place?.id === hero.room) return bold(yellow("[@]"));
    if (place && seen(place.id)) return `[${markOf(hero, place)}]`;
    return place && exitsOf(place).some((way) => seen(place.exits[way])) ? grey(" ? ") : "   ";
  };
  const size = (side: "row" | "column"): { length: number } => ({
    length: Math.max(...places.map((place) => place[side])) + 1,
  });
  const lines = Array.from(size("row")).flatMap((_, row) => {
    const across = Array.from(size("column"), (_, column) =>
      places.find((place) => place.row === row && place.column === column),
    );
    return [
      across.map((place) => cell(place) + (door(place, "east") ? "──" : "  ")).join(""),
      across.map((place) => (door(place, "south") ? " │   " : "     ")).join(""),
    ];
  });
  const words = places
    .filter(({ id }) => seen(id))
    .map(
      (place) =>
        `${place.name}${place.id === hero.room ? " (you are here)" : ""}: ${exitsInWords(hero, place)}`,
    );
  const drawn = lines.map((line) => line.trimEnd()).filter(Boolean);
  return [heading(floor.name), grid([...drawn, ...LEGEND.map(grey)], words)];
}

function markOf(hero: Hero, { id, monster, rest, up, down }: Place): string {
  if (monster && !hasDone(hero, `beat:${id}`)) return "!";
  if (rest) return "R";
  if (id === SHOP) return "$";
  return down ? "v" : up ? "^" : " ";
}
