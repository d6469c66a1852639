// Decides who is in a fight. Every way into one and out of one is here.
//
// A hero who has `hero.fight` faces the room's monster, and cannot walk on. They count among the room's `fighters`, who
// share its wounds and its reward, once they have taken a round.
import { blue, count, red } from "../../api/index.ts";
import type { Monster } from "../world/monsters.ts";
import { monsterHere } from "./foe.ts";
import { copyOf, type Fight, type Hero, heroSchema } from "./hero.ts";
import type { Play } from "./play.ts";
import { withFighters } from "./room-state.ts";
import { the } from "./wording.ts";

/** What a monster that `returns` gains each time that it is beaten. */
const FURY_A_RETURN = 1;

/** Returns the monster that the hero is fighting, if they are in a fight. */
export function foeOf(play: Play): Monster | undefined {
  return play.hero.fight && monsterHere(play);
}

/** Lists the other heroes who share in this fight, each with a working copy. */
export function alliesOf(play: Play): { player: string; ally: Hero }[] {
  const { fighters, bout } = play.roomState;
  return fighters.flatMap(({ player }) => {
    const ally = player === play.player ? undefined : play.state.character(heroSchema, player);
    return ally?.room === play.hero.room && ally.fight?.bout === bout ? [{ player, ally: copyOf(ally) }] : [];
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
}

/** Counts the hero among the fighters as they take a round, and returns their side of the fight. */
export function engage(play: Play, monster: Monster): Fight {
  if (!play.hero.fight) {
    play.announce(play.roomState.fighters.length > 0 ? "joins the fight." : `takes on ${the(monster)}.`);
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
  const { roomState } = play;
  const dealt = roomState.fighters.find(({ player }) => player === play.player)?.dealt ?? 0;
  const change = Math.max(amount, -dealt);
  const others = roomState.fighters.filter(({ player }) => player !== play.player);
  const fighter = { player: play.player, at: play.now, dealt: dealt + change };
  play.roomState = withFighters({ ...roomState, wounds: roomState.wounds + change }, [...others, fighter]);
  return change;
}

/** Takes a hero who leaves the room out of any fight. */
export function abandonFight(play: Play): void {
  const { hero } = play;
  if (!hero.fight) return;
  const { roomState } = play;
  const staying = roomState.fighters.filter(({ player }) => player !== play.player);
  if (staying.length < roomState.fighters.length) play.roomState = withFighters(roomState, staying);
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

/** Ends the hero's fight if others have won it without them. */
export function settleFight(play: Play): void {
  if (!play.hero.fight || play.hero.fight.bout === play.roomState.bout) return;
  finishFight(play.hero);
  play.say(blue("Somebody else finished that fight for you."));
}
