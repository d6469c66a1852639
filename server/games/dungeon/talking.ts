// Conversation with a character.

import { findNoun } from "../adventure/index.ts";
import { blue, yellow } from "../api/index.ts";
import { CHARACTERS, type Character } from "./characters.ts";
import { cluesOf, clueTo, whereIs } from "./clues.ts";

import type { Round } from "./rules.ts";
import type { Reply } from "./scene.ts";
import { thingNamed } from "./things.ts";
import { placeNamed } from "./walking.ts";

const THE_QUEST = {
  names: [
    "quest",
    "things",
    "items",
    "help",
    "hint",
    "advice",
    "directions",
    "way",
    "treasure",
    "hello",
    "hi",
    "hey",
    "good morning",
    "next",
    "all",
  ],
};

export function talk(character: Character, round: Round): Reply {
  return { blocks: [blue(`'${character.says}'`), yellow(`'${cluesOf(character, round).join(" ")}'`)] };
}

/** `subject` may be a whole sentence. */
export function ask(character: Character, subject: string, round: Round): Reply {
  const thing = thingNamed(subject);
  if (thing) return { blocks: [yellow(`'${clueTo(thing, character, round)}'`)] };
  const others = CHARACTERS.filter((other) => other !== character);
  const about = findNoun(subject, [...character.topics, ...others, THE_QUEST]);
  if (about?.thing === THE_QUEST) return talk(character, round);
  const topic = character.topics.find((each) => each === about?.thing);
  const room =
    others.find((other) => other === about?.thing)?.room ??
    placeNamed(subject.replace(/^where |\b(?:is|are)\b/g, ""));
  const directions = room !== undefined && `You want ${whereIs(room, round)}.`;
  return quoted(topic?.look ?? (directions || character.shrug));
}

export function quoted(words: string): Reply {
  return { blocks: [blue(`'${words}'`)] };
}
