// Decides who is being spoken to. Whoever is named gets the words, and if they are elsewhere nobody does. With no name,
// a greeting or a gesture is for the other heroes, and anything else is for whoever belongs to the room.
import { type Command, findNoun, type VerbName, wordsOf } from "../../adventure/index.ts";
import type { Person } from "../../api/index.ts";
import { COURTESIES, isFromBook, isGesture } from "../social/phrases.ts";
import { PLACES } from "../world/atlas.ts";
import type { Local } from "../world/details.ts";
import { THINGS } from "../world/things.ts";
import { foeOf, monsterHere } from "./fighters.ts";
import { meaningOf } from "./nouns.ts";
import type { Play } from "./play.ts";

export type Listener =
  /** `words` may pick a phrase from the book. With no `to`, they are for every hero here. */
  | { kind: "heroes"; to?: Person; words: string }
  | { kind: "local"; local: Local }
  /** A monster or a thing has only one line. */
  | { kind: "voice"; says: string }
  | { kind: "absent"; name: string };

/** These verbs are done to somebody, as gestures are. */
const ADDRESSING: VerbName[] = [
  "talk",
  "ask",
  "greet",
  "farewell",
  "thank",
  "apologise",
  "help",
  "buy",
  "sell",
];
const EVERYBODY =
  /^(?:all|every(?:one|body)|(?:you )?(?:guys|folks)|people|friends|heroes|other (?:heroes|players))$/;
const LOCALS = [...PLACES.values()].flatMap(({ local }) =>
  local ? { local, names: local.names.split("/") } : [],
);

/** Returns undefined if the command is addressed to nobody. */
export function listenerOf(play: Play, command: Command): Listener | undefined {
  const { verb, said, noun = "", second } = command;
  if (verb === "say") return listenerOfSpeech(play, command.speech ?? "");
  if (verb === "shout") return listenerOfShout(play, said, noun);
  if (!ADDRESSING.includes(verb) && !isGesture(said)) return undefined;
  // In "ask about the baker", the noun is the subject and not the listener.
  if (noun === "" || / (?:about|for|me)$/.test(said)) return unnamed(play, command);
  if (EVERYBODY.test(noun) && play.others.length > 0 && verb !== "buy" && verb !== "sell")
    return { kind: "heroes", words: second ?? "" };
  const name = verb === "talk" || verb === "ask" ? leadingName(play.others, noun) : undefined;
  const words = [name && noun.slice(name.length + 1), second].filter(Boolean).join(" ");
  return named(play, name ?? noun, words) ?? inTheRoom(play, command);
}

/** The room's own people and things come before a hero who has taken their name, or a quest could be blocked. */
function named(play: Play, name: string, words: string): Listener | undefined {
  const meant = meaningOf(play, name);
  const [to] = meant?.names.includes(name) ? [] : peopleNamed(play.others, name);
  if (to) return { kind: "heroes", to, words };
  if (meant) return meant.kind === "local" ? { kind: "local", local: meant.local } : undefined;
  const [away] = peopleNamed(play.everyone(), name);
  const local = findNoun(name.replace(/ .*/, ""), LOCALS) ?? findNoun(name, LOCALS);
  const absent = away?.name ?? (local?.fit === "whole" ? local.thing.local.called : undefined);
  return absent === undefined ? undefined : { kind: "absent", name: absent };
}

function unnamed(play: Play, command: Command): Listener | undefined {
  const { verb, said, noun } = command;
  const { local, monster, actions } = play.place;
  const isSociable = verb === "talk" ? !local && !monster : isGesture(said) || verb in COURTESIES;
  const isAction = actions?.some(({ verbs }) => verbs.includes(verb));
  if (play.others.length > 0 && !noun && isSociable && !isAction) return { kind: "heroes", words: "" };
  return inTheRoom(play, command);
}

function inTheRoom(play: Play, { verb, noun }: Command): Listener | undefined {
  const { local } = play.place;
  const meant = noun ? meaningOf(play, noun) : undefined;
  const says = meant?.kind === "thing" && verb !== "ask" && THINGS[meant.thing].says;
  if (says) return { kind: "voice", says };
  if (local && (meant?.kind !== "scenery" || verb === "ask")) return { kind: "local", local };
  const monster = meant?.kind === "scenery" ? undefined : monsterHere(play);
  return monster && { kind: "voice", says: monster.says };
}

/** What follows "say" may end with its listener. Where a word can answer a puzzle, only a phrase is for the heroes. */
function listenerOfSpeech(play: Play, speech: string): Listener | undefined {
  const [, phrase = "", name = ""] = /^(.+) to (?:the )?(.+?)[.!]*$/i.exec(speech) ?? [];
  const whom = wordsOf(name).join(" ");
  if (phrase && isFromBook(phrase)) {
    const listener = EVERYBODY.test(whom)
      ? { kind: "heroes" as const, words: phrase }
      : named(play, whom, phrase);
    if (listener) return listener;
  }
  const isPuzzle = play.place.actions?.some(({ verbs }) => verbs.includes("say"));
  return isPuzzle && !isFromBook(speech) ? undefined : { kind: "heroes", words: speech };
}

/** In a fight, a shout is an answer to the monster, but "call for help" is not. */
function listenerOfShout(play: Play, said: string, words: string): Listener | undefined {
  const isCall = play.others.length > 0 && words !== "" && isFromBook(words) && !foeOf(play);
  return isCall || (said === "call" && words === "help") ? { kind: "heroes", words } : undefined;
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
  return people.filter(
    (one) => one.name.toLowerCase() === wanted || spoken(one) === wanted || hasTag(one, wanted),
  );
}
