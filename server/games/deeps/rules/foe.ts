// The room's monster as one hero sees it, and the right answer to each of its moves.
import { capital } from "../../adventure/index.ts";
import { type Block, bold, grey, yellow } from "../../api/index.ts";
import { MONSTERS, type Monster, type Move, type MoveKind } from "../world/monsters.ts";
import { type Fight, hasDone } from "./hero.ts";
import type { Play } from "./play.ts";
import { RETURN_MS } from "./room-state.ts";

export type Answer = "attack" | "block" | "dodge" | "shout";

/** The answer that stops a move, and makes an opening. */
export const COUNTERS: Partial<Record<MoveKind, Answer>> = {
  heavy: "dodge",
  flurry: "block",
  trick: "shout",
};

export const LESSONS: Record<MoveKind, string> = {
  heavy: "One big, slow blow: dodge it.",
  flurry: "Lots of quick blows: block them.",
  trick: "Muttering takes concentration: shout, and spoil it.",
  jab: "Only a small blow: attack, and take it on the chin.",
  open: "Wide open: attack.",
  guard: "It wants you to hit it: do anything else.",
  blast: "It cannot be dodged: block, or finish it first.",
};

export function hasBeatenHere({ hero }: Play): boolean {
  return hasDone(hero, `beat:${hero.room}`);
}

/** Whatever others have done, it is there for a hero who has yet to beat it. */
export function monsterHere(play: Play): Monster | undefined {
  if (!play.place.monster) return undefined;
  const monster = MONSTERS[play.place.monster];
  if (play.hero.fight || !hasBeatenHere(play) || monster.traits.includes("returns")) return monster;
  const { fighters, slainAt } = play.roomState;
  return fighters.length > 0 || play.now - slainAt >= RETURN_MS ? monster : undefined;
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
    `${capital(monster.name)}: ${monster.stats.health - play.roomState.wounds}/${monster.stats.health}.`,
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
