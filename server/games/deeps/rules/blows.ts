// The hero's half of a round.
import { green, red } from "../../api/index.ts";
import type { Monster, Move } from "../world/monsters.ts";
import { THINGS } from "../world/things.ts";
import { wound } from "./fighters.ts";
import { type Answer, COUNTERS } from "./foe.ts";
import { type Fight, strengthOf } from "./hero.ts";
import type { Play } from "./play.ts";
import { the } from "./wording.ts";

export const MOST_OPENINGS = 2;

export interface Round {
  play: Play;
  monster: Monster;
  fight: Fight;
  /** What the monster does in this round. */
  move: Move | undefined;
}

const WELL_DONE: Record<Answer, string[]> = {
  attack: [],
  dodge: [
    "You step aside, and it hits the place where you were.",
    "You duck. It goes by like a bus.",
    "You are somewhere else when it arrives.",
    "You bend to tie a shoelace, at just the right moment.",
    "It misses you by a coat of paint.",
  ],
  block: [
    "You cover up, and it all rattles off you.",
    "You block every one, and one that was not coming.",
    "You hold firm until there are no more.",
    "It is like being a shed in a hailstorm. You are a good shed.",
  ],
  shout: [
    '"BOO!" That spoils it.',
    '"OI!" The rest is forgotten.',
    '"SAUSAGES!" Nobody could carry on after that.',
    '"SEVEN, TWELVE, FORTY, THREE!" The thread is quite lost.',
    '"LA LA LA, NOT LISTENING!" It works. It has always worked.',
  ],
};

export function hit({ play, monster }: Round, damage: number, how: string): void {
  wound(play, damage);
  play.say(`${how} ${the(monster)} for ${damage}.`);
  play.announce(`hits ${the(monster)} for ${damage}.`);
}

function roll({ hero, random }: Play): number {
  return random.int(1, 6) + strengthOf(hero);
}

export function strike(round: Round): void {
  const { play, monster, fight, move } = round;
  const openings = fight.openings + Number(move?.kind === "open");
  if (fight.tangled) {
    fight.tangled = false;
    return play.say(red("You spend the blow on getting free."));
  }
  fight.openings = 0;
  if (move?.kind === "guard") return;
  if (monster.traits.includes("feeds")) {
    wound(play, -roll(play));
    fight.fury += 1;
    return play.say(red("You hit it, and wonder if you should have. It grows. Blows only feed it."));
  }
  if (openings > 0) return hit(round, roll(play) * (openings + 1), `x${openings + 1}! You wallop`);
  if (monster.traits.includes("slippery"))
    return play.say(red("It shoots out from under your blow. You need an opening."));
  if (monster.traits.includes("shelled")) return hit(round, 1, "With no opening, you only scratch");
  hit(round, roll(play), "You hit");
}

/** Returns whether the answer stopped the move. */
export function counter(round: Round, answer: Answer): boolean {
  const { play, monster, fight, move } = round;
  if (!move || COUNTERS[move.kind] !== answer) return false;
  const told = play.random.pick(WELL_DONE[answer]);
  if (monster.traits.includes("feeds")) {
    play.say(green(told));
    hit(round, roll(play), "That shrinks");
    return true;
  }
  const spare = fight.openings === MOST_OPENINGS;
  const weapon = play.hero.weapon && THINGS[play.hero.weapon];
  play.say(green(spare ? told : `${told} An opening!`));
  if (!spare) fight.openings += 1;
  if (weapon?.knack === answer) hit(round, roll(play), `Your ${weapon.name} catches`);
  else if (spare) hit(round, Math.ceil(roll(play) / 2), "With an opening to spare, you clip");
  return true;
}
