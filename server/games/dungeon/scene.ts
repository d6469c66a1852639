// Where the player stands, and what can be named there.

import { type Command, type Found, findNoun } from "../adventure/index.ts";
import { type Block, blue } from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { COINS, EVERYWHERE } from "./everywhere.ts";
import type { Feature } from "./features.ts";
import { MONSTERS } from "./monsters.ts";
import { type Direction, roomAt } from "./rooms.ts";
import { type Round, thingHere } from "./rules.ts";
import { THINGS, type Thing } from "./things.ts";

/** A round, and what words such as "again" mean at this point. Only the round is saved. */
export interface Scene {
  round: Round;
  last?: Command;
  it?: Feature;
  back?: Direction;
  /** The buttons are the things to examine. */
  browsing?: boolean;
}

/** What one command comes to. */
export interface Reply {
  blocks: Block[];
  /** Only if it has changed. */
  round?: Round;
  /** The rest of the line was planned on this going well, and is dropped. */
  failed?: boolean;
}

export function said(text: string): Reply {
  return { blocks: [blue(text)] };
}

/** Those that are lying here or carried. */
export function thingsAtHand(round: Round): Thing[] {
  const here = thingHere(round);
  return here ? [here, ...round.carried] : round.carried;
}

/** "Water" means the lake, where there is one, before the water that could be anywhere. */
export function lookUp(noun: string, round: Round): Found<Feature> | undefined {
  const scope = scopeOf(round);
  const near = findNoun(
    noun,
    scope.filter((each) => each === COINS || !EVERYWHERE.includes(each)),
  );
  return near?.fit === "whole" ? near : findNoun(noun, scope);
}

/** The likeliest first. */
export function scopeOf(round: Round): Feature[] {
  const monster = round.monster ? [MONSTERS[round.monster]] : [];
  const character = [characterIn(round.room) ?? []].flat();
  const things = thingsAtHand(round).map((thing) => THINGS[thing]);
  return [
    ...[...monster, ...character].flatMap((each) => [each, ...each.parts]),
    ...things,
    ...roomAt(round.room).features,
    ...things.flatMap((thing) => thing.parts),
    ...EVERYWHERE,
  ];
}

/** The names of what is in plain view. The rest is found by examining these. */
export function sights(round: Round): string[] {
  const { name: title, description, features } = roomAt(round.room);
  const here = thingHere(round);
  const character = characterIn(round.room);
  const text = `${title} ${description} ${character?.seen ?? ""}`.toLowerCase();
  const mentioned = [...(character?.parts ?? []), ...features].flatMap((each) => {
    const name = each.names.find((name) => new RegExp(`\\b${name.replace(/s$/, "")}s?\\b`).test(text));
    return name && lookUp(name, round)?.thing === each ? [name] : [];
  });
  return [...[here && THINGS[here], character].flatMap((each) => each?.names[0] ?? []), ...mentioned];
}
