// Tells a player what they can do next, by the buttons at each prompt and by hints. Everything that the game needs can
// be reached from the buttons.
import { waysOut } from "../../adventure/index.ts";
import { blue, type Choice, grey, yellow } from "../../api/index.ts";
import { type Place, placeOf, SHOP } from "../world/atlas.ts";
import { MONSTERS, type Monster } from "../world/monsters.ts";
import type { Step } from "../world/quests.ts";
import { THINGS } from "../world/things.ts";
import { TOWN } from "../world/town.ts";
import { advice, foeOf, monsterHere } from "./fighters.ts";
import { type Fight, type Hero, hasDone, levelOf, maxHealthOf, stockFor, thingsIn } from "./hero.ts";
import { routeTo } from "./map.ts";
import { inSight } from "./nouns.ts";
import { isUpgrade, supplies } from "./pack.ts";
import type { Play } from "./play.ts";
import { nextStep } from "./progress.ts";
import { commandsHere } from "./travel.ts";
import { button } from "./wording.ts";

const MORE = ["look", "map", "quests", "inventory", "stats", "use", "wear", "drop", "give"];

export function choicesFor(play: Play): Choice[] {
  const { hero, place } = play;
  const when = (holds: unknown, command: string): string[] => (holds ? [command] : []);
  if (foeOf(play)) {
    const fighting = ["attack", "block", "dodge", "shout", "flee"].map((command) => button(command));
    const use = { label: "Use", value: "use", disabled: supplies(hero).length === 0 };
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

interface Hint {
  why: string;
  commands: string[];
}

export function hint(play: Play): void {
  const { hero } = play;
  const foe = foeOf(play);
  if (foe && hero.fight) return tell(play, fightHint(hero, foe, hero.fight));
  const step = nextStep(hero);
  const first = step.command && hero.room === step.room ? undefined : preparation(hero, step);
  if (first) return tell(play, first);
  if (step.nudge && hero.room === step.room && hero.nudged !== step.flag) {
    hero.nudged = step.flag;
    return play.say(blue(`${step.aim} ${step.nudge}`), grey("Ask for another hint to be told the answer."));
  }
  const way = errand(hero, step.aim, ({ id }) => id === step.room, step.command ?? "attack");
  tell(play, way ?? { why: step.aim, commands: ["map"] });
}

function tell(play: Play, { why, commands }: Hint): void {
  play.say(blue(why), yellow(`Try: ${commands.join(", ")}`));
}

/** The way to a place, or the command once the hero is there. */
function errand(
  hero: Hero,
  why: string,
  isGoal: (place: Place) => boolean,
  command: string,
): Hint | undefined {
  const route = routeTo(hero, isGoal);
  return route && { why, commands: route.length > 0 ? route : [command] };
}

function fightHint(hero: Hero, monster: Monster, fight: Fight): Hint {
  const { answer, why } = advice(monster, fight);
  const food = thingsIn(hero.pack).findLast((thing) => THINGS[thing].kind === "food");
  if (food && answer === "attack" && hero.health * 3 <= maxHealthOf(hero))
    return {
      why: "You are badly hurt, and this is a good round to eat in.",
      commands: [`eat ${THINGS[food].name}`],
    };
  return { why, commands: [answer] };
}

/** What ought to come before the step: gear, rest or practice. */
function preparation(hero: Hero, step: Step): Hint | undefined {
  const { monster } = placeOf(step.room);
  const boss = monster && !step.command && MONSTERS[monster].proper ? MONSTERS[monster] : undefined;
  const spare = thingsIn(hero.pack).find((thing) => isUpgrade(hero, thing));
  if (spare) return { why: "There is better gear in your pack.", commands: [`wear ${THINGS[spare].name}`] };
  const bargain = stockFor(hero).findLast(
    (thing) => isUpgrade(hero, thing) && THINGS[thing].price <= hero.coins,
  );
  if (bargain && (boss || placeOf(hero.room).floor === TOWN)) {
    const { name } = THINGS[bargain];
    const why = `You can afford a ${name}, from the shop in town.`;
    return errand(hero, why, ({ id }) => id === SHOP, `buy ${name}`);
  }
  if (hero.health < maxHealthOf(hero) * (boss ? 0.75 : 0.5)) {
    const why = "You are hurt. Walking mends a little, and a rest mends everything.";
    return errand(hero, why, ({ rest }) => rest !== undefined, "rest");
  }
  if (!boss || levelOf(hero) >= boss.stats.level) return undefined;
  const isPractice = ({ id, monster: kind }: Place): boolean =>
    !!kind && !MONSTERS[kind].proper && !hasDone(hero, `beat:${id}`);
  const why = `The guardian is a match for level ${boss.stats.level}. Find some practice first.`;
  return errand(hero, why, isPractice, "attack");
}
