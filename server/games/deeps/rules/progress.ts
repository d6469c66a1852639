// How a hero gets on: their quests, their experience, and what a beaten monster is worth to each who fought it.

import { capital, joined } from "../../adventure/index.ts";
import { type Block, blue, bold, count, green, grey, item, magenta } from "../../api/index.ts";
import type { Monster } from "../world/monsters.ts";
import { FIRST_STEP, LAST_STEP, QUESTS, type Quest, type Step } from "../world/quests.ts";
import { alliesOf, finishBout, finishFight } from "./fighters.ts";
import { type Hero, hasDone, hasEnded, levelOf, markDone, maxHealthOf } from "./hero.ts";
import { Play } from "./play.ts";
import { BOUNTY, bountyOf, dayOf, postDeed } from "./traces.ts";
import { the } from "./wording.ts";

function isFinished(hero: Hero, { steps }: Quest): boolean {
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

/** The part of its experience that a kind of monster gives at each kill. After these it gives none. */
const DWINDLING = [1, 1, 0.75, 0.5, 0.25];

/** Returns what to tell the hero, if they have gone up a level. */
export function gainExperience(hero: Hero, amount: number): string[] {
  const before = levelOf(hero);
  hero.experience += amount;
  if (levelOf(hero) === before) return [];
  hero.health = maxHealthOf(hero);
  return [`You reach level ${levelOf(hero)}! You have ${hero.health} health, and all of it is working.`];
}

export function gains(coins: number, experience: number): string {
  return joined([
    ...(coins > 0 ? [count(coins, "coin")] : []),
    ...(experience > 0 ? [`${experience} experience`] : []),
  ]);
}

function experienceFor(monster: Monster, kills: number): number {
  if (monster.traits.includes("returns")) return monster.stats.experience;
  const part = monster.guardian ? Number(kills === 0) : (DWINDLING[kills] ?? 0);
  return Math.ceil(monster.stats.experience * part);
}

/** Ends a hero's fight as a win, and returns what to tell them. */
function reward(play: Play, hero: Hero, monster: Monster, share: number): string[] {
  const { now } = play;
  const id = play.place.monster ?? "";
  const kills = hero.kills[id] ?? 0;
  const experience = experienceFor(monster, kills);
  // A guardian's hoard is only there once for each hero.
  const coins = monster.guardian && kills > 0 ? Math.floor(share / 10) : share;
  const pinched = finishFight(hero);
  const bounty = bountyOf(now) === monster && hero.bounty !== dayOf(now) ? BOUNTY : undefined;
  markDone(hero, `beat:${hero.room}`);
  hero.kills[id] = kills + 1;
  hero.coins += coins + (bounty?.coins ?? 0);
  if (bounty) hero.bounty = dayOf(now);
  return [
    `You get ${gains(coins, experience) || "the satisfaction"}.`,
    ...(experience === 0 ? ["It has nothing left to teach you."] : []),
    ...(pinched > 0 ? [`You take back your ${count(pinched, "coin")}.`] : []),
    ...(bounty ? [`It was wanted today! The bounty is ${gains(bounty.coins, bounty.experience)}.`] : []),
    ...gainExperience(hero, experience + (bounty?.experience ?? 0)),
  ];
}

/** The hero has struck the last blow. Every fighter is rewarded, and the odd coins go to the hero. */
export function win(play: Play, monster: Monster): void {
  const { state, hero } = play;
  const allies = alliesOf(play);
  const share = Math.floor(monster.stats.coins / (allies.length + 1));
  for (const { player, ally } of allies) {
    const open = QUESTS.filter((quest) => !isFinished(ally, quest));
    const told = reward(play, ally, monster, share);
    for (const quest of open) if (isFinished(ally, quest)) told.push(`Quest done: ${quest.name}.`);
    state.setCharacter(player, ally);
    play.tell(player, [`You and ${play.name} have beaten ${the(monster)}.`, ...told].join(" "));
  }
  const [got = "", ...more] = reward(play, hero, monster, monster.stats.coins - share * allies.length);
  const shared = allies.length > 0 ? ` You share the spoils with ${count(allies.length, "other")}.` : "";
  finishBout(play);
  play.say(bold(green(`${capital(the(monster))} ${monster.dies}.`)), green(got + shared), ...more.map(green));
  play.announce(`has beaten ${the(monster)}.`);
  play.stop = true;
  if (monster.guardian) postDeed(play, `beat ${the(monster)}`);
  if (monster.traits.includes("returns"))
    postDeed(play, `beat Sequel number ${hero.kills[play.place.monster ?? ""]}`);
}
