// Decides who is in a fight, and how it stands. Every way into one and out of one is here.
//
// A hero who has `hero.fight` faces the room's monster, and cannot walk on. From that moment they are one of the room's
// `fighters`, who share its wounds and its reward, until they have taken no round for five minutes.
import { capital } from "../../adventure/index.ts";
import { type Block, blue, bold, count, grey, red, yellow } from "../../api/index.ts";
import { MONSTERS, type Monster, type Move, type MoveKind } from "../world/monsters.ts";
import { type Fight, type Hero, hasDone, heroSchema } from "./hero.ts";
import type { Play, RoomState } from "./play.ts";
import { the } from "./wording.ts";

export type Answer = "attack" | "block" | "dodge" | "shout";

/** The answer that stops a move, and makes an opening. */
export const COUNTERS: Partial<Record<MoveKind, Answer>> = {
  heavy: "dodge",
  flurry: "block",
  trick: "shout",
};

const LESSONS: Record<MoveKind, string> = {
  heavy: "One big, slow blow: dodge it.",
  flurry: "Lots of quick blows: block them.",
  trick: "Muttering takes concentration: shout, and spoil it.",
  jab: "Only a small blow: attack, and take it on the chin.",
  open: "Wide open: attack.",
  guard: "It wants you to hit it: do anything else.",
  blast: "It cannot be dodged: block, or finish it first.",
};

/** A fighter who takes no round for this long has left the fight, and a monster with no fighters recovers. */
export const PATIENCE_MS = 5 * 60_000;
/** How soon a monster is back for those who have beaten it before. For anyone else it is always there. */
export const RETURN_MS = 90_000;
/** Keeps the record small, and the kill that rewards them all. */
const MOST_FIGHTERS = 20;

function fightersHere({ roomState, now }: Play): RoomState["fighters"] {
  return roomState.fighters.filter(({ at }) => now - at < PATIENCE_MS);
}

/** Whether any hero is fighting the room's monster. */
export function isUnderAttack(play: Play): boolean {
  return fightersHere(play).length > 0;
}

export function woundsOf(play: Play): number {
  return isUnderAttack(play) ? play.roomState.wounds : 0;
}

export function hasBeatenHere({ hero }: Play): boolean {
  return hasDone(hero, `beat:${hero.room}`);
}

/** Whatever others have done, it is there for a hero who has yet to beat it. */
export function monsterHere(play: Play): Monster | undefined {
  if (!play.place.monster) return undefined;
  const monster = MONSTERS[play.place.monster];
  if (play.hero.fight || !hasBeatenHere(play) || monster.traits.includes("returns")) return monster;
  return isUnderAttack(play) || play.now - play.roomState.slainAt >= RETURN_MS ? monster : undefined;
}

export function moveAt(monster: Monster, index: number | undefined): Move | undefined {
  return index === undefined ? undefined : monster.moves[index];
}

/** What a careful fighter would do now, and why. */
export function advice(monster: Monster, fight: Fight): { answer: Answer; why: string } {
  const kind = moveAt(monster, fight.move)?.kind;
  const hard = monster.traits.includes("shelled") || monster.traits.includes("slippery");
  if (!kind) return { answer: "attack", why: "Nothing will land in this round." };
  if (kind === "jab" && hard && fight.openings === 0)
    return { answer: "block", why: "Only a small blow, but you cannot hurt it without an opening." };
  const answer = COUNTERS[kind] ?? (kind === "jab" || kind === "open" ? "attack" : "block");
  if (monster.traits.includes("learns") && fight.last === answer)
    return {
      answer: answer === "block" ? "attack" : "block",
      why: "It has just learned that. Do something else.",
    };
  const late = monster.traits.includes("delays") ? "Answer the threat of a round ago. " : "";
  return { answer, why: late + LESSONS[kind] };
}

/** How the fight stands, and what the monster is about to do. */
export function standoff(play: Play, monster: Monster, fight: Fight): Block[] {
  const notes = [
    `${capital(monster.name)}: ${monster.stats.health - woundsOf(play)}/${monster.stats.health}.`,
    ...(fight.openings > 0 ? [`Openings: ${fight.openings} (next blow x${fight.openings + 1}).`] : []),
    ...(fight.tangled ? ["You are tangled."] : []),
  ].join(" ");
  const move = moveAt(monster, fight.move);
  const putOff = moveAt(monster, fight.putOff);
  if (putOff) {
    const now = move
      ? "His LAST threat lands now. For the round after:"
      : "Nothing lands in this round. For the round after:";
    return [notes, now, bold(yellow(putOff.tell))];
  }
  if (!move) return [notes];
  const lesson = hasDone(play.hero, `knows:${move.kind}`) ? [] : [grey(`(${advice(monster, fight).why})`)];
  return [notes, bold(yellow(move.tell)), ...lesson];
}

/** What a monster that `returns` gains each time that it is beaten. */
const FURY_A_RETURN = 1;

/** Returns the monster that the hero is fighting, if they are in a fight. */
export function foeOf(play: Play): Monster | undefined {
  return play.hero.fight && monsterHere(play);
}

/** Lists the other heroes who share in this fight, each with a working copy. */
export function alliesOf(play: Play): { player: string; ally: Hero }[] {
  const { bout } = play.roomState;
  return fightersHere(play).flatMap(({ player }) => {
    const ally = player === play.player ? undefined : play.state.character(heroSchema, player);
    return ally?.room === play.hero.room && ally.fight?.bout === bout
      ? [{ player, ally: structuredClone(ally) }]
      : [];
  });
}

function newFight(play: Play, monster: Monster): Fight {
  const returns = monster.traits.includes("returns") ? (play.hero.kills[play.place.monster ?? ""] ?? 0) : 0;
  const fury = returns * FURY_A_RETURN;
  return { bout: play.roomState.bout, openings: 0, fury, ache: 0, tangled: false, pinched: 0 };
}

/** The monster meets a hero who has just walked in, and shows its first move. */
export function ambush(play: Play, monster: Monster): void {
  play.hero.fight = {
    ...newFight(play, monster),
    [monster.traits.includes("delays") ? "putOff" : "move"]: 0,
  };
  wound(play, 0);
}

/** Counts the hero among the fighters as they take a round, and returns their side of the fight. */
export function engage(play: Play, monster: Monster): Fight {
  if (!play.hero.fight) {
    play.announce(isUnderAttack(play) ? "joins the fight." : `takes on ${the(monster)}.`);
    play.hero.fight = newFight(play, monster);
  }
  wound(play, 0);
  return play.hero.fight;
}

/**
 * Adds to the monster's wounds, and returns the change. A negative amount mends only what this hero dealt, so that
 * nobody can undo another's work.
 */
export function wound(play: Play, amount: number): number {
  const present = fightersHere(play);
  const dealt = present.find(({ player }) => player === play.player)?.dealt ?? 0;
  const change = Math.max(amount, -dealt);
  const others = present.filter(({ player }) => player !== play.player);
  const fighters = [...others, { player: play.player, at: play.now, dealt: dealt + change }];
  const wounds = woundsOf(play) + change;
  play.roomState = { ...play.roomState, wounds, fighters: fighters.slice(-MOST_FIGHTERS) };
  return change;
}

/** Takes a hero who leaves the room out of any fight. */
export function abandonFight(play: Play): void {
  const { hero } = play;
  if (!hero.fight) return;
  const { roomState } = play;
  const staying = roomState.fighters.filter(({ player }) => player !== play.player);
  if (staying.length < roomState.fighters.length) play.roomState = { ...roomState, fighters: staying };
  if (hero.fight.pinched > 0)
    play.say(red(`It keeps the ${count(hero.fight.pinched, "coin")} that it pinched.`));
  delete hero.fight;
}

/** Ends one hero's fight with a beaten monster. Returns how many pinched coins they got back. */
export function finishFight(hero: Hero): number {
  const pinched = hero.fight?.pinched ?? 0;
  hero.coins += pinched;
  delete hero.fight;
  return pinched;
}

/** Clears the room of its beaten monster. The next one there is a new bout. */
export function finishBout(play: Play): void {
  const { roomState } = play;
  play.roomState = { ...roomState, bout: roomState.bout + 1, slainAt: play.now, wounds: 0, fighters: [] };
}

/** Ends the hero's fight if others have won it after the hero had ceased to count among its fighters. */
export function settleFight(play: Play): void {
  if (!play.hero.fight || play.hero.fight.bout === play.roomState.bout) return;
  finishFight(play.hero);
  const monster = monsterHere(play);
  const since = monster ? ` Now ${the(monster)} is back, and waiting for a turn with you.` : "";
  play.say(blue(`That fight was won without you, while you stood thinking.${since}`));
}
