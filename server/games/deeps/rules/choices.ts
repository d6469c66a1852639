// The buttons at each prompt. Everything that the game needs can be reached from them.
import { waysOut } from "../../adventure/index.ts";
import { type Choice, grey } from "../../api/index.ts";
import { commandsHere } from "./describe.ts";
import { foeOf } from "./fighters.ts";
import { monsterHere } from "./foe.ts";
import { thingsIn } from "./hero.ts";
import { inSight } from "./nouns.ts";
import { supplies } from "./pack.ts";
import type { Play } from "./play.ts";
import { button } from "./wording.ts";

const MORE = ["look", "map", "quests", "inventory", "stats", "use", "wear", "drop", "give"];

export function choicesFor(play: Play): Choice[] {
  const { hero, place } = play;
  const when = (holds: unknown, command: string): string[] => (holds ? [command] : []);
  if (foeOf(play)) {
    const fighting = ["attack", "block", "dodge", "shout", "flee"].map((command) => button(command));
    const use = { ...button("use"), disabled: supplies(hero).length === 0 };
    return [...fighting, use, button("examine monster", "Examine"), button("hint"), button("people")];
  }
  return [
    ...waysOut(place),
    ...when(place.local, "talk"),
    ...when(monsterHere(play), "attack"),
    ...when(thingsIn(play.roomState.pile).length > 0, "take"),
    ...commandsHere(play),
    "examine",
    "search",
    "hint",
    "more",
    "people",
  ].map((command) => button(command));
}

export function offerMore(play: Play): void {
  const choices = MORE.map((command) => button(command));
  play.ask(`You can: ${MORE.join(", ")}.`, choices);
}

export function listOptions(play: Play): void {
  const commands = [...(play.place.local ? ["talk"] : []), ...commandsHere(play), "search"];
  const sights = inSight(play).map(({ names }) => names[0] ?? "");
  play.say(`Here you can: ${commands.join(", ")}.`, `You can examine: ${sights.join(", ")}.`);
  play.say(grey("Type hint for the next step, or help for the rules."));
}
