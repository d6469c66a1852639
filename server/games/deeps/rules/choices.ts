// The buttons at each prompt. Everything that the game needs can be reached from them.
import type { Choice } from "../../api/index.ts";
import { exitsOf } from "../world/atlas.ts";
import { commandsHere } from "./describe.ts";
import { monsterHere } from "./foe.ts";
import { thingsIn } from "./hero.ts";
import { supplies } from "./pack.ts";
import type { Play } from "./play.ts";
import { button } from "./wording.ts";

export const MORE = ["look", "map", "quests", "inventory", "stats", "use", "wear", "drop", "give"];

export function choicesFor(play: Play): Choice[] {
  const { hero, place } = play;
  const when = (holds: unknown, command: string): string[] => (holds ? [command] : []);
  if (hero.fight) {
    const fighting = ["attack", "block", "dodge", "shout", "flee"].map((command) => button(command));
    const use = { ...button("use"), disabled: supplies(hero).length === 0 };
    return [...fighting, use, button("examine monster", "Examine"), button("hint")];
  }
  return [
    ...exitsOf(place),
    ...when(place.local, "talk"),
    ...when(monsterHere(play), "attack"),
    ...when(thingsIn(play.site.pile).length > 0, "take"),
    ...commandsHere(play),
    "examine",
    "search",
    "hint",
    "more",
  ].map((command) => button(command));
}
