// Finds the reply to a command that changes nothing. It is a pastime if one has been written, or else the verb's own.
import { type Command, capital, type Handler, mentionsAny, outline } from "../../adventure/index.ts";
import { blue } from "../../api/index.ts";
import { type Pastime, pastimesOf } from "../world/details.ts";
import { ANYWHERE, COMPLIMENTED, HOW_TO } from "../world/lore.ts";
import { foeOf } from "./fighters.ts";
import { namesLocal, personNamed } from "./listeners.ts";
import { calledBy, isInProse, meaningOf } from "./nouns.ts";
import type { Play } from "./play.ts";
import { perform } from "./scenes.ts";

/** Taking is tried on everything, so it has more than one refusal. */
const NOT_FOR_TAKING = [
  "You think of carrying % all day, and think again.",
  "The place would not be the same without %.",
  "You have no pocket that is the right shape for %.",
  "You leave % for the next hero to admire.",
];

/** Plays the pastime that fits the command, and returns whether there was one. */
export function tryPastime(play: Play, command: Command): boolean {
  const pastime =
    pastimeAmong(play.place.pastimes, command) ??
    (command.noun && !meaningOf(play, command.noun) ? pastimeAmong(ANYWHERE, command) : undefined);
  return pastime !== undefined && perform(play, pastime.scenes);
}

/** Does the same in a fight, where a pastime costs no round. */
export function tryOnMonster(play: Play, command: Command): boolean {
  const [scene] = pastimeAmong(pastimesOf(outline(foeOf(play)?.pastimes ?? "")), command)?.scenes ?? [];
  if (scene) play.refuse(scene.text);
  return scene !== undefined;
}

export function pastimeAmong(
  pastimes: Pastime[],
  { verb, said, noun, second, direction }: Command,
): Pastime | undefined {
  // For an unknown verb, the noun is the whole command.
  const isAlone = noun === undefined ? !direction : verb === "unknown" && noun === said;
  // What somebody is asked about is not who is asked.
  const objects = verb === "ask" || verb === "talk" ? (noun ?? "") : `${noun ?? ""} ${second ?? ""}`;
  return pastimes
    .filter(({ verbs }) => verbs.includes(verb) || verbs.includes(said))
    .find(({ nouns, needsNoun }) => (isAlone && !needsNoun) || mentionsAny(objects, nouns));
}

/** Makes the rule for a sense. With no noun, it tells what the whole floor is like. */
export function sense(quality: "smell" | "sound", withNoun: Handler<Play, void>): Handler<Play, void> {
  return (play, command) =>
    command.noun ? withNoun(play, command) : play.say(blue(play.place.floor[quality]));
}

export function idle(play: Play, command: Command): void {
  const { verb, noun } = command;
  const reply = ownReply(play, command) ?? (noun && replyAbout(play, command, noun));
  if (reply) play.say(blue(reply));
  else if (noun && !play.parser.hasTrait(verb, "abstract") && verb !== "wait") notHere(play, command);
  else play.say(blue(play.parser.reply(command)));
}

/** Answers what is meant for the game, or for the room's local, though it names neither. */
function ownReply({ place, parser }: Play, command: Command): string | undefined {
  const { verb, said, noun } = command;
  const local = place.local?.called;
  if (verb === "clap" && /fun|game/.test(said)) return COMPLIMENTED;
  if (verb === "follow" && noun === "me")
    return local ? `${capital(local)} would like to come, but is needed here.` : "Nobody does.";
  if (noun || !local) return undefined;
  if (verb === "gesture") return `${capital(local)} takes it kindly.`;
  return verb === "farewell" ? `You take your leave of ${local}. ${parser.reply(command)}` : undefined;
}

/** Returns undefined if the noun names nothing here. */
function replyAbout(play: Play, command: Command, noun: string): string | undefined {
  const { local, floor } = play.place;
  const somebody = personNamed(play, noun)?.name ?? (namesLocal(play, noun) ? local?.called : undefined);
  if (somebody) return play.parser.reply(command, somebody, "person");
  const target = calledBy(play, noun);
  if (!target) return undefined;
  if (command.verb === "take")
    return NOT_FOR_TAKING[target.length % NOT_FOR_TAKING.length]?.replace("%", target);
  if (command.verb === "smell")
    return `You sniff at ${target}, and get what you get everywhere here. ${floor.smell}`;
  return play.parser.reply(command, target);
}

export function notHere(play: Play, command: Command): void {
  if (isInProse(play, command.noun ?? ""))
    play.say(blue("That is only a detail, and you leave it as you found it."));
  else play.refuse(adviceOn(play, command) ?? "You see nothing like that here. Perhaps it has been lost.");
}

/** Says how to do what a command seems to be after, by its subject. It is for one that was not understood. */
export function adviceOn(play: Play, { noun = "", second = "" }: Command): string | undefined {
  const words = `${noun} ${second}`;
  const namesHero = words.split(" ").some((word) => personNamed(play, word));
  return HOW_TO.find(({ key }) => mentionsAny(namesHero ? "heroes" : words, key))?.text;
}
