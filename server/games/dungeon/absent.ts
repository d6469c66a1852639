// What to say about a noun that names nothing here.
import { type Command, type Feature, findNoun, isMentioned, named } from "../adventure/index.ts";
import { characterIn } from "./characters.ts";
import { hintFor } from "./clues.ts";
import { NOTHING_LEFT } from "./everywhere.ts";
import { MONSTERS } from "./monsters.ts";
import { placeOf, roomAt } from "./rooms.ts";
import type { Round } from "./rules.ts";
import { type Reply, said, thingsAtHand } from "./situation.ts";
import { THINGS, thingNamed } from "./things.ts";
import { exitList, placeNamed, routeTo } from "./walking.ts";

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
