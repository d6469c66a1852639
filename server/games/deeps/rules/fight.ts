// A fight, round by round: first the hero's half, and then the monster's. A monster only ever strikes in answer to
// this hero's own command.

import { capital } from "../../adventure/index.ts";
import { art, blue, bold, count, green, grey, picture, red } from "../../api/index.ts";
import { INN } from "../world/atlas.ts";
import type { Monster, Move, MoveKind } from "../world/monsters.ts";
import { THINGS } from "../world/things.ts";
import { type Answer, advice, COUNTERS, engage, moveAt, standoff, wound, woundsOf } from "./fighters.ts";
import { armourOf, type Fight, markDone, maxHealthOf, strengthOf } from "./hero.ts";
import type { Play } from "./play.ts";
import { win } from "./progress.ts";
import { leaveGrave } from "./traces.ts";
import { describe, relocate } from "./travel.ts";
import { the } from "./wording.ts";

export const MOST_OPENINGS = 2;

interface Round {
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

function strike(round: Round): void {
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
function counter(round: Round, answer: Answer): boolean {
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

/** How many plain blows each move is worth. */
const WEIGHTS: Record<MoveKind, number> = {
  jab: 1,
  heavy: 2,
  flurry: 2,
  guard: 2,
  blast: 4,
  trick: 0,
  open: 0,
};
const RAGE = 3;
const GROWTH = 2;
const ACHE = { rounds: 3, damage: 2 };
const STAB_PERCENT = 10;

const GRAVE = art(
  picture`
     .-----.
     | BRB |
  .\,|_____|,/.
`.map(grey),
  "A small gravestone, which says BRB.",
);

/** Plays a round. In place of an answer, the hero may spend it on something else, such as eating. */
export function fightRound(play: Play, monster: Monster, choice: Answer | ((round: Round) => void)): void {
  const { hero } = play;
  const fight = engage(play, monster);
  const round = { play, monster, fight, move: moveAt(monster, fight.move) };
  const wasRaging = isRaging(round);
  if (typeof choice === "function") choice(round);
  const answer = typeof choice === "function" ? undefined : heeded(round, choice);
  const blow = answer === "attack" && !fight.tangled;
  if (answer === "attack") strike(round);
  const stopped = answer !== undefined && counter(round, answer);
  if (woundsOf(play) >= monster.stats.health) return win(play, monster);
  if (!wasRaging && isRaging(round)) play.say(red("It turns itself up to eleven."));
  if (fight.ache > 0) {
    fight.ache -= 1;
    hurt(play, ACHE.damage, "Your teeth throb");
  }
  if (!stopped) suffer(round, answer, blow);
  else if (monster.traits.includes("returns") && fight.fury > 0)
    hurt(play, fight.fury, "The special effects catch you");
  if (hero.health === 0) return die(play, monster);
  fight.last = answer;
  nextMove(round);
  play.say(...standoff(play, monster, fight));
  // The next move has to be read before it is answered.
  play.stop = true;
}

/** The answer, unless the monster has learned it. */
function heeded({ play, monster, fight, move }: Round, answer: Answer): Answer | undefined {
  if (monster.traits.includes("learns") && fight.last === answer) {
    play.say(red(`It has heard that one, and joins in. You cannot ${answer} twice running.`));
    return undefined;
  }
  if (move && advice(monster, fight).answer === answer) markDone(play.hero, `knows:${move.kind}`);
  return answer;
}

function isRaging({ play, monster }: Round): boolean {
  return monster.traits.includes("rages") && woundsOf(play) * 2 >= monster.stats.health;
}

function hurt(play: Play, damage: number, how: string): void {
  play.hero.health = Math.max(0, play.hero.health - damage);
  play.say(red(`${how}: -${damage} health.`));
}

/** The monster's move, which the hero has not stopped. */
function suffer(round: Round, answer: Answer | undefined, struck: boolean): void {
  const { play, monster, fight, move } = round;
  if (!move || move.kind === "open") {
    if (answer && answer !== "attack") play.say(`You ${answer}, but nothing was coming.`);
    return;
  }
  if (move.kind === "guard" && !struck)
    return play.say(green("You leave it well alone. It is very disappointed."));
  if (move.kind === "jab" && answer === "dodge" && play.random.chance(50))
    return play.say(green("You are just quick enough."));
  if (move.kind === "trick") play.say(red(`${move.lands}. ${bewitch(round, move)}`));
  else {
    hurt(
      play,
      damageOf(round, move, answer === "block"),
      answer === "block" ? `${move.lands}, and you block half` : move.lands,
    );
    if (monster.traits.includes("aching")) fight.ache = ACHE.rounds;
  }
  const better = COUNTERS[move.kind];
  if (!better) return;
  play.say(grey(`(That was the time to ${better}.${fight.openings > 0 ? " You lose your opening." : ""})`));
  fight.openings = 0;
}

function damageOf(round: Round, move: Move, blocked: boolean): number {
  const { play, monster, fight } = round;
  const blow = play.random.int(...monster.stats.blow) + fight.fury + (isRaging(round) ? RAGE : 0);
  const numbers = monster.traits.includes("swarm") ? 1.5 - woundsOf(play) / monster.stats.health : 1;
  return Math.max(
    1,
    Math.round((blow * WEIGHTS[move.kind] * numbers) / (blocked ? 2 : 1)) - armourOf(play.hero),
  );
}

/** Works a trick, and returns what it did. */
function bewitch({ play, monster, fight }: Round, { effect }: Move): string {
  const { hero } = play;
  if (effect === "tangle") {
    fight.tangled = true;
    return "Your next blow will be wasted.";
  }
  if (effect === "grow") {
    fight.fury += GROWTH;
    return "Its blows will be harder now.";
  }
  if (effect === "pinch") {
    const taken = Math.min(hero.coins, monster.stats.coins);
    hero.coins -= taken;
    fight.pinched += taken;
    return taken > 0 ? `It has ${count(taken, "coin")} of yours!` : "Luckily, you have nothing.";
  }
  const mended = -wound(play, -Math.ceil(monster.stats.health / 4));
  return mended > 0 ? `That mends ${mended}.` : "There was nothing of yours to mend.";
}

function nextMove({ play, monster, fight }: Round): void {
  const delays = monster.traits.includes("delays");
  const last = delays ? fight.putOff : fight.move;
  const { length } = monster.moves;
  const step = monster.traits.includes("clockwork") ? 1 : play.random.int(1, length - 1);
  const next = last === undefined ? 0 : (last + step) % length;
  fight.move = delays ? last : next;
  if (delays) fight.putOff = next;
}

export function flee(play: Play, monster: Monster): void {
  const { hero } = play;
  if (play.random.chance(STAB_PERCENT))
    hurt(play, play.random.int(1, 4), `${capital(the(monster))} gets you in the back`);
  if (hero.health === 0) return die(play, monster);
  play.say(green("You remember an appointment, and run for it."));
  play.stop = true;
  relocate(play, hero.from, `flees from ${the(monster)}.`, "runs in, out of breath.");
  describe(play);
}

function die(play: Play, monster: Monster): void {
  const { hero } = play;
  const lost = Math.floor(hero.coins / 2);
  leaveGrave(play, the(monster));
  relocate(play, INN, `is flattened by ${the(monster)}, and carried off.`, "is carried in, flat.");
  hero.coins -= lost;
  hero.deaths += 1;
  hero.health = maxHealthOf(hero);
  const bill =
    lost > 0
      ? `The stretcher cost half your coins: ${lost}.`
      : "You could not pay for the stretcher, so they used a tray.";
  play.say(GRAVE, bold(red(`You have died, thanks to ${the(monster)}.`)));
  play.say(blue(`But nothing in the Deeps is ever quite final, and you wake at the inn. ${bill}`));
  play.stop = true;
  describe(play);
}
