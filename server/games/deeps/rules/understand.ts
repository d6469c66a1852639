// Puts a roundabout command into the game's own terms, as with "check my health", "eat something" or "raise my shield".
import { type Command, mentionsAny, type Parser, type VerbName } from "../../adventure/index.ts";
import { SHOP } from "../world/atlas.ts";
import { foeOf } from "./fighters.ts";
import { pastimeAmong } from "./idle.ts";
import { leadingName, personNamed } from "./listeners.ts";
import { kindCalled, meaningOf } from "./nouns.ts";
import type { Play } from "./play.ts";

const ANYTHING = /^(?:some|any)(?:thing|one|body)(?: else| here| useful| interesting)?$/;
const THE_ROOM = /^(?:room|area|place|surroundings|air|here|around)$/;
const OF_THE_ROOM: VerbName[] = ["examine", "smell", "listen", "loot", "unknown"];
const WIELDING: VerbName[] = ["use", "lift", "shake", "touch", "put", "gesture", "write", "throw"];

const OF_MYSELF = /\b(?:am i|i am|do i (?:have|own)|have i|i have)\b(?! to\b)/;
/** The report that answers a hero's question about themselves, by the words in it. The first that fits is given. */
const OWN_REPORTS: [VerbName, string][] = [
  ["coins", "coins/money/gold/cash/rich/poor"],
  ["quest", "quest/mission/task"],
  ["map", "floor/deep/explored/visited"],
  [
    "health",
    "health/healthy/hp/life/lives/hurt/injured/wounded/alive/dying/died/strong/damage/killed/beaten",
  ],
  ["level", "level/xp/experience/points/weapon/armour/armor/equipped/wielding"],
  ["inventory", "have/got/own/carrying"],
];
/** In the shop, these words ask what the magpie would pay. */
const VALUING =
  /\b(?:worth|appraise|value|(?:give|pay|offer) me for|i get for|i sell|(?:do|will|would) you buy)\b/;
const WANTING = /^(?:want|need|like|would)$/;

/** Gives the verb whose report the command asks for by a noun, as "list my quests" does. */
export function reportAskedFor(
  parser: Parser,
  { verb, said, noun, second, guess }: Command,
): VerbName | undefined {
  const asks =
    verb === "unknown" ? !guess : said === "list" || (said !== "how" && parser.hasTrait(verb, "consults"));
  const isGift = verb === "give" && said !== "show" && !noun?.startsWith("me ");
  return noun && asks && !isGift && !second ? parser.reportCalled(noun) : undefined;
}

export function understand(play: Play, command: Command): Command {
  const { verb, said, noun } = command;
  if (said === "recover" && (!noun || mentionsAny(noun, "health/hp/strength")))
    return { verb: "rest", said: "heal" };
  if (noun === undefined || pastimeAmong(play.place.pastimes, command)) return command;
  const gist = gistOf(play, command);
  if (gist) return { verb: gist, said: gist };
  if (said === "show" && noun.startsWith("me "))
    return understand(play, { verb: "examine", said, noun: noun.slice("me ".length) });
  const rephrased = withOtherVerb(play, command, noun);
  if (rephrased) return rephrased;
  const other = verbForNoun(play, command, noun);
  return other ? { verb: other, said: other === verb ? said : other } : command;
}

/** Reads "get me a bun", "pay Ada", "I want a ladle", "draw my sword" and "join Ada" by the verb that does that. */
function withOtherVerb(play: Play, command: Command, noun: string): Command | undefined {
  const { verb, said, second } = command;
  const isInShop = play.hero.room === SHOP;
  if (isInShop && ["give", "take", "sell"].includes(verb) && noun.startsWith("me "))
    return { verb: "buy", said, noun: noun.slice("me ".length) };
  if (verb === "pay" && (personNamed(play, second ?? noun) || leadingName(play.others, noun)))
    return { ...command, verb: "give" };
  if (isInShop && (verb === "pay" || WANTING.test(said)))
    return { ...command, verb: "buy", noun: noun.replace(/^(?:(?:want|need|would|like) )+/, "") };
  if (said === "draw" && kindCalled(noun) === "weapon" && !foeOf(play)) return { ...command, verb: "wear" };
  // "Join" is no verb, so the noun is the whole command.
  const name = noun.slice("join ".length);
  return said === "join" && personNamed(play, name) ? { verb: "follow", said, speech: name } : undefined;
}

/** Gives the verb that says it all by itself, if the noun is "anything", the room, a tactic or a report. */
function verbForNoun(play: Play, command: Command, noun: string): VerbName | undefined {
  const { verb, said, second } = command;
  const meant = meaningOf(play, noun);
  const namesThing =
    meant && meant.kind !== "pack" && meant.kind !== "map" && (verb !== "unknown" || noun === said);
  // A thing or a hero that is here comes before any other sense of the name.
  if (namesThing || personNamed(play, noun)) return undefined;
  if (ANYTHING.test(noun) && verb === "find")
    return /^(?:pick|take|grab)/.test(second ?? "") ? "take" : "options";
  if (ANYTHING.test(noun) && !second) return verb === "examine" ? "options" : verb;
  if (THE_ROOM.test(noun) && OF_THE_ROOM.includes(verb))
    return verb === "examine" || verb === "unknown" ? "look" : verb;
  const tactic = foeOf(play) ? tacticIn(command) : undefined;
  return tactic ?? (meant?.kind === "scenery" ? undefined : reportAskedFor(play.parser, command));
}

/** Gives the verb that a whole sentence comes down to, whatever things it names on the way. */
function gistOf(play: Play, { verb, said, noun = "", preposition, second }: Command): VerbName | undefined {
  const sentence = [verb !== "unknown" && said, noun, preposition, second].filter(Boolean).join(" ");
  if (play.hero.room === SHOP && VALUING.test(sentence)) return "sell";
  if (foeOf(play) && verb === "examine" && mentionsAny(noun, "health/hp/level/strength/stats"))
    return "health";
  if (!["question", "count", "unknown"].includes(verb) || !OF_MYSELF.test(sentence)) return undefined;
  return OWN_REPORTS.find(([, words]) => mentionsAny(sentence, words))?.[0];
}

/** Gives the answer to a monster that a command describes by the gear or the limb that it takes. */
function tacticIn({ verb, noun = "" }: Command): VerbName | undefined {
  if (!WIELDING.includes(verb) && verb !== "unknown") return undefined;
  if (mentionsAny(noun, "shield/guard/defence/defense")) return "block";
  return kindCalled(noun) === "weapon" || mentionsAny(noun, "fist/punch") ? "fight" : undefined;
}
