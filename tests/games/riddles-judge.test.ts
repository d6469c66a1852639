import fc from "fast-check";
import { expect, test } from "vitest";
import { Complaint } from "../../server/games/api/index.ts";
import { afterMove, ask, attemptsLeft, readAnswer } from "../../server/games/riddles/asked.ts";
import { RIDDLES, riddleNamed } from "../../server/games/riddles/riddles.ts";

function outcome(riddle, line) {
  const move = readAnswer(riddle, line, "Sam");
  if (!(move instanceof Complaint)) return move.kind === "pair" ? "free" : move.kind;
  return move.text.startsWith("Close") ? "close" : "free";
}

const CASES = {
  right: {
    candle: [
      "CANDLE",
      "The candles!",
      '"taper?"',
      "a wax candle",
      "a tall, white candle",
      "cándle",
      "candel",
      "candels",
      "well, a candle",
      "no, a candle",
      "it's a candle, isn't it?",
      "a candle, because it melts and burns",
      "a candle burning",
      "candle, a candle",
      "that will be a candle",
    ],
    heart: ["my heart", "the human heart", "a beating heart", "heart beat"],
    bridge: ["it's a bridge", "It’s a bridge!", "you are a bridge", "a bridge over a river", "brige"],
    cloud: ["rain cloud", "rain-cloud", "stormcloud", "big fluffy white clouds"],
    clock: ["timepiece"],
    umbrella: ["parasol", "brollies", "umbrela"],
    acorn: ["acron", "acorm", "accorn"],
    bread: ["dough", "loaves", "a loaf of bread", "a bread loaf"],
    stamp: ["envelope"],
    scissors: ["a pair of scissors", "scisors"],
    needle: ["a needle and thread", "needle & thread", "needle+thread", "needle 'n' thread"],
    bicycle: ["bycicle", "a bysycle"],
    icicle: ["icesicle", "icecicle"],
    well: ["well", "a well", "well, a well", "it's a well, precious", "well, precious", "well, I think"],
    will: ["a will", "my last will and testament"],
    lighthouse: ["light house"],
    zero: ["0", "the number zero"],
    "leap day": ["the 29th of February", "Feb 29"],
    edge: ["the edge of a knife", "a knife's edge"],
    tent: ["a camping tent"],
    windmill: ["flour mill"],
    pepper: ["ground black pepper"],
    eclipse: ["a total solar eclipse"],
    mask: ["a halloween mask"],
    sentence: ["a jail sentence"],
    vaccine: ["a flu shot"],
    space: ["the gap between words"],
    puddle: ["a pool of rain water"],
  },
  close: {
    candle: ["lamp", "an oil lamp", "lanturn", "the wick of a candle", "candle holder"],
    moon: ["moonbeam", "the light of the moon"],
    bat: ["cricket bat"],
    hole: ["black hole"],
    rust: ["rusty"],
    cloud: ["a cloud of gnats"],
    lift: ["a subway car", "the bus"],
    island: ["a jetty"],
  },
  wrong: {
    candle: ["can", "handle", "cradle", "kandel", "a big dog", "ろうそく"],
    bat: ["cat", "boat", "bath"],
    moon: ["moan", "noon", "moron"],
    star: ["stair", "start"],
    mirror: ["glasses"],
    bell: ["bellow"],
    "leap day": ["february 28"],
  },
  free: {
    candle: [
      "",
      "42",
      "?",
      "it is",
      "candle or lamp",
      "lamp, candle",
      "candle/torch",
      "cat dog candle",
      "a lamp a torch a candle",
      "candle? lamp?",
      "lamp candle",
      "candle cat",
      "flour candle",
      "cat and dog",
      "not a candle",
      "it isn't a candle",
      "anything except a candle",
      "anything but a candle",
      "I don't know",
      "x".repeat(31),
    ],
    well: ["well or pit", "a well, a pit"],
    cloud: ["rain, cloud"],
  },
  pass: { candle: ["pass", "I give up!"] },
};

test.each(
  Object.entries(CASES).flatMap(([expected, riddles]) =>
    Object.entries(riddles).map(([answer, lines]) => [answer, expected, lines]),
  ),
)("for %s, these are %s: %j", (answer, expected, lines) => {
  const riddle = ask(riddleNamed(answer));
  expect(lines.map((line) => [line, outcome(riddle, line)])).toEqual(lines.map((line) => [line, expected]));
});

test("a description is asked for a name, and only a list is called cheating", () => {
  const reply = (line) => readAnswer(ask(riddleNamed("stranger")), line, "Sam").text;
  expect(reply("people I haven't met")).toBe(
    "So many words! Give us one name for one thing. No attempt lost.",
  );
  expect(reply("friends, strangers")).toContain("cheat");
});

test("a round that release 1.1.0 saved is judged by today's book", () => {
  const saved = {
    lines: riddleNamed("umbrella").lines,
    answers: ["umbrella", "brolly"],
    wrong: [],
    solved: false,
  };
  expect(["parasol", "raincoat"].map((line) => outcome(saved, line))).toEqual(["right", "close"]);
});

test("a riddle that has left the book is judged by what its round carries", () => {
  const saved = { lines: ["Gone."], answers: ["dodo"], wrong: [], solved: false };
  expect(["dodos", "emu"].map((line) => outcome(saved, line))).toEqual(["right", "wrong"]);
});

test("the reply to a list or a denial is the same whether or not the answer is in it", () => {
  const riddle = fc.constantFrom(...RIDDLES);
  const property = fc.property(riddle, riddle, riddle, (asked, second, third) => {
    const [right, b, c] = [asked, second, third].map(({ answers }) => answers[0]);
    fc.pre(new Set([right, b, c]).size === 3);
    for (const line of [(a) => `${b} or ${a}`, (a) => `a ${a}, a ${b}`, (a) => `not ${a}`]) {
      expect(outcome(ask(asked), line(right)), line(right)).toBe("free");
      expect(readAnswer(ask(asked), line(right), "Sam")).toEqual(readAnswer(ask(asked), line(c), "Sam"));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("two things side by side are let off three times, and then cost an attempt even with the answer among them", () => {
  let riddle = ask(riddleNamed("candle"));
  const left = ["cat dog", "cat candle", "candle dog", "dog candle"].map((line) => {
    riddle = afterMove(riddle, readAnswer(riddle, line, "Sam"));
    return attemptsLeft(riddle);
  });
  expect(left).toEqual([3, 3, 3, 2]);
});

test.each(["well, um", "well then", "candle & lamp"])("%j costs nothing", (line) => {
  expect(outcome(ask(riddleNamed("candle")), line)).toBe("free");
});
