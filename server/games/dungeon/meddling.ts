// Commands that do something to a feature of the room, or try to.

import { type Command, type CommonVerb, findNoun } from "../adventure/index.ts";
import { count } from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { PARSER } from "./commands.ts";
import { BODY, COINS, EVERYWHERE, SELF, TOWN } from "./everywhere.ts";
import { answerTo, type Feature } from "./features.ts";
import { DOOR, HOOKS, STEPS } from "./rooms/far-south.ts";
import { ENTRANCE, roomAt } from "./rooms.ts";
import { FULL_HEALTH, type Round, take, thingHere } from "./rules.ts";
import { type Reply, said } from "./scene.ts";
import { quoted } from "./talking.ts";
import { ALL_THINGS, THINGS, type Thing } from "./things.ts";
import { leave, played, walk } from "./walking.ts";

export type Action = Command & { verb: CommonVerb };

const WAYS_OUT = new Map<Feature, CommonVerb[]>([
  [DOOR, ["open", "unlock", "use", "push", "pull", "enter", "go", "leave"]],
  [STEPS, ["climb", "use", "take", "enter", "go"]],
  [TOWN, ["enter", "go"]],
  [HOOKS, ["use", "put", "pour"]],
]);
/** With no noun, these would be guessing at one. */
const NEED_A_NOUN: CommonVerb[] = [
  "take",
  "steal",
  "remove",
  "use",
  "put",
  "drop",
  "find",
  "fight",
  "kick",
  "break",
  "cut",
  "push",
  "pull",
  "turn",
  "lift",
  "touch",
  "search",
];
const LOOKING: CommonVerb[] = ["read", "question", "find"];
const FILLING_THE_ROOM: CommonVerb[] = ["listen", "wait", "shout", "sing", "wish", "cough", "clap", "dance"];
/** With no noun, these are meant for whoever is there. */
const MANNERS: CommonVerb[] = ["gesture", "farewell", "insult", "thank", "apologise", "joke", "clap"];
const PARTINGS: CommonVerb[] = ["drop", "throw", "leave", "break", "buy", "hide", "put"];

/** `other` is the second noun, if there is one here. */
export function meddle(command: Action, target: Feature, other: Feature | undefined, round: Round): Reply {
  const { verb } = command;
  const thing = ALL_THINGS.find((each) => THINGS[each] === target);
  const character = characterIn(round.room);
  if (WAYS_OUT.get(target)?.includes(verb)) return leave(round);
  if (other && BODY.includes(target))
    return meddle(verb === "put" ? { ...command, verb: "touch" } : command, other, undefined, round);
  if (verb === "give" && character) {
    const tipping = findNoun(`${command.noun} ${command.second ?? ""}`, [COINS]) && character.answers.pay;
    return tipping ? said(tipping) : quoted(character.declines);
  }
  const handled = thing && handle(command, thing, other, round);
  if (handled) return handled;
  if (target === COINS && ["examine", "count"].includes(verb))
    return said(`You have ${count(round.coins, "coin")}. ${COINS.look}`);
  if (verb === "examine") return said(target.look);
  const answer =
    answerFor(verb, target, round) ?? (other && answerTo(verb, other.answers)) ?? reaction(command, target);
  if (answer) return said(answer);
  const lookingIn = /^(?:look|whats|what is) (?:in|through)/.test(command.said);
  if (lookingIn || LOOKING.includes(verb)) return said(target.look);
  if (verb === "go") return said(`You step up to ${target.the}. ${target.look}`);
  return said(PARSER.reply(command, target.the));
}

/** The room speaks before what could be anywhere, and after its own main feature. */
function answerFor(verb: CommonVerb, target: Feature, round: Round): string | undefined {
  const { answers, features } = roomAt(round.room);
  const whole = Object.values(THINGS).find(({ parts }) => parts.includes(target));
  const own =
    answerTo(verb === "go" ? "enter" : verb, target.answers) ?? (whole && answerTo(verb, whole.answers));
  const helping = verb === "solve" ? characterIn(round.room)?.answers.solve : undefined;
  if (target !== SELF && EVERYWHERE.includes(target)) return answers[verb] ?? own ?? helping;
  return own ?? (target === features[0] || FILLING_THE_ROOM.includes(verb) ? answers[verb] : undefined);
}

/** To be poked is to be touched, and to be called is to be spoken to. */
function reaction({ said: typed }: Action, { answers }: Feature): string | undefined {
  if (/^(?:poke|prod|nudge)$/.test(typed)) return answerTo("touch", answers);
  return typed.startsWith("call") ? answers.talk : undefined;
}

/** What is special about the three things. */
function handle({ verb }: Action, thing: Thing, other: Feature | undefined, round: Round): Reply | undefined {
  const { the } = THINGS[thing];
  const taking = ["take", "steal", "lift"].includes(verb);
  if (!round.carried.includes(thing)) return taking ? played(take(round, thing)) : undefined;
  if (taking || verb === "find") return said(`You have ${the} already, safe under your arm.`);
  const hanging = verb === "put" || (verb === "use" && (other === HOOKS || other === DOOR));
  if (hanging && round.room === ENTRANCE) return leave(round);
  if (!PARTINGS.includes(verb)) return undefined;
  return said(`You keep tight hold of ${the}. It has been lost once already, and the town needs it.`);
}

export function takeAll(round: Round): Reply {
  const thing = thingHere(round);
  return thing ? played(take(round, thing)) : said("Nothing here is worth the carrying.");
}

/** A verb with no noun: the room answers it, or else whatever in the room can. */
export function improvise(command: Action, round: Round): Reply {
  const { verb } = command;
  const { answers, features } = roomAt(round.room);
  const character = characterIn(round.room);
  if (round.room === ENTRANCE && ["open", "unlock", "put"].includes(verb)) return leave(round);
  if (round.room === ENTRANCE && verb === "enter") return walk({ round }, "north");
  const near = NEED_A_NOUN.includes(verb) ? [] : [...(character ? [character] : []), ...features];
  const answer = answers[verb] ?? near.map((each) => answerTo(verb, each.answers)).find(Boolean);
  if (answer) return said(answer);
  const company = character ?? (features[0]?.answers.talk ? features[0] : undefined);
  if (company && MANNERS.includes(verb)) return said(PARSER.reply(command, company.the));
  if (verb === "read") return said("There is nothing here to read but the room.");
  if (verb === "wince" && round.health < FULL_HEALTH)
    return said("It does smart. Walk it off: a quiet move heals 2.");
  if (verb === "rest")
    return said("You get your breath back, and nothing else. Down here it is walking that heals.");
  return said(PARSER.reply(command));
}
