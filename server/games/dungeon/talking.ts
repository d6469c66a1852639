// Conversation with a character.
import { type Command, findNoun, named } from "../adventure/index.ts";
import { blue, yellow } from "../api/index.ts";
import { CHARACTERS, type Character, characterIn } from "./characters.ts";
import { cluesOf, clueTo, whereIs } from "./clues.ts";
import type { Round } from "./rules.ts";
import { PARSER, type Reply, type Situation, thingsAtHand } from "./situation.ts";
import { thingNamed } from "./things.ts";
import { placeNamed } from "./walking.ts";

const THE_QUEST = named(
  "quest/things/items/help/hint/advice/directions/way/treasure/hello/hi/hey/good morning/next/all",
);

function talk(character: Character, round: Round): Reply {
  return { blocks: [blue(`'${character.says}'`), yellow(`'${cluesOf(character, round).join(" ")}'`)] };
}

/** `subject` may be a whole sentence. */
function ask(character: Character, subject: string, round: Round): Reply {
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

/** Decides whether a command is spoken to the room's character, and gives their answer if it is. */
export function converse({ round, target }: Situation, command: Command): Reply | undefined {
  const { verb, noun, second, speech } = command;
  const character = characterIn(round.room);
  if (!character) return undefined;
  if (verb === "boast") return talk(character, round);
  const subjects = `${noun ?? ""} ${second ?? ""}`;
  const thing = thingNamed(subjects);
  const begging = thing && ["take", "give", "buy"].includes(verb) && !thingsAtHand(round).includes(thing);
  if (begging || (command.said === "show" && noun)) return ask(character, thing ?? subjects, round);
  if (verb === "count" && !target && noun) return ask(character, subjects, round);
  if (!PARSER.hasTrait(verb, "speaks")) return undefined;
  const addressed = noun === undefined || target === character || (second !== undefined && !target);
  const subject = speech || (addressed ? second : noun);
  if (verb !== "ask" && !target && findNoun(noun ?? "", CHARACTERS)?.fit === "whole") return undefined;
  if (!addressed && target && verb !== "ask" && verb !== "question") return undefined;
  // In "ask mole where the teapot is", the question is part of the noun.
  const question = subject ?? (verb === "greet" ? undefined : noun?.split(" ").slice(1).join(" "));
  return question ? ask(character, question, round) : talk(character, round);
}
