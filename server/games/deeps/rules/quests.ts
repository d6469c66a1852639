// How far a hero has got with each quest.
import { type Block, blue, bold, green, grey, item, magenta } from "../../api/index.ts";
import { FIRST_STEP, LAST_STEP, QUESTS, type Quest, type Step } from "../world/quests.ts";
import { type Hero, hasDone, hasEnded } from "./hero.ts";
import { Play } from "./play.ts";
import { postDeed } from "./traces.ts";

export function isFinished(hero: Hero, { steps }: Quest): boolean {
  return steps.slice(-1).every(({ flag }) => hasDone(hero, flag));
}

function isKnown(hero: Hero, { heard = [], steps }: Quest): boolean {
  return heard.some((flag) => hasDone(hero, flag)) || steps.some(({ flag }) => hasDone(hero, flag));
}

function stepOf(hero: Hero, quest: Quest): Step | undefined {
  if (isFinished(hero, quest)) return undefined;
  const furthest = quest.steps.findLastIndex(({ flag }) => hasDone(hero, flag));
  return quest.steps.find(({ flag, needed }, at) => at > furthest || (needed && !hasDone(hero, flag)));
}

export function nextStep(hero: Hero): Step {
  if (!hasDone(hero, FIRST_STEP.flag) && !hasEnded(hero)) return FIRST_STEP;
  const steps = QUESTS.flatMap((quest) => stepOf(hero, quest) ?? []);
  // What can be done on the spot comes first, but a marble is not given away before its turn.
  const here = steps.find(({ room, command }) => room === hero.room && command && command !== "search");
  return here ?? steps[0] ?? LAST_STEP;
}

export function questList(hero: Hero): Block[] {
  const known = QUESTS.filter((quest) => isKnown(hero, quest));
  const unheard = QUESTS.length - known.length;
  const lines = known.map((quest) => {
    const step = stepOf(hero, quest);
    return step
      ? item("[ ]", `${bold(quest.name)}: ${step.aim}`)
      : item(green("[x]"), `${quest.name}: done.`);
  });
  const next = nextStep(hero);
  return [
    ...lines,
    ...(next === FIRST_STEP || next === LAST_STEP ? [blue(next.aim)] : []),
    ...(unheard > 0
      ? [grey(`There ${unheard > 1 ? "are" : "is"} ${unheard} that you have yet to hear of.`)]
      : []),
  ];
}

/** Tells of the quests that this move began or finished. */
export function noteQuests(play: Play, before: Hero): void {
  const { hero } = play;
  if (hero.done.at(-1) === before.done.at(-1) && hero.seen.length === before.seen.length) return;
  for (const quest of QUESTS) {
    if (isFinished(hero, quest) && !isFinished(before, quest)) {
      play.say(bold(green(`Quest done: ${quest.name}.`)));
      play.announce(`has finished a quest: ${quest.name}.`);
      postDeed(play, quest.deed);
    } else if (isKnown(hero, quest) && !isKnown(before, quest))
      play.say(`${bold(magenta(`New quest: ${quest.name}.`))} ${grey("(quests)")}`);
  }
}
