// The map of the floor that the hero is on, as far as they have seen it.
import { drawMap } from "../../adventure/index.ts";
import { type Block, bold, grey, grid, heading, yellow } from "../../api/index.ts";
import { PLACES, type Place, SHOP } from "../world/atlas.ts";
import { exitsInWords } from "./describe.ts";
import { type Hero, hasDone } from "./hero.ts";

const LEGEND = ["@ you  ? not seen  ! monster", "R rest  $ shop  ^ way up  v way down"];

export function mapOf(hero: Hero, { floor }: Place): Block[] {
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
