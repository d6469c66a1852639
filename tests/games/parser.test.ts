import { expect, test } from "vitest";
import { answerTo, feature, findNoun, Parser } from "../../server/games/adventure/index.ts";
import { COMMON_VERBS } from "../../server/games/adventure/verbs.ts";
import { listOf } from "../../server/games/adventure/words.ts";
import { unanswered } from "../support/mentions.ts";
import { seeded, times } from "../support/seeds.ts";

const parser = new Parser({ sell: {}, chalk: {} });

function brief({ verb, direction, amount, noun, preposition, second, speech, guess }) {
  if (guess) return `maybe ${brief(guess)}`;
  return [verb, direction, amount, noun, preposition, second, speech].filter(Boolean).join("/");
}

test.each([
  ["Go North.", "go/north"],
  ["ｗａｌｋ　ｎｏｒｔｈ", "go/north"],
  ["head back to the south", "go/south"],
  ["run west", "go/west"],
  ["north-east", "go/northeast"],
  ["take the north door", "take/north"],
  ["turn around", "go/back"],
  ["go to the library", "go/library"],
  ["n, e. s then w", "go/north + go/east + go/south + go/west"],
  ["n n e", "go/north + go/north + go/east"],
  ["take key and go north", "take/key + go/north"],
  ["take the key, the lamp and a bun", "take/key + take/lamp + take/bun"],
  ["i, n", "inventory + go/north"],
  ["hello, mole!", "greet/mole"],
  ["ok, go and look", "look"],
  ["x mat", "examine/mat"],
  ["look at the mat again", "examine/mat"],
  ["look under mat", "search/mat"],
  ["look up", "look/up"],
  ["pick it up", "take/it"],
  ["put the hat on", "wear/hat"],
  ["let the storm out", "free/storm"],
  ["try opening the door", "open/door"],
  ["do the crossword", "solve/crossword"],
  ["what does the sign say?", "read/sign"],
  ["go norht", "go/north"],
  ["look arond", "look"],
  ["take everything", "take/all"],
  ["give cheese to mole", "give/cheese/to/mole"],
  ["give 1,000 coins to Zoë", "give/1000/coins/to/zoe"],
  ["give the mole a hug", "pet/mole"],
  ["give the mole a bun", "give/mole bun"],
  ["use key on door", "use/key/on/door"],
  ["talk to the mole about the cockerel", "talk/mole/about/cockerel"],
  ["Could you please open the door?", "open/door"],
  ["I'd like to read the notice", "read/notice"],
  ["where am I?", "look"],
  ["what now", "hint"],
  ["who am i", "examine/me"],
  ["where's the teapot", "find/teapot"],
  ["?", "help"],
  ["flog sword", "sell/sword"],
  ['n. say "Hello, Sam. Go north"', "go/north + say/Hello, Sam. Go north"],
  ["chalk Beware, goose!", "chalk/Beware, goose!"],
  ["nroth", "maybe go/north"],
  ["exmaine mat", "maybe examine/mat"],
  ["invetory", "maybe inventory"],
  ["easy", "unknown/easy"],
  ["lace the boots", "unknown/lace boots"],
  ["tale lamp", "maybe take/lamp"],
  ["opens door", "maybe open/door"],
  ["poopp", "unknown/poopp"],
  ["wake", "wake"],
  ["cake", "unknown/cake"],
  ["constructor", "unknown/constructor"],
  ["... !", ""],
])("%j is read as %s", (line, expected) => {
  expect(parser.read(line).map(brief).join(" + ")).toBe(expected);
});

test("every phrase of the vocabulary means its own verb", () => {
  const plain = new Parser();
  const strays = Object.entries(COMMON_VERBS).flatMap(([verb, { words }]) =>
    listOf(words).filter(
      (phrase) => plain.read(verb === "examine" ? `${phrase} mat` : phrase)[0]?.verb !== verb,
    ),
  );
  expect(strays).toEqual([]);
});

test("a verb that does nothing has a reply, which names the thing", () => {
  const reply = (line, the) => parser.reply(parser.read(line)[0], the);
  expect(reply("lick mat", "the mat")).toBe("You taste the mat. That is a thing you know now.");
  expect(reply("sit by the fire", "the fire")).toMatch(/^You keep the fire company/);
  expect(reply("pick up")).toBe("What do you want to pick up?");
});

test("any line gives at most 16 commands", () => {
  const random = seeded(1);
  const words = ["n", "take", "and", ",", ".", "it", "up", "the", "漢", "i", "to", "'", "5", "then", "go"];
  const lines = times(60, () => times(random.int(0, 120), () => random.pick(words)).join(" "));
  expect(Math.max(...lines.map((line) => parser.read(line).length))).toBe(16);
});

const SCOPE = [
  ["brass cockerel", "rooster"],
  ["brass trees"],
  ["jar of dawn"],
  ["glow-worms"],
  ["shelves"],
  ["mole"],
  ["cap"],
  ["ponies"],
].map((names) => ({ names }));

test.each([
  ["brass rooster", "brass cockerel", "whole"],
  ["tree", "brass trees", "whole"],
  ["jar", "jar of dawn", "whole"],
  ["glowworm", "glow-worms", "whole"],
  ["shelf", "shelves", "whole"],
  ["pony", "ponies", "whole"],
  ["mole's cap", "cap", "partly"],
  ["cockrel", "brass cockerel", "typo"],
  ["brass key", undefined, undefined],
  ["cat", undefined, undefined],
])("the noun %j is %s", (phrase, name, fit) => {
  const found = findNoun(phrase, SCOPE);
  expect([found?.thing.names[0], found?.fit]).toEqual([name, fit]);
});

test("things that fit equally are all given", () => {
  expect(findNoun("brass", SCOPE)).toMatchObject({ thing: SCOPE[0], others: [SCOPE[1]] });
});

test("the check of descriptions finds the nouns that have no answer", () => {
  const text =
    "A mole in a cap polishes his lantern under the brass trees. You have a feeling about the well.";
  expect(unanswered(text, SCOPE, ["feeling"])).toEqual(["lantern", "well"]);
});

test("an optional verb is known only to a game that names it", () => {
  expect(new Parser().read("flog sword")[0].verb).toBe("unknown");
});

test("an outline gives a thing its names, its answers and its parts", () => {
  const mat = feature(`
    the mat/doormat: It says: GO AWAY.
      lift/shake: Dust.
      the note: NICE TRY.
        eat: Dry.
  `);
  expect(mat).toMatchObject({ the: "the mat", names: ["mat", "doormat"], look: "It says: GO AWAY." });
  expect(["shake", "search", "eat"].map((verb) => answerTo(verb, mat.answers))).toEqual([
    "Dust.",
    "Dust.",
    undefined,
  ]);
  expect(mat.parts).toMatchObject([{ the: "the note", answers: { eat: "Dry." } }]);
});

test.each([
  ["the mat: Brown.\n  lfit: Dust.", '"lfit" is not a key in the table of verbs'],
  ["the mat is brown", 'not "key: text"'],
  ["the mat: Brown.\nthe door: Shut.", "one thing"],
])("the outline %j is refused", (source, complaint) => {
  expect(() => feature(source)).toThrow(complaint);
});
