// Playing out what the world's data says: talk, searches and puzzles.
import { blue, bold, green, red } from "../../api/index.ts";
import type { Scene } from "../world/details.ts";
import { MARBLE, MARBLES } from "../world/quests.ts";
import { addTo, marblesFound, markDone, type Pack, partWith, sceneFor, thingsIn } from "./hero.ts";
import { receive } from "./pack.ts";
import type { Play } from "./play.ts";
import { gainExperience, gains } from "./progress.ts";
import { describe, relocate } from "./travel.ts";
import { contentsOf } from "./wording.ts";

/** Plays the first scene that is possible, and returns whether there was one. */
export function perform(play: Play, scenes: Scene[]): boolean {
  const { hero } = play;
  const scene = sceneFor(hero, scenes);
  if (!scene) return false;
  const { sets, clears = [], takes, hurts, goes } = scene;
  play.say(...scene.text.split("\n").map((line) => (line === "THE END" ? bold(line) : blue(line))));
  hero.done = hero.done.filter((flag) => !clears.includes(flag));
  if (sets) markDone(hero, sets);
  if (takes) partWith(hero, takes);
  if (sets?.startsWith(MARBLE)) play.say(green(`That is ${marblesFound(hero)} of ${MARBLES.length}.`));
  grant(play, scene);
  if (hurts) {
    const damage = Math.min(hurts, hero.health - 1);
    hero.health -= damage;
    play.say(red(damage > 0 ? `-${damage} health.` : "It would hurt, if you had anything left to hurt."));
    play.stop = true;
  }
  if (goes) {
    relocate(play, goes, "rides off in the Dumb Waiter.", "climbs out of the Dumb Waiter.");
    describe(play);
  }
  return true;
}

function grant(play: Play, { gives = [], coins = 0, experience = 0 }: Scene): void {
  const given: Pack = {};
  for (const thing of gives) addTo(given, thing);
  if (gives.length > 0) play.say(green(`You now have ${contentsOf(given)}.`));
  for (const thing of thingsIn(given)) receive(play, thing, given[thing]);
  if (coins + experience > 0) play.say(green(`You get ${gains(coins, experience)}.`));
  play.hero.coins += coins;
  play.say(...gainExperience(play.hero, experience).map(green));
}
