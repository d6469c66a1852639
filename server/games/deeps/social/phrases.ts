// All that a player can say to a stranger. What is typed only picks a phrase: none of it is passed on.
import { DIRECTIONS, findNoun, type Named, type VerbName, wordsOf } from "../../adventure/index.ts";
import { type Hero, thingsIn } from "../rules/hero.ts";
import { the } from "../rules/wording.ts";
import { PLACES, placeOf } from "../world/atlas.ts";
import { MONSTERS, type MonsterId } from "../world/monsters.ts";
import { ALL_THINGS, THINGS, type ThingId } from "../world/things.ts";

/** Each with the other ways of typing it. */
const PLAIN: Record<string, string> = {
  "Hello!":
    "hi, hey, hiya, hullo, howdy, yo, greetings, hello there, hi there, hello everyone, hi all, good morning",
  "Yes.": "yeah, yep, ok, okay, sure, yes please",
  "No.": "nope, no thanks, no thank you",
  "Thank you!": "thanks, thx, ty, cheers",
  "Follow me.": "come on, come with me, this way, lets go",
  "Wait for me!": "wait, hang on, one moment, brb",
  "Help!": "help me, i need help, can you help, can you help me",
  "Well done!": "nice, great, good job, congratulations, gg, wow",
  "Goodbye!": "bye, see you, farewell, good night",
  "Sorry.": "oops, im sorry, my mistake",
  "Good luck!": "gl, have fun",
  "You are welcome.": "youre welcome, no problem, np",
  "How are you?": "how are you doing, whats up",
  "Very well, thank you.": "fine, good, im fine",
  "I am new here.": "im new, im new here, i am new",
  "I am lost.": "im lost, lost",
  "Shall we go together?": "lets team up, team up, want to team up, together, can i come",
  "I need a rest.": "rest, im hurt, i am hurt",
  "Search here.": "search, secret, look here",
  "Watch what it does, then answer.": "watch, watch it, careful, be careful",
  "I was here.": "i woz ere",
};

/** These need no "say" when another hero is there to hear. */
export const COURTESIES: Partial<Record<VerbName, string>> = {
  greet: "Hello!",
  farewell: "Goodbye!",
  thank: "Thank you!",
  apologise: "Sorry.",
};

/** By the word that is typed: what you do, what others see, and the word before someone's name. */
export const GESTURES: Record<string, [you: string, they: string, toward: string]> = {
  wave: ["wave", "waves", "to"],
  bow: ["bow", "bows", "to"],
  cheer: ["cheer", "cheers", "for"],
  clap: ["clap", "claps", "for"],
  smile: ["smile", "smiles", "at"],
  laugh: ["laugh", "laughs", "with"],
  nod: ["nod", "nods", "to"],
  shrug: ["shrug", "shrugs", "at"],
  dance: ["do a small dance", "does a small dance", "for"],
  salute: ["give a smart salute", "gives a smart salute", "to"],
  grin: ["grin", "grins", "at"],
  sigh: ["sigh", "sighs", "with"],
  wink: ["wink", "winks", "at"],
  "high five": ["hold up a high five", "holds up a high five", "for"],
};

export function isGesture(word: string): boolean {
  return Object.hasOwn(GESTURES, word);
}

interface Word extends Named {
  /** As it stands in a sentence. */
  said: string;
}

function monster(id: MonsterId): Word {
  const { name, names } = MONSTERS[id];
  return { said: the(MONSTERS[id]), names: [name, ...names.split("/")] };
}

function thing(id: ThingId): Word {
  const { name, names } = THINGS[id];
  return { said: `the ${name}`, names };
}

function place(id: string): Word {
  const { name } = placeOf(id);
  return { said: name.replace(/^The /, "the "), names: [name, id] };
}

/** All the words that fit a gap, and those of them that this hero is likeliest to want. */
interface List {
  all: Word[];
  near(hero: Hero): Word[];
}

const WAYS = DIRECTIONS.map((way) => ({ said: way, names: [way, way.charAt(0)] }));
const LISTS = {
  monster: {
    all: (Object.keys(MONSTERS) as MonsterId[]).map(monster),
    near: ({ seen }) =>
      [...new Set(seen.toReversed().flatMap((id) => placeOf(id).monster ?? []))].map(monster),
  },
  thing: {
    all: ALL_THINGS.map(thing),
    near: ({ pack }) => thingsIn(pack).map(thing),
  },
  place: {
    all: [...PLACES.keys()].map(place),
    near: ({ room, seen }) => [...new Set([room, "square", "inn", ...seen.toReversed()])].map(place),
  },
  way: { all: WAYS, near: () => WAYS },
} satisfies Record<string, List>;

export interface Opening {
  text: string;
  /** The other ways of typing it. */
  typed: string;
  list: List;
  end: string;
}

export const OPENINGS: Opening[] = [
  { text: "Beware of", typed: "beware, watch out for, look out for", list: LISTS.monster, end: "!" },
  {
    text: "Let us fight",
    typed: "lets fight, help me fight, help me with, fight",
    list: LISTS.monster,
    end: "!",
  },
  { text: "Meet me at", typed: "meet me in, meet at, go to, come to", list: LISTS.place, end: "." },
  { text: "Where is", typed: "wheres", list: LISTS.place, end: "?" },
  { text: "Try", typed: "use, buy, bring", list: LISTS.thing, end: "." },
  { text: "I need", typed: "can i have, do you have", list: LISTS.thing, end: "." },
  { text: "Go", typed: "lets go", list: LISTS.way, end: "." },
];

export const PHRASES = Object.keys(PLAIN);

function waysOf(text: string, others: string): string[] {
  return [text, ...others.split(", ")].map((way) => wordsOf(way).join(" "));
}

const BY_WORDS = new Map(
  Object.entries(PLAIN).flatMap(([phrase, others]) => waysOf(phrase, others).map((way) => [way, phrase])),
);
/** The longest first, so that "go to" is not taken for "go". */
const STARTS = OPENINGS.flatMap((opening) =>
  waysOf(opening.text, opening.typed).map((way) => ({ way, opening })),
).sort((one, other) => other.way.length - one.way.length);

/** The phrase that was meant, or the opening whose gap is still to be filled. */
export function phraseFor(typed: string): string | Opening | undefined {
  const words = wordsOf(typed).join(" ");
  const plain = BY_WORDS.get(words);
  if (plain) return plain;
  const start = STARTS.find(({ way }) => `${words} `.startsWith(`${way} `));
  if (!start) return undefined;
  const { opening } = start;
  const rest = words.slice(start.way.length + 1);
  const { all } = opening.list;
  // To the parser, "up" and "down" are not nouns.
  const found = all.find(({ said }) => said === rest) ?? findNoun(rest, all)?.thing;
  return found ? `${opening.text} ${found.said}${opening.end}` : opening;
}

export const NEXT_PAGE = /^more ([23])$/i;

/** Whether it is a whole phrase, or asks to be shown some. */
export function isFromBook(typed: string): boolean {
  const meant = phraseFor(typed);
  if (typeof meant === "object") return meant.text.toLowerCase() === typed.toLowerCase();
  return meant !== undefined || typed === "" || NEXT_PAGE.test(typed);
}
