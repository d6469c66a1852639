// Commands that do something to a feature of the room, or that name one which is not here.
import {
  answerTo,
  type Command,
  type Feature,
  findNoun,
  isMentioned,
  named,
  type VerbName,
} from "../adventure/index.ts";
import { count } from "../api/index.ts";
import { characterIn } from "./characters.ts";
import { BODY, COINS, EVERYWHERE, NOTHING_LEFT, SELF, TOWN } from "./everywhere.ts";
import { MONSTERS } from "./monsters.ts";
import { ENTRANCE, placeOf, roomAt } from "./rooms.ts";
import { FULL_HEALTH, type Round, take, thingHere } from "./rules.ts";
import { featureNamed, PARSER, type Reply, type Situation, said, sights, thingsAtHand } from "./situation.ts";
import { hintFor, quoted } from "./talking.ts";
import { ALL_THINGS, THINGS, type Thing, thingNamed } from "./things.ts";
import { exitList, leave, placeNamed, played, routeTo } from "./walking.ts";

const DOORWAYS = named("door/doorway/passage/corridor/path/tunnel/road/way/stairs");

export function absent({ verb }: Command, noun: string, round: Round): Reply {
  return { ...said(whereabouts(noun, verb, round)), failed: true };
}

function whereabouts(noun: string, verb: Command["verb"], round: Round): string {
  const seeking = verb === "find";
  const thing = thingNamed(noun);
  if (thing && !thingsAtHand(round).includes(thing))
    return seeking
      ? hintFor(thing, round)
      : `There is no sign of ${THINGS[thing].the} here. A hint would put you on its trail.`;
  const room = placeNamed(noun);
  if (room !== undefined && seeking) return routeTo(room, round);
  if (findNoun(noun, [DOORWAYS]))
    return `The doorways here stand open, and none is secret. ${exitList(round)}`;
  if (findNoun(noun, Object.values(MONSTERS))?.fit === "whole")
    return verb === "take" || verb === "search"
      ? NOTHING_LEFT
      : "No such monster is here now. Walk about, and one will turn up.";
  const aside = passingMention(noun, round);
  if (aside) return aside;
  const seen = round.seen.findLast((each) => findNoun(noun, roomAt(each).features)?.fit === "whole");
  if (seen !== undefined) return `That was back in ${placeOf(seen)}.`;
  if (room !== undefined) return `Not here. ${routeTo(room, round)}`;
  if (Object.values(MONSTERS).some(({ parts }) => findNoun(noun, parts)?.fit === "whole"))
    return "There is none here. Monsters take their things with them when they go.";
  if (verb === "go") return `You will need a direction for that. ${exitList(round)}`;
  if (seeking)
    return "There is none here, and the town can manage without. A hint would say what it does need.";
  return "You see no such thing here. Perhaps it has not been lost yet.";
}

/** Answers for a word that only a joke or a figure of speech brought in, so that the game does not deny having said it. */
function passingMention(noun: string, round: Round): string | undefined {
  const { text, answers, features } = roomAt(round.room);
  const character = characterIn(round.room);
  const near: Feature[] = [
    ...features,
    ...(character ? [character, ...character.parts] : []),
    ...thingsAtHand(round).map((thing) => THINGS[thing]),
  ];
  const owner = near.find((each) => isMentioned(noun, [each.look, ...Object.values(each.answers)].join(" ")));
  if (owner)
    return `You give that a moment, but it is only a detail of ${owner.the}, with no secrets of its own.`;
  if (!isMentioned(noun, [text, ...Object.values(answers)].join(" "))) return undefined;
  return "That is part of the atmosphere, and there is no getting hold of it.";
}

/** The verbs that try the way out, for each feature of the entrance by its first name. */
const WAYS_OUT: Record<string, VerbName[]> = {
  door: ["open", "unlock", "use", "push", "pull", "enter", "go", "leave"],
  steps: ["climb", "use", "take", "enter", "go"],
  hooks: ["use", "put", "pour"],
};

/** Answers a command that names a thing, whether or not the thing is here. */
export function actOnNoun(at: Situation, command: Command): Reply | undefined {
  const { verb, noun, second } = command;
  const { round, target } = at;
  if (verb === "unknown") return undefined;
  const other = second === undefined ? undefined : featureNamed(second, at);
  if (target) return meddle(command, target, other, round);
  // "What happened to the knight?" is about the knight.
  if (other && verb === "question") return meddle(command, other, undefined, round);
  const needsThing = !PARSER.hasTrait(verb, "abstract") && !PARSER.hasTrait(verb, "standalone");
  return needsThing && noun !== undefined && noun !== "all" ? absent(command, noun, round) : undefined;
}

/** Answers "why", about this room or something in it. A character answers for themselves. */
export function explain(
  { round, target }: Situation,
  { verb, said: asked, noun }: Command,
): Reply | undefined {
  if (!PARSER.hasTrait(verb, "speaks") || (asked !== "why" && asked !== "whys")) return undefined;
  const { name, text, why, features } = roomAt(round.room);
  const mentioned = noun?.split(" ").some((word) => word.length > 3 && isMentioned(word, `${name} ${text}`));
  const unnamed = noun === undefined || /\b(?:it|they)\b/.test(noun);
  const local = target ? features.includes(target) : unnamed || mentioned;
  return local ? said(why) : undefined;
}

function isWayOut(verb: VerbName, target: Feature, { room }: Round): boolean {
  if (target === TOWN) return verb === "enter" || verb === "go";
  return room === ENTRANCE && (WAYS_OUT[target.names[0] ?? ""]?.includes(verb) ?? false);
}

/** `other` is the second noun, if there is one here. */
function meddle(command: Command, target: Feature, other: Feature | undefined, round: Round): Reply {
  const { verb } = command;
  const thing = ALL_THINGS.find((each) => THINGS[each] === target);
  const character = characterIn(round.room);
  if (isWayOut(verb, target, round)) return leave(round);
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
  if (lookingIn || ["read", "question", "find"].includes(verb)) return said(target.look);
  if (verb === "go") return said(`You step up to ${target.the}. ${target.look}`);
  return said(PARSER.reply(command, target.the));
}

/** The room's answer comes before that of a thing that could be anywhere, and after that of its own main feature. */
function answerFor(verb: VerbName, target: Feature, round: Round): string | undefined {
  const { answers, features } = roomAt(round.room);
  const whole = Object.values(THINGS).find(({ parts }) => parts.includes(target));
  const own =
    answerTo(verb === "go" ? "enter" : verb, target.answers) ?? (whole && answerTo(verb, whole.answers));
  const helping = verb === "solve" ? characterIn(round.room)?.answers.solve : undefined;
  if (target !== SELF && EVERYWHERE.includes(target)) return answers[verb] ?? own ?? helping;
  return own ?? (target === features[0] || PARSER.hasTrait(verb, "fillsRoom") ? answers[verb] : undefined);
}

/** To be poked is to be touched, and to be called is to be spoken to. */
function reaction({ said: typed }: Command, { answers }: Feature): string | undefined {
  if (/^(?:poke|prod|nudge)$/.test(typed)) return answerTo("touch", answers);
  return typed.startsWith("call") ? answers.talk : undefined;
}

/** Answers what is special about the three treasures. */
function handle(
  { verb }: Command,
  thing: Thing,
  other: Feature | undefined,
  round: Round,
): Reply | undefined {
  const { the } = THINGS[thing];
  const taking = ["take", "steal", "lift"].includes(verb);
  if (!round.carried.includes(thing)) return taking ? played(take(round, thing)) : undefined;
  if (taking || verb === "find") return said(`You have ${the} already, safe under your arm.`);
  const hanging =
    verb === "put" || (verb === "use" && (other?.names[0] === "hooks" || other?.names[0] === "door"));
  if (hanging && round.room === ENTRANCE) return leave(round);
  if (!PARSER.hasTrait(verb, "partsWith")) return undefined;
  return said(`You keep tight hold of ${the}. It has been lost once already, and the town needs it.`);
}

export function takeAll({ round }: Situation): Reply {
  const thing = thingHere(round);
  return thing ? played(take(round, thing)) : said("Nothing here is worth the carrying.");
}

export function search({ round }: Situation): Reply {
  const thing = thingHere(round);
  if (thing) return said(`You need not search far: ${THINGS[thing].the} is right here, for the taking.`);
  return said(
    `You poke into every corner. None of the three things is here, but you could examine: ${sights(round).join(", ")}.`,
  );
}

export function drop({ round }: Situation): Reply {
  if (round.carried.length + round.coins === 0) return said("You have nothing to drop but your aitches.");
  return said("You keep tight hold. Things get lost down here.");
}

/** Answers a verb that has no noun, from the room or else from something in it. */
export function improvise({ round }: Situation, command: Command): Reply {
  const { verb } = command;
  const { answers, features } = roomAt(round.room);
  const character = characterIn(round.room);
  const near = PARSER.hasTrait(verb, "needsNoun") ? [] : [...(character ? [character] : []), ...features];
  const answer = answers[verb] ?? near.map((each) => answerTo(verb, each.answers)).find(Boolean);
  if (answer) return said(answer);
  const company = character ?? (features[0]?.answers.talk ? features[0] : undefined);
  if (company && PARSER.hasTrait(verb, "manners")) return said(PARSER.reply(command, company.the));
  if (verb === "wince" && round.health < FULL_HEALTH)
    return said("It does smart. Walk it off: a quiet move heals 2.");
  return said(PARSER.reply(command));
}
