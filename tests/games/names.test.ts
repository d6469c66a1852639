import { expect, test } from "vitest";
import { cityPrompt, namePrompt } from "../../server/games/api/names.ts";
import { Complaint, tidy } from "../../server/terminal/prompts.ts";

const read = (prompt, typed) => prompt.parse("", tidy(typed));
const refused = (prompt, texts) => texts.filter((text) => read(prompt, text) instanceof Complaint);
const [name, city] = [namePrompt("name"), cityPrompt("city")];

test("a name is 2 to 16 letters of any script, digits, spaces, - _ and '", () => {
  expect(
    refused(name, [
      "Al",
      "Zoë",
      "O'Neil-Smith_2",
      "山".repeat(16),
      "Дмитрий",
      "محمد",
      "प्रियंका",
      "สมชาย",
      "42",
    ]),
  ).toEqual([]);
  const bad = [
    "",
    "A",
    "A".repeat(17),
    "a.b",
    "<b>",
    "=1+1",
    "🐤🐤",
    "--",
    "\u3164\u3164",
    `Za${"\u0301".repeat(9)}`,
  ];
  expect(refused(name, bad)).toEqual(bad);
});

test("a name is tidied as it was meant", () => {
  expect(["  Mary   Ann ", "Ｓａｍ", "O’Neil"].map((typed) => read(name, typed))).toEqual([
    "Mary Ann",
    "Sam",
    "O'Neil",
  ]);
});

test("a city may also have . / and , and be 30 long", () => {
  expect(refused(city, ["St. Ives, Cornwall", "x".repeat(30), "x".repeat(31)])).toEqual(["x".repeat(31)]);
});

test("slurs and obscenities are refused, however they are spelt", () => {
  const rude = [
    "fuck",
    "FuckYou",
    "fuuuck",
    "sh1t",
    "s_h_i_t",
    "f u c k",
    "fu-ck",
    "bullshit",
    "asshole",
    "a55",
    "BigDick",
    "big dick",
    "dickhead",
    "cunt99",
    "b1tch",
    "n1gger",
    "faggot",
    "Hitler",
    "fück",
    "wanker",
    "Mr Penis",
    "cocksucker",
    "suckmycock",
    "xcuntx",
    "niqqer",
    "H1tler",
    "phuck",
    "jizz",
    "putain",
    "хуй",
    "xXdickXx",
    "childporn",
    "coon",
    "dicks",
  ];
  expect(refused(name, rude)).toEqual(rude);
});

test("real names and towns that merely contain one are let through", () => {
  const real = [
    "Analise",
    "Cassandra",
    "Hancock",
    "Dickens",
    "Dickinson",
    "Cummings",
    "Titus",
    "Yamashita",
    "Matsushita",
    "Harshit",
    "Fagan",
    "Nigel",
    "Hassan",
    "Anusha",
    "Josh Itkin",
    "Van Dyke",
    "Dick Smith",
    "Nazir",
    "Phuc",
    "Scunthorpe",
    "Penistone",
    "Sussex",
    "Middlesex",
    "Cockermouth",
    "Clitheroe",
    "Fukuoka",
    "Assisi",
    "Niger",
    "Pakistan",
    "Lightwater",
    "Arsenal",
    "Siriporn",
    "Ana L",
    "Rio Negro",
    "Montenegro",
    "Kshitij",
    "Dikshit",
    "Shital",
    "Sexton",
    "Annalise",
    "Bass",
    "Dick",
    "Coon Rapids",
    "Fagaras",
    "Făgăraș",
    "Biel/Bienne",
  ];
  expect(refused(city, real)).toEqual([]);
});
