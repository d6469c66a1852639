// The small words of a command.
import { listOf } from "./words.ts";

const setOf = (phrases: string): ReadonlySet<string> => new Set(listOf(phrases));

/** Maps each phrase to the key that it is listed under. */
function meanings<Key extends string>(table: Record<Key, string>): ReadonlyMap<string, Key> {
  const keys = Object.keys(table) as Key[];
  return new Map(keys.flatMap((key) => [key, ...listOf(table[key])].map((phrase) => [phrase, key] as const)));
}

const COMPASS = {
  north: "n, northward, northwards, northern",
  east: "e, eastward, eastwards, eastern",
  south: "s, southward, southwards, southern",
  west: "w, westward, westwards, western",
};
const OTHER_WAYS = {
  northeast: "ne, north east",
  northwest: "nw, north west",
  southeast: "se, south east",
  southwest: "sw, south west",
  up: "u, upward, upwards, upstairs, above, overhead",
  down: "d, downward, downwards, downstairs, below",
  in: "inside, indoors",
  out: "outside, outdoors",
  back: "backward, backwards",
  left: "",
  right: "",
  forward: "forwards, ahead, straight, straight on, straight ahead, onward, onwards",
};
export type Way = keyof typeof COMPASS | keyof typeof OTHER_WAYS;

export const POINTS = meanings(COMPASS);
export const WAYS = meanings<Way>({ ...COMPASS, ...OTHER_WAYS });
/** "The north door" is a direction. */
export const OPENINGS = setOf("door, doorway, exit, way, passage, path, corridor, tunnel, room, side");

export const PRONOUNS = meanings({
  it: "them, him, her, that, this, those, these, one, he, she, they",
  me: "myself, self, yourself, i",
  all: "everything, every thing, all things, all items, all of it, all of them",
});

/** Dropped from a noun phrase, unless they are all that there is. */
export const ARTICLES = setOf(
  "a, an, the, some, my, your, his, her, its, their, our, this, that, these, those, any, another, all",
);

export const PREPOSITIONS = setOf(
  `to, with, on, onto, upon, in, into, inside, at, about, for, from, under, underneath, beneath, behind, over,
  through, across, using, off, toward, towards, against, around, round, up, down, out, along, near, beside`,
);

/** Dropped wherever they stand. */
export const ASIDES = setOf(
  `please, pls, plz, kindly, just, carefully, closely, closer, quickly, slowly, quietly, gently, loudly, politely,
  really, very, harder, bravely, softly, thoroughly, nicely, anyway, maybe, actually, um, er, hmm`,
);

/** Dropped from the front of a command, when more follows. */
export const OPENERS = setOf(
  `i, ill, id, we, you, im, lets, let us, let me, can i, can you, can we, could i, could you, may i, shall i, shall we,
  will you, would you, will, want to, wanna, would like to, like to, need to, am going to, going to, gonna,
  try, try to, try and, attempt to, i think, i should, must, can, have to, how about, why not, time to, ok, okay, now, so, well, oh, also, next, first, finally, keep, do, do a, go and, and`,
);

/** Dropped from the end of a command, when something comes before. */
export const CLOSERS = setOf(
  "again, now, say, lead, here, there, thanks, thank you, too, more, some more, once more, a bit, a while, for a while, for a bit",
);

/** Verbs that can be given: "give the mole a hug". */
export const GIVEN_VERBS = setOf(
  "hug, cuddle, kiss, pat, stroke, tickle, push, shove, poke, pull, tug, shake, spin, rub, polish, wash, lick, sniff, squeeze",
);

/** Whole commands that stand for others. */
export const IDIOMS: ReadonlyMap<string, string> = meanings({
  "examine me":
    "who am i, whoami, what am i, what do i look like, what am i wearing, what is my name, whats my name",
  "ask about name":
    "who are you, what are you, what are you doing, what is your name, whats your name, what do you do, how old are you, tell me about yourself",
  "hit pillow": "pillow fight, have a pillow fight, start a pillow fight",
  escape:
    "get me out, get me out of here, get out of here, let me out, let me out of here, im out of here, im outta here",
  "go back": "return, turn back, turn around, turn round, retrace steps, retrace my steps, backtrack",
  "go forward": "go on, carry on, continue, keep going, proceed, move on",
  "go left": "turn left",
  "go right": "turn right",
});

const UNITS = `one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen`;
const TENS = "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety";
const NUMBERS = new Map([
  ...listOf(UNITS).map((word, at) => [word, at + 1] as const),
  ...listOf(TENS).map((word, at) => [word, 10 * (at + 2)] as const),
  ...Object.entries({ zero: 0, couple: 2 }),
]);
const MULTIPLES = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1000 }));

/**
 * Reads the number that the words begin with, in figures or as in "twenty five", and gives the words after it. Figures
 * that are no whole number, such as "-5" or "2.5", give NaN.
 */
export function leadingNumber(words: string[]): { amount?: number; rest: string[] } {
  const [first = "", ...others] = words;
  if (/^\d{1,9}$/.test(first)) return { amount: Number(first), rest: others };
  if (/^[-−–\d.,/]+$/.test(first)) return { amount: Number.NaN, rest: others };
  const rest = words.slice(first === "a" ? 1 : 0);
  let amount: number | undefined;
  for (; rest.length > 0; rest.shift()) {
    const [number, multiple] = [NUMBERS, MULTIPLES].map((table) => table.get(rest[0] ?? ""));
    if (multiple) amount = (amount ?? 1) * multiple;
    else if (number !== undefined) amount = (amount ?? 0) + number;
    else break;
  }
  return amount === undefined ? { rest: words } : { amount, rest: rest.slice(rest[0] === "of" ? 1 : 0) };
}
