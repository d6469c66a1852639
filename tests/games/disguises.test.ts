import { expect, test } from "vitest";
import { BanList } from "../../server/store/disguises.ts";

// A ban, the names that it catches, and those that it leaves alone.
test.each([
  [
    "Troll",
    "troll|TROLL|Tr0ll|7r011|TroII|T r o l l|t-r_o'l.l|Tröll|Ｔｒｏｌｌ|𝐓𝐫𝐨𝐥𝐥|Тrоll|Tr\u200doll|Trooll|Trolllll|Troll 99|2troll|xX_Troll_Xx",
    "Trolley|Trollope|Patrol|Trol|Troy|Stroll|Troll Hunter|Troil",
  ],
  ["Ana", "ANA|4n4|Annna|Ana2", "Anna|Hana|Anais|Diana|Ana Maria|Anax"],
  ["Anna", "A n n a|Annnna", "Ana|Joanna|Hannah"],
  ["Al", "A1|al 2", "Ali|Ai|AI|Alex|Hal"],
  ["Tr0ll", "Troll|tro11", "Trill"],
  ["Sam1", "sam 1|5am1", "Sam|Sami|Sam2|Sam12"],
  ["1488", "14 88", "14880|Iabb"],
  ["Big Troll", "bigtroll|B1G_TR0LL", "Big|Troll"],
  ["Иван", "иван|ИВАН 2", "Иванов|Ivan"],
  ["राम", "रा म", "रमा|रीमा"],
  ["かき", "か き", "がき"],
  ["a.*(b", "AB", "axb"],
])("a ban on %s", (banned, caught, spared) => {
  const bans = new BanList([banned]);
  expect(caught.split("|").filter((name) => bans.banOn(name) !== banned)).toEqual([]);
  expect(spared.split("|").filter((name) => bans.banOn(name) !== undefined)).toEqual([]);
});
