// Where the player stands, and what can be named there.
import {
  type Command,
  type Direction,
  type Feature,
  type Found,
  findNoun,
  isMentioned,
  Parser,
} from "../adventure/index.ts";
import { type Block, blue, red } from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { COINS, EVERYWHERE } from "./everywhere.ts";
import { MONSTERS } from "./monsters.ts";
import { roomAt } from "./rooms.ts";
import { type Round, thingHere } from "./rules.ts";
import { THINGS, type Thing } from "./things.ts";

export const PARSER = new Parser();

/** A round, and what words such as "again" mean at this point. Only the round is saved. */
export interface Situation {
  round: Round;
  /** What the noun of the present command names, if that is here. */
  target?: Feature;
  last?: Command;
  it?: Feature;
  back?: Direction;
  /** Whether the buttons are the things to examine. */
  browsing?: boolean;
}

/** What one command comes to. */
export interface Reply {
  blocks: Block[];
  /** The round is given only if it has changed. */
  round?: Round;
  /** The rest of the line was planned on this going well, and is dropped. */
  failed?: boolean;
}

export function said(text: string): Reply {
  return { blocks: [blue(text)] };
}

export function refused(text: string): Reply {
  return { blocks: [red(text)], failed: true };
}

/** The treasures that are lying here or carried. */
export function thingsAtHand(round: Round): Thing[] {
  const here = thingHere(round);
  return here ? [here, ...round.carried] : round.carried;
}

/** "Water" means the lake, where there is one, before the water that could be anywhere. */
export function lookUp(noun: string, round: Round): Found<Feature> | undefined {
  const nouns = nounsHere(round);
  const near = findNoun(
    noun,
    nouns.filter((each) => each === COINS || !EVERYWHERE.includes(each)),
  );
  return near?.fit === "whole" ? near : findNoun(noun, nouns);
}

/** Whoever can be spoken to here: the monster first, and then the character. */
export function hearers({ monster, room }: Round): Feature[] {
  return [monster ? MONSTERS[monster] : [], characterIn(room) ?? []].flat();
}

/** Everything that can be named here, the likeliest first. */
export function nounsHere(round: Round): Feature[] {
  const things = thingsAtHand(round).map((thing) => THINGS[thing]);
  return [
    ...hearers(round).flatMap((each) => [each, ...each.parts]),
    ...things,
    ...roomAt(round.room).features,
    ...things.flatMap((thing) => thing.parts),
    ...EVERYWHERE,
  ];
}

/** The names of what is in plain view. The rest is found by examining these. */
export function sights(round: Round): string[] {
  const { name: title, text, features } = roomAt(round.room);
  const here = thingHere(round);
  const character = characterIn(round.room);
  const prose = `${title} ${text} ${character?.seen ?? ""}`.toLowerCase();
  const mentioned = [...(character?.parts ?? []), ...features].flatMap((each) => {
    const name = each.names.find((name) => new RegExp(`\\b${name.replace(/s$/, "")}s?\\b`).test(prose));
    return name && lookUp(name, round)?.thing === each ? [name] : [];
  });
  return [...[here && THINGS[here], character].flatMap((each) => each?.names[0] ?? []), ...mentioned];
}

export function featureNamed(noun: string, { round, it }: Situation): Feature | undefined {
  const found = noun === "it" ? undefined : lookUp(noun, round);
  // After "rub the teapot", the lid is the teapot's and not the jar's.
  const parts = Object.values(THINGS).find((thing) => thing === it)?.parts;
  const part = found?.others.find((other) => parts?.includes(other));
  if (part) return part;
  // In "make it crow", the noun is "it".
  if (found || !/^it\b/.test(noun)) {
    const { name, text } = roomAt(round.room);
    // A word that the room itself uses is no typo: "barn" does not mean the burns.
    return found?.fit === "typo" && isMentioned(noun, `${name} ${text}`) ? undefined : found?.thing;
  }
  if (round.monster) return MONSTERS[round.monster];
  const here = thingHere(round);
  return it && nounsHere(round).includes(it) ? it : here ? THINGS[here] : characterIn(round.room);
}
