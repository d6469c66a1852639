// What a command means here and now: "again", "it", a bare noun, a typo, "check the map".

import { type Command, type CommonVerb, findNoun, isMentioned } from "../adventure/index.ts";
import { characterIn } from "./characters.ts";
import { PARSER } from "./commands.ts";
import type { Feature } from "./features.ts";
import { MONSTERS } from "./monsters.ts";
import { ENTRANCE, roomAt } from "./rooms.ts";
import { type Round, thingHere } from "./rules.ts";
import { lookUp, type Scene, scopeOf } from "./scene.ts";
import { THINGS, thingNamed } from "./things.ts";
import { placeNamed } from "./walking.ts";

export interface Meaning {
  command: Command;
  /** What its noun names, if that is here. */
  target?: Feature;
  /** A guess, to be owned up to. */
  note?: string;
}

/** Nouns that stand for a command when they are looked at. */
const REPORTS: { verb: CommonVerb; names: string[] }[] = [
  { verb: "map", names: ["map"] },
  { verb: "inventory", names: ["inventory", "pockets", "bag", "backpack", "belongings", "stuff"] },
  { verb: "health", names: ["health", "hp", "wounds", "status", "stats"] },
  { verb: "score", names: ["score", "moves", "leaderboard"] },
  { verb: "exits", names: ["exits", "directions", "compass"] },
  { verb: "quest", names: ["quest", "goal", "objective", "mission"] },
  { verb: "hint", names: ["hint", "help"] },
];
const CONSULTING: CommonVerb[] = ["examine", "read", "open", "use", "give", "search", "take", "write"];
const THE_ROOM = { names: ["room", "area", "place", "surroundings", "here", "hall", "chamber"] };
const HEALING = { names: ["heal", "health", "hp", "hurt", "lives"] };
const PLAYING = {
  names: ["play", "fight", "flee", "move", "walk", "work", "type", "attack", "start", "quit", "save", "take"],
};
const UTTERANCES: Command["verb"][] = [
  "ring",
  "switch",
  "apologise",
  "thank",
  "farewell",
  "magic",
  "joke",
  "surrender",
];
/** To ask somebody to do one of these is to try it with them. */
const INVITATIONS: Command["verb"][] = ["dance", "play"];
const A_JOKE = { names: ["joke", "pun", "riddle"] };
const THE_THINGS = { names: ["things", "items", "objects", "treasures", "three things"] };

export function understand(typed: Command, scene: Scene): Meaning {
  if (typed.verb === "again" && scene.last) return meaningOf(scene.last, scene);
  if (typed.verb !== "unknown") return meaningOf(typed, scene);
  const { noun = "", guess } = typed;
  const found = lookUp(noun, scene.round);
  const examine = { ...typed, verb: "examine" } as const;
  if (found?.fit === "whole") return { command: examine, target: found.thing };
  if (guess) return { ...understand(guess, scene), note: `(Taking that as "${guess.said}".)` };
  if (found?.fit === "typo" && !noun.includes(" ")) return { command: examine, target: found.thing };
  if (characterIn(scene.round.room) && !scene.round.monster && noun.split(" ").length > 2)
    return { command: { verb: "say", said: "say", speech: noun } };
  const sought = !found && (thingNamed(noun) !== undefined || placeNamed(noun) !== undefined);
  return { command: sought ? { ...typed, verb: "find" } : typed, target: found?.thing };
}

/** The "mole" of "mole, where is the teapot?". */
export function isAddress({ verb, noun = "" }: Command, { round }: Scene): boolean {
  const found = verb === "unknown" ? lookUp(noun, round) : undefined;
  return found?.fit === "whole" && hearers(round).includes(found.thing);
}

function hearers({ monster, room }: Round): Feature[] {
  return [monster ? MONSTERS[monster] : [], characterIn(room) ?? []].flat();
}

function meaningOf(command: Command, scene: Scene): Meaning {
  const { verb, noun } = command;
  // To say "ding" is to ring, and to say "sorry" is to apologise.
  const [uttered] = verb === "say" || verb === "shout" ? PARSER.read(command.speech ?? noun ?? "") : [];
  if (uttered && UTTERANCES.includes(uttered.verb)) return { command: { ...uttered, noun: undefined } };
  if (noun === undefined || verb === "unknown") return { command };
  const bare = { ...command, noun: undefined };
  if (/^(?:some|any)thing$/.test(noun) && !command.second) return { command: bare };
  if (noun === "you") return { command: bare, target: hearers(scene.round)[0] };
  const target = featureNamed(noun, scene);
  if (noun === "it" && !target && command.second)
    return meaningOf({ ...command, noun: command.second, second: undefined }, scene);
  // With nothing else to stand for, "they" are what the room is known for.
  if (noun === "it" && !target) return { command, target: roomAt(scene.round.room).features[0] };
  if (verb === "yes" && target && command.said !== "yes")
    return { command: { ...command, verb: "clap" }, target };
  const [invitation] = verb === "ask" && command.second ? PARSER.read(command.second) : [];
  if (target && invitation && command.preposition === "to" && INVITATIONS.includes(invitation.verb))
    return { command: { ...invitation, noun }, target };
  // "What are they waiting for?" asks why.
  if (command.said.startsWith("what") && /^(?:they|everyone|everybody) (?:\w+ )?\w+ing\b/.test(noun))
    return { command: { verb: "question", said: "why" } };
  const { room, carried } = scene.round;
  if (verb === "talk" && findNoun(noun, [A_JOKE])) return { command: { ...bare, verb: "joke" }, target };
  // "What are you waiting for?" is put to whoever is here.
  if (["examine", "question", "count"].includes(verb) && /^(?:\w+ )?you\b/.test(noun) && !target)
    return { command: { ...command, verb: scene.round.monster ? "question" : "ask" } };
  if (verb === "help") return target ? { command: { ...command, verb: "solve" }, target } : { command };
  const place = placeNamed(noun);
  if (verb === "find" && place !== undefined && (place !== room || !target)) return { command };
  const asking = verb === "question" || verb === "count";
  if (asking && findNoun(noun, [HEALING])) return { command: { ...bare, verb: "health" } };
  if (command.said === "how" && !target && findNoun(noun, [PLAYING]))
    return { command: { ...bare, verb: "help" } };
  if (target && findNoun(noun, [target])?.fit === "whole") return { command, target };
  const report = CONSULTING.includes(verb) || asking ? findNoun(noun, REPORTS)?.thing : undefined;
  if (report) return { command: { ...bare, verb: report.verb } };
  if (target) return { command, target };
  const everything = noun === "all" || findNoun(noun, [THE_THINGS]) !== undefined;
  if (everything && command.said.startsWith("what")) return { command: { ...bare, verb: "quest" } };
  if (everything && verb === "examine") return { command: { ...bare, verb: "look", said: "examine" } };
  if (everything && verb === "find") return { command: { ...bare, verb: "hint" } };
  if (everything && room === ENTRANCE && carried.length > 0 && verb === "use")
    return { command: { ...bare, verb: "put" } };
  if (everything && verb !== "ask") return { command: bare };
  if (findNoun(noun, [THE_ROOM, { names: [roomAt(room).name] }])?.fit !== "whole" && place !== room)
    return { command };
  if (verb === "leave") return { command: { ...bare, verb: "go" } };
  return {
    command: verb === "examine" ? { ...bare, verb: "look", said: "look" } : verb === "go" ? command : bare,
  };
}

export function featureNamed(noun: string, { round, it }: Scene): Feature | undefined {
  const found = noun === "it" ? undefined : lookUp(noun, round);
  // After "rub the teapot", the lid is the teapot's and not the jar's.
  const parts = Object.values(THINGS).find((thing) => thing === it)?.parts;
  const part = found?.others.find((other) => parts?.includes(other));
  if (part) return part;
  // In "make it crow", the noun is "it".
  if (found || !/^it\b/.test(noun)) {
    const { name, description } = roomAt(round.room);
    // A word that the room itself uses is no typo: "barn" does not mean the burns.
    return found?.fit === "typo" && isMentioned(noun, `${name} ${description}`) ? undefined : found?.thing;
  }
  if (round.monster) return MONSTERS[round.monster];
  const here = thingHere(round);
  return it && scopeOf(round).includes(it) ? it : here ? THINGS[here] : characterIn(round.room);
}
