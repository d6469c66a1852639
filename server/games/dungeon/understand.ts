// Works out what a command means here and now, as with "again", "it", a bare noun, a typo or "check the map".
import { type Command, type Feature, findNoun, named, type VerbName } from "../adventure/index.ts";
import { characterIn } from "./characters.ts";
import { ENTRANCE, roomAt } from "./rooms.ts";
import type { Round } from "./rules.ts";
import { featureNamed, hearers, lookUp, PARSER, type Situation } from "./situation.ts";
import { thingNamed } from "./things.ts";
import { placeNamed } from "./walking.ts";

export interface Meaning {
  command: Command;
  /** What its noun names, if that is here. */
  target?: Feature;
  /** Tells the player of a guess at a typo. */
  note?: string;
}

/** Reads a command with a noun in some other sense than its verb's usual one, or returns undefined. */
type Rephrase = (at: Situation, command: Command & { noun: string }) => Meaning | undefined;

const THE_ROOM = named("room/area/place/surroundings/here/hall/chamber");
const HEALING = named("heal/health/hp/hurt/lives");
const PLAYING = named("play/fight/flee/move/walk/work/type/attack/start/quit/save/take");
const A_JOKE = named("joke/pun/riddle");
const THE_THINGS = named("things/items/objects/treasures/three things");

export function understand(typed: Command, at: Situation): Meaning {
  if (typed.verb === "again" && at.last) return meaningOf(at.last, at);
  if (typed.verb !== "unknown") return meaningOf(typed, at);
  const { noun = "", guess } = typed;
  const found = lookUp(noun, at.round);
  const examine = { ...typed, verb: "examine" } as const;
  if (found?.fit === "whole") return { command: examine, target: found.thing };
  if (guess) return { ...understand(guess, at), note: `(Taking that as "${guess.said}".)` };
  if (found?.fit === "typo" && !noun.includes(" ")) return { command: examine, target: found.thing };
  if (characterIn(at.round.room) && !at.round.monster && noun.split(" ").length > 2)
    return { command: { verb: "say", said: "say", speech: noun } };
  const sought = !found && (thingNamed(noun) !== undefined || placeNamed(noun) !== undefined);
  return { command: sought ? { ...typed, verb: "find" } : typed, target: found?.thing };
}

/** Whether the command only names who is spoken to, as "mole" does in "mole, where is the teapot?". */
export function isAddress({ verb, noun = "" }: Command, { round }: Situation): boolean {
  const found = verb === "unknown" ? lookUp(noun, round) : undefined;
  return found?.fit === "whole" && hearers(round).includes(found.thing);
}

/** The command without its noun, and perhaps with another verb. */
function bare(command: Command, verb = command.verb): Meaning {
  return { command: { ...command, verb, noun: undefined } };
}

function meaningOf(command: Command, at: Situation): Meaning {
  const { verb, noun } = command;
  const [uttered] = verb === "say" || verb === "shout" ? PARSER.read(command.speech ?? noun ?? "") : [];
  if (uttered && PARSER.hasTrait(uttered.verb, "uttered")) return bare(uttered);
  if (noun === undefined || verb === "unknown") return { command };
  if (/^(?:some|any)thing$/.test(noun) && !command.second) return bare(command);
  if (noun === "you") return { ...bare(command), target: hearers(at.round)[0] };
  const target = featureNamed(noun, at);
  if (noun === "it" && !target && command.second)
    return meaningOf({ ...command, noun: command.second, second: undefined }, at);
  // With nothing else to stand for, "they" are what the room is known for.
  if (noun === "it" && !target) return { command, target: roomAt(at.round.room).features[0] };
  // "What are they waiting for?" asks why.
  if (command.said.startsWith("what") && /^(?:they|everyone|everybody) (?:\w+ )?\w+ing\b/.test(noun))
    return { command: { verb: "question", said: "why" } };
  const rephrased = REPHRASINGS[verb]?.({ ...at, target }, { ...command, noun });
  if (rephrased) return rephrased;
  if (target && findNoun(noun, [target])?.fit === "whole") return { command, target };
  const report = PARSER.hasTrait(verb, "consults") ? PARSER.reportCalled(noun) : undefined;
  if (report) return bare(command, report);
  if (target) return { command, target };
  return aboutEverything(command, noun, at.round) ?? aboutTheRoom(command, noun, at.round) ?? { command };
}

function aboutEverything(command: Command, noun: string, { room, carried }: Round): Meaning | undefined {
  const { verb } = command;
  if (noun !== "all" && !findNoun(noun, [THE_THINGS])) return undefined;
  if (command.said.startsWith("what")) return bare(command, "quest");
  if (verb === "examine") return bare({ ...command, said: "examine" }, "look");
  if (verb === "find") return bare(command, "hint");
  if (verb === "use" && room === ENTRANCE && carried.length > 0) return bare(command, "put");
  return verb === "ask" ? undefined : bare(command);
}

function aboutTheRoom(command: Command, noun: string, { room }: Round): Meaning | undefined {
  const { verb } = command;
  const isRoom = findNoun(noun, [THE_ROOM, { names: [roomAt(room).name] }])?.fit === "whole";
  if (verb === "go" || (!isRoom && placeNamed(noun) !== room)) return undefined;
  if (verb === "examine") return bare({ ...command, said: "look" }, "look");
  return bare(command, verb === "leave" ? "go" : verb);
}

/** "What are you waiting for?" is put to whoever is here. */
const questionToYou: Rephrase = ({ round, target }, command) =>
  !target && /^(?:\w+ )?you\b/.test(command.noun)
    ? { command: { ...command, verb: round.monster ? "question" : "ask" } }
    : undefined;

/** A question may be about healing, or about how to play. */
const questioning: Rephrase = (at, command) => {
  const toYou = questionToYou(at, command);
  if (toYou) return toYou;
  if (findNoun(command.noun, [HEALING])) return bare(command, "health");
  const asksHow = command.said === "how" && !at.target && findNoun(command.noun, [PLAYING]);
  return asksHow ? bare(command, "help") : undefined;
};

const REPHRASINGS: Partial<Record<VerbName, Rephrase>> = {
  examine: questionToYou,
  question: questioning,
  count: questioning,
  // "Nice hat" is praise.
  yes: ({ target }, command) =>
    target && command.said !== "yes" ? { command: { ...command, verb: "clap" }, target } : undefined,
  // To ask somebody to dance or to play is to try it with them.
  ask({ target }, { noun, preposition, second = "" }) {
    const [asked] = preposition === "to" ? PARSER.read(second) : [];
    const isInvitation = asked?.verb === "dance" || asked?.verb === "play";
    return target && isInvitation ? { command: { ...asked, noun }, target } : undefined;
  },
  talk: ({ target }, command) => findNoun(command.noun, [A_JOKE]) && { ...bare(command, "joke"), target },
  // "Help the mole" does not ask for the rules.
  help: ({ target }, command) => (target ? { command: { ...command, verb: "solve" }, target } : { command }),
  // The name of another room means that room, even if something here shares it.
  find({ round, target }, command) {
    const place = placeNamed(command.noun);
    return place !== undefined && (place !== round.room || !target) ? { command } : undefined;
  },
};
