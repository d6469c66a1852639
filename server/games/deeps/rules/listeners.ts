// Decides who is being spoken to. The other heroes come first, and then whoever belongs to the room.
import { type Command, wordsOf } from "../../adventure/index.ts";
import type { Person } from "../../api/index.ts";
import { COURTESIES, isFromBook, isGesture } from "../social/phrases.ts";
import type { Local } from "../world/details.ts";
import { THINGS } from "../world/things.ts";
import { foeOf, monsterHere } from "./fighters.ts";
import { meaningOf } from "./nouns.ts";
import type { Play } from "./play.ts";

/** Whether a command with an ordinary verb, such as "hello" or "wave", is meant for the other heroes here. */
export function isForHeroes(play: Play, command: Command): boolean {
  const { verb, said, noun } = command;
  const { others, place } = play;
  if (others.length === 0) return false;
  if (wordsForHeroes(play, command)) return true;
  const namesHero = peopleNamed(others, noun).length > 0;
  if (!namesHero && (noun || place.actions?.some(({ verbs }) => verbs.includes(verb)))) return false;
  if (verb === "greet") return namesHero || !place.local;
  if (verb === "talk") return !place.local && (namesHero || !place.monster);
  return verb === "buy" || verb === "sell" ? namesHero : isGesture(said) || verb in COURTESIES;
}

/** Returns the "hello" of "tell Sam hello" or "shout hello". In a fight, any shout is an answer to the monster. */
export function wordsForHeroes(play: Play, { verb, noun = "" }: Command): string | undefined {
  if (verb === "shout") return isFromBook(noun) && !foeOf(play) ? noun : undefined;
  const name = verb === "talk" || verb === "ask" ? leadingName(play.others, noun) : undefined;
  return name && noun.slice(name.length + 1);
}

/** Whether what follows "say" is meant for the room, where a word may be the answer to a puzzle. */
export function isForPuzzle({ place }: Play, { speech = "" }: Command): boolean {
  return !isFromBook(speech) && (place.actions ?? []).some(({ verbs }) => verbs.includes("say"));
}

/** Finds who in the room answers words that are for no hero. A monster or a thing has only one line. */
export function listenerOf(
  play: Play,
  { verb, noun }: Command,
): { local: Local } | { says: string } | undefined {
  const { local } = play.place;
  const meant = noun ? meaningOf(play, noun) : undefined;
  const says = meant?.kind === "thing" && verb !== "ask" && THINGS[meant.thing].says;
  if (says) return { says };
  if (local && (meant?.kind !== "scenery" || verb === "ask")) return { local };
  return meant?.kind === "scenery" ? undefined : monsterHere(play);
}

export function namesLocal(play: Play, phrase = ""): boolean {
  return meaningOf(play, phrase)?.kind === "local";
}

/** Makes a word for someone whose name is shared, or cannot be told from the rest of a command. */
export function tagOf({ player }: Person): string {
  let hash = 0;
  for (const letter of player) hash = (hash * 31 + letter.charCodeAt(0)) % 999_983;
  return `hero${hash}`;
}

function hasTag(person: Person, word: string): boolean {
  return word.startsWith("hero") && tagOf(person) === word;
}

/** Most commands are held against everyone in the room, so each name is taken apart once. */
const spokenNames = new WeakMap<Person, string>();

/** Gives a name as the parser hands it on: in lower case, with no accents or punctuation. */
function spoken(person: Person): string {
  if (!spokenNames.has(person)) spokenNames.set(person, wordsOf(person.name).join(" "));
  return spokenNames.get(person) ?? "";
}

/** Returns the name that the phrase begins with, if more words follow it: the "sam" of "sam a bun". */
export function leadingName(people: readonly Person[], phrase: string): string | undefined {
  return people.map(spoken).find((name) => phrase.startsWith(`${name} `));
}

/** Accepts only a name that is typed in full and that nobody else here has, so that a gift cannot go astray. */
export function personNamed({ others }: Play, phrase: string | undefined): Person | undefined {
  if (phrase === undefined) return undefined;
  const named = others.filter((other) => spoken(other) === phrase || hasTag(other, phrase));
  return named.length === 1 ? named[0] : undefined;
}

/** Lists everyone who has the name, as it was typed. */
export function peopleNamed(people: readonly Person[], typed: string | undefined): Person[] {
  if (!typed) return [];
  const wanted = typed.toLowerCase().replaceAll("’", "'");
  return people.filter((one) => one.name.toLowerCase() === wanted || hasTag(one, wanted));
}
