// Conversation with a character, and `hint`. The clues in both follow from the round alone, so they hold in any order
// of play.
import { type Command, findNoun, named } from "../adventure/index.ts";
import { blue, yellow } from "../api/index.ts";
import { CHARACTERS, type Character, characterIn, whoKnows } from "./characters.ts";
import { bearing, ENTRANCE, placeOf, routesFrom } from "./rooms.ts";
import { canLeave, missing, type Round, riskOfFight, thingHere } from "./rules.ts";
import { PARSER, type Reply, type Situation, thingsAtHand } from "./situation.ts";
import { ALL_THINGS, THINGS, type Thing, thingNamed } from "./things.ts";
import { placeNamed } from "./walking.ts";

/** Above this chance of dying, the hint is to flee. */
const FAIR_RISK = 0.1;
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

/** Where their own thing lies, and then who to ask next. */
function cluesOf(character: Character, round: Round): string[] {
  const own = ALL_THINGS.find((thing) => whoKnows(thing) === character);
  const others = missing(round).filter((thing) => thing !== own);
  const next = others.find((thing) => !round.seen.includes(whoKnows(thing).room)) ?? others[0];
  const clues = [own, next].flatMap((thing) => (thing ? [clueTo(thing, character, round)] : []));
  if (missing(round).length > 0) return clues;
  return [`That's all three! The way out is south of ${placeOf(ENTRANCE)}.`];
}

function clueTo(thing: Thing, character: Character, round: Round): string {
  const { the } = THINGS[thing];
  const knower = whoKnows(thing);
  if (round.carried.includes(thing)) return `Oh, you found ${the}! Mind you don't lose it.`;
  if (knower === character) return `Look for ${the} in ${whereIs(round.hidden[thing], round)}.`;
  return `For ${the}, ask ${knower.the} in ${whereIs(knower.room, round)}.`;
}

export function hint(round: Round): string {
  const here = thingHere(round);
  if (round.monster) return adviceOnMonster(round);
  if (here) return `You are standing next to ${THINGS[here].the}. Next: take.`;
  if (canLeave(round)) return "You have all three things, and this is the door. Next: south.";
  const routes = routesFrom(round.room);
  const distance = (thing: Thing): number => routes.get(leadTo(thing, round))?.length ?? 0;
  const [nearest] = missing(round).toSorted((one, other) => distance(one) - distance(other));
  if (nearest) return hintFor(nearest, round);
  return `You have all three things. Carry them to ${placeOf(ENTRANCE)}. ${stepTo(ENTRANCE, round)}`;
}

/** The way to a thing that is neither here nor carried. */
export function hintFor(thing: Thing, round: Round): string {
  const { the } = THINGS[thing];
  const knower = whoKnows(thing);
  const lead = leadTo(thing, round);
  const step = stepTo(lead, round);
  if (lead === knower.room) return `Ask ${knower.the} in ${placeOf(lead)} about ${the}. ${step}`;
  const source = round.seen.includes(lead) ? "You saw" : `According to ${knower.the}, you will find`;
  return `${source} ${the} in ${placeOf(lead)}. ${step}`;
}

/** The room of whoever knows about it, until either that room or the thing has been seen. */
function leadTo(thing: Thing, round: Round): number {
  const [hidden, asked] = [round.hidden[thing], whoKnows(thing).room];
  return round.seen.includes(hidden) || round.seen.includes(asked) ? hidden : asked;
}

function stepTo(room: number, round: Round): string {
  const route = routesFrom(round.room).get(room) ?? [];
  return route.length === 1
    ? `It is next door. Next: ${route[0]}.`
    : `It is ${route.length} moves away. Next: ${route[0]}.`;
}

function whereIs(room: number, round: Round): string {
  return room === round.room ? "this very room" : `${placeOf(room)}, ${bearing(round.room, room)} of here`;
}

function adviceOnMonster(round: Round): string {
  if (round.looted.includes(round.room))
    return "You have had this room's coins, so a fight wins nothing. Next: flee.";
  if (riskOfFight(round.health) > FAIR_RISK)
    return "You are too hurt for a fair fight, and walking heals. Next: flee.";
  return "Fleeing is safer, but only fights win coins, and you are fit for one. Next: fight.";
}
